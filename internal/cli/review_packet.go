package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/publish/signoff"
	"github.com/counselbench/counselbench/internal/text/literal"
)

func packetCommand() *cobra.Command {
	var scope reviewScope
	var out string
	cmd := &cobra.Command{
		Use:   "packet [NAME...] --out FILE",
		Short: "Write issues and families out for a lawyer to read",
		Long: `Packet writes one HTML file with every wording of the issues and families that you name, worked
examples, and their computed answers. Keep the file: a sign-off is recorded against it.`,
		Example: "  counselbench review packet employment 'doctrine/*hearsay*' --out packet.html",
		RunE: func(cmd *cobra.Command, names []string) error {
			c, subjects, err := scope.load(names)
			if err != nil {
				return err
			}
			p := &signoff.Packet{Benchmark: c.Name, Version: c.Version, Reserved: scope.reserved}
			bar := newProgress(cmd.ErrOrStderr())
			err = addPages(cmd.Context(), p, subjects, bar)
			bar.clear()
			if err != nil {
				return err
			}
			if err := writePacket(out, p); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s, with %s. Keep it, and give it to `counselbench review sign`.\n", out, literal.Counted(len(subjects), "part"))
			return err
		},
	}
	scope.flags(cmd)
	cmd.Flags().StringVar(&out, "out", "", "write the packet to a new HTML `FILE`")
	_ = cmd.MarkFlagRequired("out") // The flag exists.
	return cmd
}

// writePacket replaces no file, since an earlier packet may be the record of what a reviewer was shown.
func writePacket(name string, p *signoff.Packet) error {
	page, err := p.HTML()
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if p.Reserved {
		mode = 0o600
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return fmt.Errorf("%w\nhint: give --out a new file in a folder that exists", err)
	}
	_, err = f.Write(page)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return nil
}

func addPages(ctx context.Context, p *signoff.Packet, subjects []*signoff.Subject, bar *progress) error {
	for i, s := range subjects {
		bar.report("drawing examples", i, len(subjects))
		examples, conventions, err := s.Examples()
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if p.Pages = append(p.Pages, signoff.Page{Subject: s, Examples: examples}); p.Conventions == nil {
			p.Conventions = conventions
		}
	}
	return nil
}
