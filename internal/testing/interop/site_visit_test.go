//go:build interop

package interop

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/counselbench/counselbench/internal/dataset/explorer"
)

// hiddenParts visits each item, and lists those in which a pane has no mark wholly in sight, or a table that scrolls sideways.
const hiddenParts = `(async () => {
	const faults = [];
	$$(".answer").forEach((answer) => answer.open = true);
	for (const item of $$(".item")) {
		await go(item.id);
		for (const paper of seen(".pane .paper")) {
			const inSight = (e) => box(e).top >= box(paper).top - 1 && box(e).bottom <= box(paper).bottom + 1 && box(e).right <= box(paper).right;
			const marks = [...paper.querySelectorAll("mark")];
			if (!(marks.length ? marks.some(inSight) : item.matches(".finding"))) faults.push(item.id + " shows no mark");
			if ([...paper.querySelectorAll(".scroll")].some((e) => e.scrollWidth > e.clientWidth + 1)) faults.push(item.id + " hides a column");
		}
	}
	return faults;
})()`

func TestSiteAsAVisitor(t *testing.T) {
	top := fileURL(siteOf(t, "", "{cb100-0{01,72,74}-*,doctrine,audit-s-0001,audit-m-0001}"), explorer.Folder) + "/"
	b := newBrowser(t)
	run := b.subtests(t)
	b.open(top + "tasks.html")
	matters := ask[[]string](b, `$$("tbody a").map((a) => a.href)`)
	audits := []string{top + "audits/audit-s-0001.html", top + "audits/audit-m-0001.html"}

	run("the first screen has a command and a limit", func() {
		b.open(top + "index.html")
		b.expect(`$("#run pre").innerText.includes("builtin:blind") && box($("#run pre")).bottom < innerHeight && box($("#limits li")).bottom < innerHeight`)
	})

	run("Back returns to the same row of a list", func() {
		b.open(matters[0] + "#items")
		b.do(chromedp.Focus(chromedp.CSS(`#items a[href="#F-29"]`)))
		scrolled := ask[string](b, "String(scrollY)")
		b.press("\r")
		b.expect(`seen("#F-29").length && scrollY === 0`)
		b.expect(`(await back(), scrollY > 0 && String(scrollY) === %q && document.activeElement.hash === "#F-29")`, scrolled)
	})

	run("Back from another page returns to the same link", func() {
		b.open(top + "index.html")
		b.do(chromedp.Focus(chromedp.CSS("#doctrine .button")))
		scrolled := ask[string](b, "String(scrollY)")
		b.follow()
		b.expect(`(setTimeout(() => history.back(), 50), true)`)
		b.do(chromedp.WaitVisible(chromedp.CSS("#doctrine .button")))
		b.expect(`(await settle(), scrollY > 0 && String(scrollY) === %q && document.activeElement === $("#doctrine .button"))`, scrolled)
	})

	run("a search of the records keeps the question in view", func() {
		for _, width := range []int64{360, 1280} {
			b.screen(width, "light")
			b.open(matters[0] + "#F-07")
			b.tabTo(`.item a[href="#records"]`)
			b.press("\r")
			b.tabTo("[name=find]")
			b.press(`"business DAYS" notice`)
			b.expect(`seen(".tree a").length > 1 && seen(".tree a").length === $$(".reader .paper").filter((p) => /business days/i.test(p.textContent) && /notice/i.test(p.parentElement.textContent)).length`)
			found := ask[[]string](b, `seen(".tree a").map((a) => a.hash)`)
			b.tabTo(".tree a")
			b.press("\r")
			b.expect(`CSS.highlights.get("found").size > 1 && $(".turn [rel=next]").hash === %q`, found[1])
			b.expect(`(scrollBy(0, 500), box($(".trying")).top >= 0 && box($(".trying")).bottom < innerHeight / 3 && $(".trying").textContent.includes($("#F-07 dd").textContent))`)
			b.reload()
			b.expect(`$(".trying a").hash === "#F-07" && $("[name=find]").value.endsWith("notice") && !seen(".badge").length`)
		}
	})

	run("one key goes on to the next record", func() {
		b.open(matters[0] + "#r008")
		b.press("\t\t\r")
		b.expect(`location.hash === "#r009"`)
		b.press("\r")
		b.expect(`location.hash === "#r010" && document.title.startsWith($("#r010 h2").textContent)`)
	})

	run("a reload loses nothing, and a new visit gives nothing away", func() {
		b.open(top + "tasks.html")
		b.tabTo("[name=q]")
		b.press("halv")
		b.reload()
		b.expect(`$("[name=q]").value === "halv" && seen("tbody tr").length === 1`)
		b.open(matters[0] + "#F-03")
		b.expect(`($("#F-03 summary").click(), $("#r002 summary").click(), true)`)
		b.reload()
		b.expect(`seen(".whole mark").length && (await go("r002"), seen("pre").length === 1)`)
		b.open(matters[0] + "#F-03")
		b.expect(`!$(".answer[open], .raw[open]")`)
	})

	run("each view has its title, and an unknown one is said to be so", func() {
		b.open(matters[0] + "#F-99")
		b.expect(`seen("[role=alert]")[0].textContent.includes("#F-99") && seen("#prompt").length`)
		b.expect(`await (async (titles) => {
			for (const view of $$(".view")) titles.add((await go(view.id), document.title));
			return titles.size === $$(".view").length && !seen("[role=alert]").length;
		})(new Set())`)
	})

	run("Doctrine's filter finds rules, follows Back, and leads Next", func() {
		for _, query := range []string{"803", "business+record"} {
			b.open(top + "doctrine.html?q=" + query)
			b.expect(`seen("tbody tr").length > 0 && seen("tbody tr").length < $$("tbody tr").length / 2`)
		}
		b.open(top + "doctrine.html?q=803#items")
		rows := ask[[]string](b, `seen("tbody th a").map((a) => a.hash)`)
		b.expect(`(await go(%q), seen("[rel=next]")[0].hash === %q)`, rows[len(rows)-1], rows[0])
		const choose = `((i) => ($("select").selectedIndex = i, $("select").dispatchEvent(new Event("input", {bubbles: true}))))`
		b.open(top + "doctrine.html#items")
		b.expect(`(` + choose + `(1), await go(seen("tbody th a")[0].hash), await go("items"), ` + choose + `(2), await back(), await back(),
			$("select").selectedIndex === 1 && location.search.endsWith($("select").value) && seen("tbody tr").every((row) => row.dataset.domain === $("select").value))`)
	})

	run("a coverage item strikes out who does not count", func() {
		b.open(matters[1] + "#F-26")
		b.expect(`($("#F-26 summary").click(), await settle(), seen("mark s").length && seen(".roll").length)`)
	})

	run("a fact goes by its issue's label", func() {
		b.open(matters[2] + "#F-10")
		b.expect(`($("#F-10 summary").click(), await settle(), seen(".steps dt").some((dt) => dt.innerText.startsWith("Collected revenue")))`)
	})

	run("no pane hides its marks or a column", func() {
		for _, width := range []int64{360, 1280} {
			b.screen(width, "light")
			for _, page := range append(audits, matters...) {
				b.open(page)
				b.expectNone(hiddenParts)
			}
		}
	})

	run("no record's last column is cut off", func() {
		b.open(matters[0])
		b.expectNone(`(async (cut) => {
			for (const record of $$(".reader .record:has(table)")) {
				await go(record.id);
				if (seen(".scroll").some((e) => e.scrollWidth > e.clientWidth + 1)) cut.push(record.id);
			}
			return cut;
		})([])`)
	})

	run("the keyboard reaches a finding's chain, and its records", func() {
		b.open(audits[1] + "#findings")
		b.expect(`!seen(".list, .chain").length`)
		b.tabTo(".answer > summary")
		b.press("\r")
		b.tabTo(`a[href="#f2"]`)
		b.press("\r")
		b.expect(`seen(".chain mark").length > 1 && seen(".chain h3").at(-2).textContent === "The arithmetic" && $(".tabs [aria-current]").hash === "#findings"`)
		b.tabTo(".pane button")
		b.press("\r")
		b.expect(`seen(".pane h2").length === 1`)
		b.screen(360, "dark")
		defer b.screen(1280, "light")
		b.expectToFit(audits[0])
	})
}
