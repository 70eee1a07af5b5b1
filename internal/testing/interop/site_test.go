//go:build interop

package interop

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/counselbench/counselbench/build"
	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/dataset/explorer"
	"github.com/counselbench/counselbench/internal/eval/llmtest"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/testing/catalogtest"
)

const firstMatter = "matters/cb100-001-halvern-castings-acquisition.html"

// siteOf builds some tasks, and returns the build's folder.
func siteOf(t testing.TB, catalogDir, only string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "dist")
	c, err := catalogs.Load(catalogDir)
	if err == nil {
		_, err = build.Run(t.Context(), catalogs.Handle(c), build.Options{Out: out, Only: only})
	}
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestSite(t *testing.T) {
	dist := siteOf(t, "", "cb100-0{01,02,11,71}-*")
	top := fileURL(dist, explorer.Folder) + "/"
	b := newBrowser(t)
	run := b.subtests(t)

	run("the keyboard alone reaches an answer", func() {
		b.open(top + "index.html")
		b.expect(`$("#gates").innerText.includes("has not been verified")`)
		b.tabTo(".skip")
		b.press("\r")
		b.tabTo(".primary")
		b.follow()
		b.tabTo(`#items a[href="#F-02"]`)
		b.press("\r")
		b.expect(`seen(".view").map((v) => v.id).join() === "F-02" && !seen(".badge, mark, .pane").length`)
		b.tabTo(".answer > summary")
		b.press("\r")
		b.expect(`seen(".decides mark").length >= 2 && box(seen(".pane")[0]).top === box(seen(".pane")[1]).top`)
		b.tabTo(".pane figcaption a")
		b.press("\r")
		b.expect(`seen(".record").length === 1 && seen(".tree [aria-current]").length === 1 && !seen("mark, pre").length`)
		b.tabTo(".raw > summary")
		b.press(" ")
		b.expect(`seen("pre").length === 1 && !seen(".paper").length`)
		b.expect(`(history.back(), await new Promise((done) => addEventListener("hashchange", done)), seen("#F-02").length)`)
	})

	run("every item opens its whole records, with a mark in sight", func() {
		b.open(top + firstMatter + "#items")
		b.expect(`!seen(".badge").length && ($("#reveal").click(), await settle(), seen("#items .bad").length === 16 && seen("#items .good").length === 16)`)
		wrong := ask[[]string](b, `(async () => {
			const wrong = [];
			for (const item of $$(".item")) {
				await go(item.id);
				for (const pane of seen(".pane")) {
					const paper = pane.querySelector(".paper"), record = $(pane.querySelector("a").hash + " .paper");
					const inSight = (e) => box(e).bottom > box(paper).top && box(e).top < box(paper).bottom;
					if (paper.textContent !== record.textContent || ![...paper.querySelectorAll("mark")].some(inSight)) wrong.push(item.id);
				}
			}
			return wrong;
		})()`)
		if len(wrong) > 0 {
			b.t.Errorf("a pane is wrong in %v", wrong)
		}
		b.expect(`$$(".abridged").length && !$(".record mark")`)
		b.expect(`(await go($(".abridged").closest(".item").id), ((p) => (p.parentElement.querySelector("button").click(), p.querySelector("h2").checkVisibility()))($(".abridged")))`)
	})

	run("search and filters", func() {
		b.open(top + "tasks.html")
		b.tabTo("[name=q]")
		b.press("CASTINGS halvérn")
		b.expect(`seen("tbody tr").length === 1 && $("output").value === "Showing 1 of 4 tasks."`)
		b.press("zz")
		b.expect(`seen("tbody tr").length === 0`)
		b.tabTo("[type=reset]")
		b.press("\r")
		b.expect(`(await settle(), seen("tbody tr").length === 4)`)
		b.do(chromedp.Focus(chromedp.CSS("[name=workflow]")))
		b.press("Emp")
		b.expect(`seen("tbody tr").length === 1 && location.search === "?workflow=employment"`)
		b.open(top + "tasks.html?workflow=corporate-ma&check=deadline&jurisdiction=nowhere")
		b.expect(`seen("tbody tr").length === 2`)
	})

	run("a phone needs no sideways scroll, in light or dark", func() {
		b.screen(360, "dark")
		defer b.screen(1280, "light")
		for _, page := range []string{"index.html", "tasks.html", firstMatter} {
			b.expectToFit(top + page)
		}
		dark := ask[string](b, "getComputedStyle(document.body).backgroundColor")
		b.screen(360, "light")
		b.expect("getComputedStyle(document.body).backgroundColor !== %q", dark)
	})

	run("it works from a static host, whose policy stops all else", func() {
		host := httptest.NewServer(http.StripPrefix("/below/", http.FileServer(http.Dir(filepath.Join(dist, explorer.Folder)))))
		defer host.Close()
		b.open(host.URL + "/below/" + firstMatter + "#r005")
		b.expect(`seen(".record").length === 1 && $(".tabs [aria-current]").hash === "#records"`)
		if complaints := b.takeComplaints(); complaints != nil {
			b.t.Error(complaints)
		}
		b.expect(`await fetch(%q).then(() => false, () => true)`, host.URL+"/below/tasks.html")
		b.expect("true")
		if b.takeComplaints() == nil {
			b.t.Error("a refused request went unheard, so these tests could not fail")
		}
	})
}

