package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/foreign"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
)

func doctrineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctrine",
		Short: "Validate, score and commit to questions on the law of evidence",
		Long: `Doctrine validates and scores files in EvidenceBench's formats: v4 Doctrine items, v3
multiple-choice questions and v4 Matter task folders. It tells them apart by what they hold.
To ask them of a model, see "run --items".`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(doctrineValidateCommand(), doctrineScoreCommand(), doctrineManifestCommand())
	return cmd
}

func doctrineValidateCommand() *cobra.Command {
	var reporters string
	var official bool
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check items, questions, Matter tasks or responses",
		Long: `Validate checks a file of items, questions or responses, or a folder of Matter tasks with their
documents' hashes. It lists every problem with its cause and remedy, and exits with 1 if there is any.

An official set must also be approved by somebody other than its author, cover the twelve domains,
have one corpus version, repeat no problem, and give its own gold full marks.`,
		Example: `  counselbench doctrine validate items.jsonl
  counselbench doctrine validate matters/ --reporters cases.txt
  counselbench doctrine validate items.jsonl matters/ --official`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			index, err := readReporters(reporters)
			if err != nil {
				return err
			}
			var all record.Problems
			for _, path := range paths {
				held, problems := validateDoctrine(path, index, official)
				if all = append(all, problems...); len(problems) == 0 {
					fmt.Fprintf(cmd.OutOrStdout(), "%s is valid: %s.\n", path, held)
				}
			}
			return all.Err()
		},
	}
	officialFlag(cmd, &official)
	reportersFlag(cmd, &reporters)
	return cmd
}

func officialFlag(cmd *cobra.Command, official *bool) {
	cmd.Flags().BoolVar(official, "official", false, "also make the checks for an official set")
}

func readSet(path string, index cite.Index, official bool) (*foreign.Set, record.Problems) {
	set, problems := foreign.Read(path, index)
	if official && !problems.Fatal() {
		problems = append(problems, set.Unofficial()...)
	}
	return set, problems
}

func validateDoctrine(name string, index cite.Index, official bool) (held string, problems record.Problems) {
	switch kind, answers := record.HoldsAnswers(name); {
	case official:
		set, problems := readSet(name, index, official)
		return "an official set of " + literal.Counted(set.Len(), foreign.Nouns[set.Kind]), problems
	case !answers:
		set, problems := record.Read(name, index)
		return literal.Counted(set.Len(), foreign.Nouns[set.Kind]), problems
	case kind == record.MultipleChoice:
		return validateAnswers[record.Choice](name, kind)
	case kind == record.Matter:
		return validateAnswers[record.Submission](name, kind)
	default:
		return validateAnswers[record.Response](name, kind)
	}
}

func validateAnswers[A record.Answer](name string, kind record.Kind) (held string, problems record.Problems) {
	answers, problems := record.ReadAnswers[A](name)
	return literal.Counted(len(answers), "response") + " to " + foreign.Nouns[kind] + "s", problems
}

func reportersFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "reporters", "", "a `FILE` of the reporter citations that exist, one a line or in JSON")
}

func readReporters(name string) (cite.Index, error) {
	if name == "" {
		return cite.Index{}, nil
	}
	var index cite.Index
	list, err := record.ReadText(name)
	if err == nil {
		index, err = cite.NewIndex(list)
	}
	if err != nil {
		return index, fmt.Errorf("%s: %s\n  hint: give --reporters a file with one citation a line, such as 509 U.S. 579",
			name, strings.ReplaceAll(err.Error(), "\n", "\n"+name+": "))
	}
	return index, nil
}
