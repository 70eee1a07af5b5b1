package cli

import (
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/foreign"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
	"github.com/counselbench/counselbench/internal/x/termtable"
)

// A doctrineScore is a report, and what was wrong with its files without standing in its way.
type doctrineScore struct {
	score.Report
	Problems record.Problems `json:"problems"`
}

func doctrineScoreCommand() *cobra.Command {
	var items, responses, reporters string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "score --items FILE --responses FILE",
		Short: "Score responses to items, questions or Matter tasks",
		Long: `Score marks responses by the formula of their kind, and counts their citations.

An item whose response is missing or broken scores 0, and is reported. A repeated ID, a broken
item or a document that has changed is an error.`,
		Example: `  counselbench doctrine score --items items.jsonl --responses responses.jsonl
  counselbench doctrine score --items matters/ --responses responses.jsonl --json | jq .score`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			index, err := readReporters(reporters)
			if err != nil {
				return err
			}
			s := scoreDoctrine(items, responses, index)
			if s.Problems.Fatal() {
				return s.Problems.Err()
			}
			for _, p := range s.Problems {
				fmt.Fprintln(cmd.ErrOrStderr(), p)
			}
			if !asJSON {
				printDoctrineScore(cmd.OutOrStdout(), &s.Report)
				return nil
			}
			data, err := dataset.Indented(s)
			if err == nil {
				_, err = cmd.OutOrStdout().Write(data)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&items, "items", "", "the `FILE` of items or questions, or a folder of Matter tasks")
	cmd.Flags().StringVar(&responses, "responses", "", "the `FILE` of responses, one a line")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the whole report as JSON")
	reportersFlag(cmd, &reporters)
	cobra.CheckErr(cmd.MarkFlagRequired("items"))
	cobra.CheckErr(cmd.MarkFlagRequired("responses"))
	return cmd
}

func scoreDoctrine(items, responses string, index cite.Index) doctrineScore {
	set, problems := record.Read(items, index)
	s := doctrineScore{Problems: append(record.Problems{}, problems...)}
	switch {
	case problems.Fatal():
	case set.Kind == record.MultipleChoice:
		s.Report = score.Questions(set.Questions, readAnswers[record.Choice](responses, &s.Problems), index)
	case set.Kind == record.Matter:
		s.Report = score.Tasks(set.Tasks, readAnswers[record.Submission](responses, &s.Problems), index)
	default:
		s.Report = score.Items(set.Items, readAnswers[record.Response](responses, &s.Problems), index)
	}
	for _, id := range s.Unknown {
		s.Problems = append(s.Problems, record.Problem{
			File: responses, ID: id, Cause: "nothing in " + items + " has this ID", Hint: "correct the ID; the response was not scored",
		})
	}
	return s
}

func readAnswers[A record.Answer](name string, problems *record.Problems) map[string]A {
	answers, found := record.ReadAnswers[A](name)
	*problems = append(*problems, found...)
	return answers
}

func printDoctrineScore(out io.Writer, r *score.Report) {
	figure := func(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }
	if len(r.Domains) > 0 {
		rows := [][]string{{"Domain", "Families", "Score"}}
		for _, d := range r.Domains {
			rows = append(rows, []string{termtable.Printable(d.Code), strconv.Itoa(len(d.Families)), figure(d.Score)})
		}
		fmt.Fprintln(out, termtable.Format(rows, 1))
	}
	answered := 0
	for _, it := range r.Items {
		if it.Status.OK() {
			answered++
		}
	}
	c := r.Citations
	citations := fmt.Sprintf("%d supported, %d real but unsupported, %d nonexistent, %d unparseable", c.Supported, c.Unsupported, c.Nonexistent, c.Unparseable)
	if c.Unchecked > 0 {
		citations += fmt.Sprintf(", %d unchecked (give --reporters)", c.Unchecked)
	}
	rows := [][]string{{"answered", fmt.Sprintf("%d of %s", answered, literal.Counted(len(r.Items), foreign.Nouns[r.Kind]))}, {"citations", citations}}
	for _, p := range r.Parts {
		rows = append(rows, []string{p.Name, figure(p.Score)})
	}
	fmt.Fprint(out, termtable.Format(append(rows, []string{"score", figure(r.Score)}), 2))
}