// markup would close whatever holds it, run a script, and ask for a file.
const markup = `</pre></details></title>"'><script>document.title='ran'</script><img src=x onerror=alert(1)><b class=planted>&amp;`

func plantMarkup(t *testing.T, dir string) {
	t.Helper()
	quoted := strings.ReplaceAll(markup, "'", "''")
	for file, changes := range map[string][]string{
		"workflow.yaml": {"title: Corporate M&A", "title: 'Deals " + quoted + "'"},
		"matters-1.yaml": {
			"title: Acquisition of Halvern Castings", "title: 'Halvern " + quoted + "'",
			"jurisdiction: Delaware", "jurisdiction: 'Delaware " + quoted + "'",
			"a third-generation Ohio foundry", "a foundry " + markup,
			"product: [gearbox housings,", "product: ['housings " + quoted + "',",
		},
		"issues-contracts.yaml": {
			"label: change-of-control notice", "label: 'notice " + quoted + "'",
			"caption: Change of Control", "caption: 'Control " + quoted + "'",
		},
	} {
		name := filepath.Join(dir, "workflows", "corporate-ma", file)
		text := readFile(t, name)
		for i := 0; i < len(changes); i += 2 {
			if !strings.Contains(text, changes[i]) {
				t.Fatalf("%s no longer holds %q", file, changes[i])
			}
			text = strings.Replace(text, changes[i], changes[i+1], 1)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func writeCall(name, content string) llmtest.Call {
	arguments, _ := json.Marshal(map[string]string{"path": trace.OutputRoot + "/" + name, "content": content}) // Strings always encode.
	return llmtest.Call{Name: string(trace.WriteFile), Arguments: string(arguments)}
}

func TestSiteKeepsMarkupAsText(t *testing.T) {
	dir := t.TempDir()
	catalogDir, results := filepath.Join(dir, "catalog"), filepath.Join(dir, "results")
	if err := catalogtest.WriteSmall(catalogDir); err != nil {
		t.Fatal(err)
	}
	plantMarkup(t, catalogDir)
	dist := siteOf(t, catalogDir, "cb100-001-*")

	d, err := dataset.Open(dist)
	if err != nil {
		t.Fatal(err)
	}
	findings := decode[dataset.Record](t, readFile(t, d.Path(dataset.TaskFile(d.Manifest.Tasks[0])))).GoldOutput.Findings
	findings.PreparedFor, findings.Findings[0].Severity, findings.Findings[1].Observed = markup, markup, markup
	model := llmtest.New(t, "", llmtest.Sequence(llmtest.Reply{Calls: []llmtest.Call{
		writeCall("findings.json", string(findings.JSON())),
		writeCall("advice.md", "# Findings\n\n"+markup+"\n\n![](x.png) "+strings.Repeat("long", 200)),
		writeCall("<img src=x>.html", markup),
	}}, llmtest.Reply{Text: markup}))
	runDir := filepath.Join(dir, "run")
	succeed(t, exec.Command(program(t), "run", "--dataset", dist, "--model", "m/"+strings.ReplaceAll(markup, " ", "/"), "--base-url", model.URL, "--out", runDir))
	succeed(t, exec.Command(program(t), "report", runDir, "--html", results))

	b := newBrowser(t)
	b.screen(360, "light")
	top := fileURL(dist, explorer.Folder) + "/"
	for page, holders := range map[string][]string{
		top + "index.html":                           {"#coverage"},
		top + "tasks.html":                           {"#tasks", "[name=jurisdiction]"},
		top + firstMatter:                            {"title", "h1", ".prompt", "#items", ".item .passage", ".record .paper", ".record pre", ".html", "#records td"},
		fileURL(results, "index.html"):               nil,
		fileURL(results, "entries", "1.html"):        {"#attempts"},
		fileURL(results, "attempts", "1-001-1.html"): {"h1", "#deliverables"},
	} {
		b.expectToFit(page)
		b.expect(`$$("script").length === 1 && !$("img, .planted") && document.title !== "ran" && $("main").textContent.includes("<script>")`)
		for _, holder := range holders {
			b.expect("$$(%q).some((e) => e.textContent.includes(%q))", holder, markup)
		}
	}
	b.open(fileURL(results, "attempts", "1-001-1.html"))
	b.expect(`$("#calls").textContent.includes("<img src=x>.html") && $("#failed").innerText.includes("</pre>")`)
}

// BenchmarkSitePage opens a page from disk until an answer or a search's result is on the screen, beside the task list as a floor.
func BenchmarkSitePage(b *testing.B) {
	top := fileURL(siteOf(b, "", "{cb100-001-*,audit-l-0001}"), explorer.Folder) + "/"
	tab := newBrowser(b)
	for _, page := range []struct{ name, path, ready string }{
		{"tasks", "tasks.html", `seen("tbody tr").length`},
		{"matter", firstMatter + "#F-01", `($("#F-01 summary").click(), await settle(), seen(".whole mark").length)`},
		{"large-audit", "audits/audit-l-0001.html#f1", `seen(".whole mark").length`},
		{"large-audit-search", "audits/audit-l-0001.html?find=amendment#records", `$(".tree output").value`},
	} {
		b.Run(page.name, func(b *testing.B) {
			tab.t = b
			before := tab.busySeconds()
			for b.Loop() {
				tab.open(top + page.path)
				tab.expect(page.ready)
			}
			b.ReportMetric(1000*(tab.busySeconds()-before)/float64(b.N), "browser-cpu-ms")
		})
	}
	tab.t = b
}
