package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/termtable"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func reviewCommand() *cobra.Command {
	var scope reviewScope
	cmd := &cobra.Command{
		Use:   "review [NAME...]",
		Short: "List, prepare and record lawyers' reviews of the catalog",
		Long: `Each issue and each Doctrine family is DRAFT, IN_REVIEW or APPROVED. Review counts them by workflow,
or lists those that you name. A NAME is a workflow, "doctrine", an ID, WORKFLOW/ID, or a glob.

An approval names an author and a different reviewer, and lapses when the text that was approved changes.`,
		Example: `  counselbench review
  counselbench review packet employment --out employment.html --catalog my-catalog
  counselbench review sign employment.html --all --reviewer NAME --author NAME --catalog my-catalog`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, names []string) error {
			c, subjects, err := scope.load(names)
			if err != nil {
				return err
			}
			source, list := c, standingsByGroup
			if len(names) > 0 {
				list = standingsByName
			}
			_, err = io.WriteString(cmd.OutOrStdout(), list(source, subjects)+"\n"+reviewSummary(c))
			return err
		},
	}
	scope.flags(cmd)
	cmd.AddCommand(packetCommand(), signCommand())
	return cmd
}

// A reviewScope is the public part of a catalog, or the reserved part, which nothing prints unless it is asked for.
type reviewScope struct {
	catalogDir string
	reserved   bool
}

func (s *reviewScope) flags(cmd *cobra.Command) {
	catalogFlag(cmd, &s.catalogDir)
	cmd.Flags().BoolVar(&s.reserved, "reserved", false, "show what is reserved for the holdout, in place of what is public")
}

// load gives the subjects with these names, or all if there is no name.
func (s *reviewScope) load(names []string) (*spec.Catalog, []*signoff.Subject, error) {
	c, err := catalogs.Load(s.catalogDir)
	if err != nil {
		return nil, nil, err
	}
	subjects := tracks.Subjects(c, false)
	if s.reserved {
		subjects = tracks.Reserved(c)
	}
	if len(subjects) == 0 {
		return nil, nil, usage.Errorf("the catalog reserves no issue, wording or family\nhint: leave out --reserved, or give --catalog a private catalog")
	}
	for _, name := range names {
		if !slices.ContainsFunc(subjects, func(s *signoff.Subject) bool { return isNamed(s.Name, name) }) {
			return nil, nil, usage.Errorf("%q names no workflow, issue or family\nhint: `counselbench review '*'` lists them; what is reserved needs --reserved", name)
		}
	}
	return c, slices.DeleteFunc(subjects, func(s *signoff.Subject) bool { return !isChosen(s.Name, names) }), nil
}

func isChosen(subject string, names []string) bool {
	return len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return isNamed(subject, name) })
}

func isNamed(subject, name string) bool {
	plain, _, _ := strings.Cut(subject, "+")
	group, id, _ := strings.Cut(plain, "/")
	return slices.ContainsFunc([]string{subject, plain, group, id}, func(form string) bool {
		return doublestar.MatchUnvalidated(strings.TrimSuffix(name, "/"), form)
	})
}

func standingsByGroup(c *spec.Catalog, subjects []*signoff.Subject) string {
	rows := [][]string{{"", string(spec.Approved), string(spec.InReview), string(spec.Draft), "of which lapsed"}}
	for len(subjects) > 0 {
		group, _, _ := strings.Cut(subjects[0].Name, "/")
		n, lapsed := 0, 0
		for ; n < len(subjects) && strings.HasPrefix(subjects[n].Name, group+"/"); n++ {
			if st := signoff.StandingOf(c, subjects[n]); st.Status == spec.Draft && st.Lapsed != nil {
				lapsed++
			}
		}
		counts := signoff.Count(c, subjects[:n])
		rows = append(rows, []string{group, fmt.Sprint(counts.Approved), fmt.Sprint(counts.InReview), fmt.Sprint(counts.Draft), fmt.Sprint(lapsed)})
		subjects = subjects[n:]
	}
	return termtable.Format(rows, 1)
}

func standingsByName(c *spec.Catalog, subjects []*signoff.Subject) string {
	var rows [][]string
	for _, s := range subjects {
		st := signoff.StandingOf(c, s)
		rows = append(rows, []string{string(st.Status), s.Name})
		for _, o := range st.Current {
			rows = append(rows, []string{"", "  " + describeSignOff(o)})
		}
		for _, o := range st.Lapsed {
			rows = append(rows, []string{"", "  lapsed, since the text has changed: " + describeSignOff(o)})
		}
	}
	return termtable.Format(rows, 2)
}

func describeSignOff(o spec.SignOff) string {
	text := fmt.Sprintf("in review with %s since %s", o.Reviewer, o.Date)
	if o.Status == spec.Approved {
		text = fmt.Sprintf("approved by %s on %s, written by %s", o.Reviewer, o.Date, o.Author)
	}
	if o.Note != "" {
		text += ": " + o.Note
	}
	return text
}

func reviewSummary(c *spec.Catalog) string {
	text := fmt.Sprintf("The public set is labelled %s.\n", tracks.Review(c, false))
	if len(tracks.Reserved(c)) > 0 {
		text += fmt.Sprintf("A holdout, with what is reserved, is labelled %s.\n", tracks.Review(c, true))
	}
	return text
}
