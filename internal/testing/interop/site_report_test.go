//go:build interop

package interop

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/gate/gatetest"
	"github.com/counselbench/counselbench/internal/publish/commitment"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/tracks"
)

// runOn returns the folder of a run. One with an errored attempt exits with 1, so its output is only logged.
func runOn(t *testing.T, dist string, args ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "run")
	if said, err := exec.Command(program(t), append([]string{"run", "--dataset", dist, "--out", out}, args...)...).CombinedOutput(); err != nil {
		t.Logf("%v: %s", err, said)
	}
	return out
}

func reportOn(t *testing.T, runs ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "results")
	succeed(t, exec.Command(program(t), append([]string{"report", "--html", out}, runs...)...))
	return fileURL(out) + "/"
}

// idler hands in nothing, at a price. The endpoint fails on each prompt that holds the text, if there is one.
func idler(t *testing.T, name, cost, failsOn string) []string {
	model := llmtest.New(t, "", func(r *llmtest.Request) llmtest.Answer {
		if failsOn != "" && strings.Contains(string(r.Fields["messages"]), failsOn) {
			return llmtest.Status(http.StatusBadGateway, `{"error": {"message": "down"}}`)
		}
		return llmtest.Reply{Text: "Done.", Cost: cost}
	})
	return []string{"--model", name, "--base-url", model.URL, "--retries", "0"}
}

func TestSiteOfAReport(t *testing.T) {
	dist := siteOf(t, "", "{cb100-00?-*,cb100-011-*,audit-{xs,s}-000?}")
	audits, some := []string{"--track", "audit"}, []string{"--only", "cb100-00?-*"}
	// An outage stops a run, so it is kept for the last task.
	cheap := append(idler(t, "cheap", "0.002", "cb100-009-"), "--jobs", "1")
	top := reportOn(t,
		runOn(t, dist, "--model", "builtin:blind", "--track", "audit"), runOn(t, dist, "--model", "builtin:base-agreement", "--track", "audit"),
		runOn(t, dist, append(idler(t, "dear", "0.4", ""), audits...)...), runOn(t, dist, slices.Concat(cheap, audits)...),
		runOn(t, dist, slices.Concat(cheap, some)...), runOn(t, dist, append(some, "--model", "builtin:coin-flip")...))
	b := newBrowser(t)
	run := b.subtests(t)
	b.open(top + "index.html")
	entry := func(name string) string {
		b.open(top + "index.html")
		return ask[string](b, `$$("a").find((a) => a.textContent === %q).href`, name)
	}

	run("accuracy is drawn against size and against cost", func() {
		b.expect(`$$(".board tbody tr").length === 2 && $$(".absent a").length === 3`)
		b.expect(`$$("#ladder .graph").map((g) => g.querySelectorAll("circle").length).join() === "8,4" && $("#ladder .interval") && $("#cost circle")`)
		b.expect(`((at) => at("builtin:blind, size s").y < at("builtin:base-agreement, size s").y && at("builtin:blind, size xs").x < at("builtin:blind, size s").x &&
			at("cheap, size s", 1).x < at("dear, size s", 1).x)((text, graph = 0) => box([...$$(".graph")[graph].querySelectorAll("title")].find((t) => t.textContent.startsWith(text)).parentElement.querySelector("circle")))`)
	})

	run("an attempt names what it wrongly reported", func() {
		b.open(entry("builtin:coin-flip"))
		b.expect(`!$("main").innerText.includes("0 tasks")`)
		b.open(ask[string](b, `$("#attempts a").href`))
		b.expect(`$("#failed p").innerText.includes("less " + seen("#unfounded tbody tr").length + " wrongly reported") && /^F-\d\d$/.test($("#unfounded code").textContent)`)
		b.expect(`$$("#unfounded small").every((title) => /^\S.+, \S/.test(title.textContent))`)
	})

	run("each list of an entry has its own search, and an error is shown as one", func() {
		b.open(entry("cheap") + "?result=error")
		b.reload()
		b.expect(`seen("#attempts tbody tr").length === 1 && seen("#audit-attempts tbody tr").length === 18`)
		b.open(ask[string](b, `seen("#attempts a")[0].href`))
		b.expect(`$("main").innerText.includes("ended in an error")`)
	})

	run("a phone needs no sideways scroll", func() {
		b.screen(360, "dark")
		for _, page := range []string{top + "index.html", entry("cheap"), entry("builtin:coin-flip")} {
			b.expectToFit(page)
		}
		b.expectToFit(ask[string](b, `$("#attempts a").href`))
	})
}

func TestSiteOfASealedDatasetThatFailsAGate(t *testing.T) {
	c, dist := gatetest.Must(catalogs.Load("")), filepath.Join(t.TempDir(), "holdout")
	secret, source := gatetest.Must(commitment.ReadOrCreateSecret(filepath.Join(t.TempDir(), "secret"), func(string) {})), c
	gatetest.Must(build.Run(t.Context(), catalogs.Handle(c), build.Options{Out: dist, Series: "holdout", Count: 2, Seed: secret.Seed(source.Version, source.Digest, 2)}))
	d := gatetest.Must(dataset.Open(dist))
	task := d.Manifest.Tasks[0]
	results := reportOn(t, runOn(t, dist, append(idler(t, "cheap", "0.002", ""), "--track", "matter")...))
	gatetest.Check(t, d.Qualify(&dataset.Qualification{FormatVersion: dataset.QualificationVersion, Gates: []dataset.Gate{
		{Name: "oracle", Cases: 2, FailureCount: 1, Failures: []dataset.Failure{{Task: task, Message: "it broke"}}},
	}}, ""))
	gatetest.Check(t, explorer.Refresh(d, tracks.All))

	b := newBrowser(t)
	b.screen(360, "light")
	for page, says := range map[string]string{fileURL(dist, explorer.FrontPage): "Do not use this dataset", results + "index.html": "finding_f1 against cost", results + "entries/1.html": "Reward"} {
		b.expectToFit(page)
		b.expect(`$("main").innerText.includes(%q) && !document.documentElement.outerHTML.includes(%q)`, says, task)
		b.expectNone(`$$("a[href^='#']").filter((a) => !document.getElementById(a.hash.slice(1))).map((a) => a.hash + " leads nowhere")`)
	}
}
