package release

import (
	"slices"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/eval/llm"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/eval/runner"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/publish"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

// runQuitter runs a model that gives up at once, on the tasks and items that match.
func runQuitter(t *testing.T, d *dataset.Dataset, only string) string {
	server := llmtest.New(t, "", func(*llmtest.Request) llmtest.Answer { return llmtest.Reply{Text: "Done.", Cost: "0.25"} })
	o := runner.Options{
		Dataset: d, Only: only, Agent: must(runner.Model(llm.Config{Model: "quitter", BaseURL: server.URL})),
		Limits: runner.DefaultLimits, Attempts: 1, Jobs: 1, Out: t.TempDir(), Program: "test",
	}
	must(runner.Run(t.Context(), o))
	return o.Out
}

func TestAReleaseCarriesModelResults(t *testing.T) {
	c := newCheckout(t)
	d := c.build(build.Options{Version: c.Version})
	runs := []string{runQuitter(t, d, "")}
	c.build(build.Options{Version: c.Version, Runs: runs})
	_, err := c.release()
	c.wantRefusal(err, "holds model results", "--runs")

	c.Runs = runs
	made, err := c.release()
	check(t, err)
	if made.Report.ContentDigest() != d.Manifest.Digests.Content ||
		!slices.ContainsFunc(made.Report.content().Gates, func(g dataset.Gate) bool { return g.Name == "model_results" }) {
		t.Errorf("got %+v", made.Report.content())
	}
	must(publish.Check(t.Context(), c.Dataset, c.dir))
	message := must(c.repo.TagObject(must(c.repo.Tag(made.Tag)).Hash())).Message
	if !gatetest.ContainsAll(message, []string{"\nReview: unreviewed_research_release\nApproved: 0 of ", "\nOfficial: false\n"}) {
		t.Errorf("got the tag:\n%s", message)
	}
	f := &fixture{gatetest.Of(t, must(catalogs.Load(c.Catalog)), d.Root)}
	if g := f.run(reproducibleGate); !g.Passed {
		t.Errorf("got %q", g.Failures)
	}
}

func TestModelResultsCannotBeImproved(t *testing.T) {
	o := build.Options{Only: "{cb100-001-*,doctrine}"}
	f := newFixture(t, o)
	items := must(stored.Items(f.Dataset))
	o.Runs = []string{runQuitter(t, f.Dataset, "{cb100-001-*,"+items[0].ID+"}")}
	f.Replace(dataset.CardFile, "No model result is published", "A model scored 1.000")
	if !claimsModels(f.Suite()) {
		t.Error("a card that claims a result would not be checked")
	}
	f.wantFailure(modelsGate, "report.json")

	f = newFixture(t, o)
	if g := f.run(modelsGate); !g.Passed {
		t.Fatalf("got %q", g.Failures)
	}
	f.Replace("reports/models/report.json", `"mean": 0,`, `"mean": 1,`)
	f.wantFailure(modelsGate, "the card does not give")
	f.Replace(dataset.CardFile, "| quitter | 0.000", "| quitter | 1.000")
	f.wantFailure(modelsGate, "not what its stored evidence earns")
}
