package catalog

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/counselbench/counselbench/internal/synth/edition"
	"github.com/counselbench/counselbench/internal/synth/lock"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/synth/yamlnode"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/auditedition"
	"github.com/counselbench/counselbench/internal/track/audit/rule"
	"github.com/counselbench/counselbench/internal/track/doctrine"
	"github.com/counselbench/counselbench/internal/track/evidence"
	"github.com/counselbench/counselbench/internal/track/matter"
)

// locks reads the lock of each layer that has one.
func (r *reader) locks(layers []layer) (ls lock.Locks) {
	for _, l := range layers {
		ls.Base, ls.Own = ls.Own, r.lock(l.root)
	}
	return ls
}

func (r *reader) lock(root folder) *lock.Lock {
	if _, err := fs.Stat(root.FS, lock.File); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	text, problem := yamlnode.ReadText(root.FS, lock.File)
	if problem == nil {
		l, err := lock.Parse(text)
		if err == nil {
			return l
		}
		problem = yamlnode.SyntaxProblem(err)
		problem.Cause = strings.Replace(problem.Cause, yamlnode.NotYAML, "the lock cannot be read: ", 1)
		problem.Hint = "restore it from git; after a merge, keep the side that has been released. Then run `counselbench lock`"
		if errors.Is(err, lock.ErrNewer) {
			problem.Hint = "use a newer counselbench"
		}
	}
	problem.At.File = root.Place(lock.File).File
	r.Problems = append(r.Problems, *problem)
	return nil
}

func readRetired(n node, into map[string]spec.Retirement) {
	for _, entry := range n.List() {
		f := entry.Fields("a retired task", "task", "version", "reason")
		id := f.Need("task").Text()
		if first, twice := into[id]; twice && id != "" && first.At.File == n.At.File {
			entry.Fail("keep one of them", "%q is already retired on line %d", id, first.At.Line)
		}
		into[id] = spec.Retirement{At: entry.At, ID: id, Version: readVersion(f.Need("version")), Reason: f.Need("reason").Text()}
	}
}

// checkRetired refuses an ID that names no task, since the task that was meant would stay in the dataset.
func (r *reader) checkRetired(c *spec.Catalog) {
	var known []string
	for _, w := range c.Workflows {
		known = append(known, yamlnode.Each(w.Matters, func(m *spec.Matter) string { return m.ID })...)
	}
	_, emptied := c.CountRetired()
	for _, f := range doctrine.Of(c).Public.Families {
		known = append(known, f.ItemIDs()...)
	}
	for _, one := range evidence.CasesOf(c) {
		known = append(known, one.TaskIDs()...)
	}
	if len(rule.AreasOf(c)) > 0 {
		known = append(known, audit.ReleasedIDs()...)
	}
	known = slices.Compact(slices.Sorted(slices.Values(append(known, c.Locks.TaskIDs()...))))
	for id, retirement := range c.Retired {
		if !slices.Contains(known, id) {
			r.Problems.Add(retirement.At, strings.Replace(yamlnode.Choose(id, known), "define it, or use", "name", 1), "no public task has, or had, the ID %q", id)
		} else if emptied == len(c.Workflows) {
			r.Problems.Add(spec.Place{File: retirement.At.File}, "add a matter, or keep one", "every matter is retired")
		}
	}
}

// departures lists all that the locks make a task see otherwise than the files give it. The catalog's digest covers that and not
// the locks' text, so that locking a catalog leaves it the same catalog, to the builds and holdouts that were made from it.
func departures(c *spec.Catalog) (all []string) {
	bank := doctrine.Of(c).Public
	bank.Locks.Witness = func(departure string) { all = append(all, departure) }
	bank.Pin()
	evidence.Drawer{Cases: evidence.CasesOf(c), Bank: bank}.Pin()
	auditedition.Look(c, bank.Locks)
	for _, w := range c.Workflows {
		for _, m := range w.Matters {
			if !c.IsRetired(m.ID) {
				edition.Of(c, m, bank.Locks.View(matter.Track, m.ID))
			}
		}
	}
	return slices.Sorted(slices.Values(append(all, c.Locks.Redraws()...)))
}
