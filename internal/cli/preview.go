package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/track"
	"github.com/counselbench/counselbench/internal/track/tracks"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func previewCommand() *cobra.Command {
	var catalogDir, seed string
	cmd := &cobra.Command{
		Use:   "preview [WORKFLOW/]RULE",
		Short: "Print one issue or chain as it will appear, with its computed answer",
		Long: `Preview draws matters until each wording of an issue has decided an item. For each such item it prints
the register's row, the two deciding passages, and the answer that the check computes. For a chain it
prints a small audit with its answers, and what its links do over many trials. It writes nothing.`,
		Example: "  counselbench preview corporate-ma/change-of-control-notice --catalog my-catalog",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := catalogs.Load(catalogDir)
			if err != nil {
				return err
			}
			p, err := findPreview(previewsOf(c), args[0])
			if err != nil {
				return err
			}
			text, err := p.Text(seed)
			if err != nil {
				return err
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	catalogFlag(cmd, &catalogDir)
	cmd.Flags().StringVar(&seed, "seed", "", "draw other examples, from this `TEXT`")
	return cmd
}

func previewsOf(c *spec.Catalog) (all []track.Preview) {
	for _, t := range tracks.All {
		if authoring, ok := t.(track.Authoring); ok {
			all = append(all, authoring.Previews(c)...)
		}
	}
	return all
}

func findPreview(all []track.Preview, name string) (p track.Preview, err error) {
	var found, known []string
	for _, candidate := range all {
		switch full := candidate.Group + "/" + candidate.ID; {
		case name == candidate.ID || name == full:
			p, found = candidate, append(found, full)
		case strings.HasPrefix(name, candidate.Group+"/"):
			known = append(known, full)
		case !strings.Contains(name, "/") && !slices.Contains(known, candidate.Group+"/..."):
			known = append(known, candidate.Group+"/...")
		}
	}
	switch {
	case len(found) > 1:
		return p, usage.Errorf("several workflows have the issue or chain %q\nhint: name one of %s", name, strings.Join(found, ", "))
	case found == nil && known == nil:
		return p, usage.Errorf("the catalog has no workflow for %q\nhint: give the id alone", name)
	case found == nil:
		return p, usage.Errorf("the catalog has no issue or chain %q\nhint: name one of %s", name, strings.Join(known, ", "))
	}
	return p, nil
}
