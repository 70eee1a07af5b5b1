package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/atomicfile"
	"github.com/counselbench/counselbench/internal/x/filelock"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func signCommand() *cobra.Command {
	var catalogDir, status string
	var all bool
	var o spec.SignOff
	cmd := &cobra.Command{
		Use:   "sign PACKET {NAME... | --all} --catalog DIR --reviewer NAME --author NAME",
		Short: "Record what a reviewer said of a packet",
		Long: `Sign records a sign-off in the catalog's reviews.yaml for each part of the packet that you name.
It records nothing if the catalog's text of any of them is not the text that the packet shows.

It takes the place of what the same reviewer said before. --status DRAFT withdraws that.`,
		Example: `  counselbench review sign packet.html --all --status IN_REVIEW --reviewer NAME --catalog my-catalog
  counselbench review sign packet.html change-of-control-notice --reviewer NAME --author NAME --catalog my-catalog`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if all == (len(args) > 1) {
				return usage.Errorf("name the parts of the packet that the sign-off covers, or give --all, but not both\nhint: see `%s --help`", cmd.CommandPath())
			}
			if err := settleSignOff(&o, status); err != nil {
				return err
			}
			shown, names, err := openPacket(args[0], args[1:])
			if err != nil {
				return err
			}
			if err := recordSignOffs(cmd.Context(), catalogDir, shown, names, o); err != nil {
				return err
			}
			c, err := catalogs.Load(catalogDir)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Recorded %s for %s in %s.\n%s",
				o.Status, literal.Counted(len(names), "part"), filepath.Join(catalogDir, signoff.File), reviewSummary(c))
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&catalogDir, "catalog", "", "record it in the catalog in `DIR`; in a checkout of counselbench, that is catalog")
	flags.BoolVar(&all, "all", false, "sign off every part of the packet")
	flags.StringVar(&status, "status", string(spec.Approved), "the `STATUS`: APPROVED, IN_REVIEW, or DRAFT to withdraw")
	flags.StringVar(&o.Reviewer, "reviewer", "", "the `NAME` of the person who read the packet")
	flags.StringVar(&o.Author, "author", "", "the `NAME` of whoever, or whichever model, wrote the text; an approval needs it")
	flags.StringVar(&o.Note, "note", "", "keep this `TEXT` with the sign-off")
	_ = errors.Join(cmd.MarkFlagRequired("catalog"), cmd.MarkFlagRequired("reviewer")) // The flags exist.
	return cmd
}

func settleSignOff(o *spec.SignOff, status string) error {
	o.Status = spec.ReviewStatus(strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToUpper(status)))
	if !slices.Contains([]spec.ReviewStatus{spec.Draft, spec.InReview, spec.Approved}, o.Status) {
		return usage.Errorf("there is no status %q\nhint: give APPROVED, IN_REVIEW or DRAFT", status)
	}
	for _, text := range []*string{&o.Reviewer, &o.Author, &o.Note} {
		*text = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(*text, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	}
	if !strings.ContainsFunc(o.Note, unicode.IsPrint) {
		o.Note = ""
	}
	if cause, remedy := signoff.CheckNames(*o); cause != "" {
		return usage.Errorf("%s\nhint: %s", cause, remedy)
	}
	year, month, day := time.Now().Date()
	o.Date = value.DayOf(year, int(month), day)
	return nil
}

const maxPacketBytes = 64 << 20

// openPacket returns a packet, and the full names of the parts of it that are chosen.
func openPacket(file string, names []string) (*signoff.Shown, []string, error) {
	if info, err := os.Stat(file); err == nil && info.Size() > maxPacketBytes {
		return nil, nil, usage.Errorf("%s has %d bytes, and a packet's limit is 64 MiB\nhint: write several packets", file, info.Size())
	}
	var shown *signoff.Shown
	data, err := os.ReadFile(file)
	if err == nil {
		shown, err = signoff.ReadPacket(data)
	}
	if err != nil {
		return nil, nil, usage.Errorf("cannot read the packet %s: %w\nhint: give the HTML file that `counselbench review packet` wrote", file, err)
	}
	for _, name := range names {
		named := slices.DeleteFunc(slices.Clone(shown.Names), func(subject string) bool { return !isNamed(subject, name) })
		if len(named) == 0 {
			return nil, nil, usage.Errorf("%s has no part %q\nhint: its contents list them", file, name)
		}
		// Two workflows may each have an issue of one ID, and an approval of one says nothing of the other.
		if len(named) > 1 && strings.HasSuffix(named[0], "/"+name) {
			return nil, nil, usage.Errorf("%s has several parts %q\nhint: name one of %s", file, name, strings.Join(named, ", "))
		}
	}
	return shown, slices.DeleteFunc(slices.Clone(shown.Names), func(subject string) bool { return !isChosen(subject, names) }), nil
}

// recordSignOffs holds a lock from reading the file to writing it, so that two commands cannot lose each other's work.
func recordSignOffs(ctx context.Context, dir string, shown *signoff.Shown, names []string, o spec.SignOff) error {
	release, lockErr := filelock.Hold(ctx, filepath.Join(dir, "."+signoff.File+".signing"))
	if lockErr == nil {
		defer release()
	}
	c, err := catalogs.Load(dir)
	if err = cmp.Or(err, lockErr); err != nil {
		return err
	}
	signOffs, err := signOffsOf(c, shown, names, o)
	if err != nil {
		return fmt.Errorf("nothing was recorded:\n%w\nhint: write a new packet of these and have it read, or name only the other parts", err)
	}
	name := filepath.Join(dir, signoff.File)
	text, err := signoff.Amend(c.Reviews.Own, signOffs)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return atomicfile.Write(name, text)
}

func signOffsOf(c *spec.Catalog, shown *signoff.Shown, names []string, o spec.SignOff) (signOffs []spec.SignOff, err error) {
	subjects := append(tracks.Subjects(c, false), tracks.Reserved(c)...)
	for _, name := range names {
		i := slices.IndexFunc(subjects, func(s *signoff.Subject) bool { return s.Name == name })
		switch o.Issue = name; {
		case o.Status == spec.Draft: // A withdrawal vouches for no text.
		case i < 0:
			err = errors.Join(err, fmt.Errorf("%s is not in this catalog", name))
		default:
			o.Text, err = subjects[i].Digest(), errors.Join(err, shown.Check(subjects[i]))
		}
		signOffs = append(signOffs, o)
	}
	return signOffs, err
}
