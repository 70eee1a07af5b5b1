package noleak

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/counselbench/counselbench/internal/synth/check"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/testing/depth"
	"github.com/counselbench/counselbench/internal/text/document"
	"github.com/counselbench/counselbench/internal/text/literal"
	"github.com/counselbench/counselbench/internal/track/matter"
	"github.com/counselbench/counselbench/internal/track/matter/solver"
)

var blind = sync.OnceValue(func() *solver.Solver { return solver.New(workflows()) })

func bothWays(taskID string, tier matter.Tier) (straight, flipped *matter.Matter) {
	g := generator(0, tier)
	return generate(g, taskID), must(g.Flipped(taskID))
}

func flipFaults(straight, flipped *matter.Matter) (faults []string) {
	CheckFlip(blind(), straight, flipped, func(held bool, format string, args ...any) bool {
		if !held {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
		return held
	})
	return faults
}

func TestASoundFlipPasses(t *testing.T) {
	for n, w := range workflows() {
		for i, tier := range matter.Tiers {
			if !depth.Full() && n%len(matter.Tiers) != i {
				continue
			}
			if faults := flipFaults(bothWays(w.Matters[i%len(w.Matters)].ID, tier)); faults != nil {
				t.Errorf("%s, %s: %q", w.ID, tier, faults)
			}
		}
	}
}

// rewrite changes the first corroborating source that edit can change, and returns its path.
func rewrite(m *matter.Matter, edit func(*matter.Item, *document.Document) bool) string {
	for i := range m.Items {
		r := &m.Records[m.Items[i].Corroborating]
		if doc := must(document.Decode(r.Format, r.Data)); edit(&m.Items[i], &doc) {
			r.Data = document.Encode(r.Format, &doc)
			return r.Path
		}
	}
	panic("no record suits the edit")
}

// ledgerOf returns the rows of a ledger of amounts, and the column that they add up in.
func ledgerOf(it *matter.Item, doc *document.Document) (rows [][]string, column int) {
	for _, b := range doc.Blocks {
		if it.Check == check.Reconciliation.Name && b.Table != nil && it.Excerpts[1].Table != nil && slices.Equal(b.Table.Headings, it.Excerpts[1].Table.Headings) {
			rows = b.Table.Rows
			return rows, slices.IndexFunc(rows[len(rows)-1], func(cell string) bool { _, ok := literal.Quantity(cell); return ok })
		}
	}
	return nil, 0
}

func raise(cell *string) {
	v, _ := literal.Quantity(*cell)
	v.N += value.One
	*cell = v.String()
}

func TestFlipFindsWhatMayNotChange(t *testing.T) {
	const notAFact = "not an observed fact"
	for name, plant := range map[string]func(straight, m *matter.Matter) (want []string){
		"a verdict that stays": func(straight, m *matter.Matter) []string {
			m.Items[4] = straight.Items[4]
			return []string{"F-05", "does not reverse"}
		},
		"a verdict that only the item reverses": func(straight, m *matter.Matter) []string {
			source := m.Items[4].Corroborating
			m.Records[source] = straight.Records[source]
			return []string{"F-05", "do not bear out"}
		},
		"a severity": func(_, m *matter.Matter) []string {
			m.Items[0].Severity = "grave"
			return []string{"F-01", "[Severity]"}
		},
		"a required value": func(_, m *matter.Matter) []string {
			m.Items[0].Required.N++
			return []string{"F-01", "[Required]"}
		},
		"the prompt": func(_, m *matter.Matter) []string {
			m.Prompt += "Begin with F-03.\n"
			return []string{"prompt", "F-03"}
		},
		"a path": func(_, m *matter.Matter) []string {
			m.Records[3].Path = "late_" + m.Records[3].Path
			return []string{"paths"}
		},
		"a register": func(_, m *matter.Matter) []string {
			r := &m.Records[m.Items[0].Register]
			r.Data = bytes.Replace(r.Data, []byte("| "+m.Items[0].Severity+" |"), []byte("| grave |"), 1)
			return []string{r.Path, "grave"}
		},
		"a background sentence": func(_, m *matter.Matter) []string {
			return []string{notAFact, "We regret", rewrite(m, func(_ *matter.Item, doc *document.Document) bool {
				i := slices.IndexFunc(doc.Blocks, func(b document.Block) bool {
					return b.Kind == document.Paragraph && !strings.ContainsAny(b.Text, "0123456789")
				})
				if i >= 0 {
					doc.Blocks[i].Text += " We regret this."
				}
				return i >= 0
			})}
		},
		"a record's custodian": func(_, m *matter.Matter) []string {
			return []string{"more than its paragraphs", rewrite(m, func(_ *matter.Item, doc *document.Document) bool {
				doc.Custodian = "Someone Else"
				return true
			})}
		},
		"a label on the standard tier": func(_, m *matter.Matter) []string {
			return []string{rewrite(m, func(it *matter.Item, doc *document.Document) bool {
				doc.Fields = append(doc.Fields, document.Field{Name: matter.LabelField, Value: it.ID + " corroborating source"})
				return true
			})}
		},
		"a blank line": func(_, m *matter.Matter) []string {
			r := &m.Records[m.Items[0].Corroborating]
			r.Data = append(r.Data, '\n')
			return []string{r.Path}
		},
		"a total that does not follow": func(_, m *matter.Matter) []string {
			return []string{notAFact, rewrite(m, func(it *matter.Item, doc *document.Document) bool {
				rows, column := ledgerOf(it, doc)
				if rows != nil {
					raise(&rows[len(rows)-1][column])
				}
				return rows != nil
			})}
		},
		"a row of no item, with its total": func(_, m *matter.Matter) []string {
			return []string{notAFact, rewrite(m, func(it *matter.Item, doc *document.Document) bool {
				rows, column := ledgerOf(it, doc)
				i := slices.IndexFunc(rows, func(row []string) bool {
					return !slices.ContainsFunc(m.Items, func(it matter.Item) bool { return slices.Contains(row, it.Subject) })
				})
				if i < 0 || i == len(rows)-1 {
					return false
				}
				raise(&rows[i][column])
				raise(&rows[len(rows)-1][column])
				return true
			})}
		},
	} {
		straight, flipped := bothWays(workflows()[0].Matters[0].ID, matter.Standard)
		want := plant(straight, flipped)
		faults := flipFaults(straight, flipped)
		if !slices.ContainsFunc(faults, func(fault string) bool {
			return !slices.ContainsFunc(want, func(word string) bool { return !strings.Contains(fault, word) })
		}) {
			t.Errorf("%s: want a fault with %q, got %q", name, want, faults)
		}
	}
}

func TestAMoveExplainsItsOwnFactAndNoMore(t *testing.T) {
	day := func(d int) value.Value { return value.OfDay(value.DayOf(2026, 3, d)) }
	moveOf := func(kind *check.Kind, from, to value.Value) move {
		return move{&matter.Item{Subject: "lease", Check: kind.Name}, from, to}
	}
	late := moveOf(check.Deadline, day(2), day(9))
	ratio := moveOf(check.Ratio, value.Value{}, value.Value{})
	missing := moveOf(check.Coverage, value.OfCount(3), value.OfCount(2))
	for _, c := range []struct {
		move          move
		before, after string
		explained     bool
	}{
		{late, "The lease ended March 2, 2026.", "The lease ended March 9, 2026.", true},
		{late, "The lease of March 2, 2026 ended March 2, 2026.", "The lease of March 2, 2026 ended March 9, 2026.", true},
		{late, "The lease ended March 2, 2026.", "The lease ended 9 March 2026.", false},
		{late, "The lease ended March 2, 2026.", "The lease only ended March 9, 2026.", false},
		{late, "The loan ended March 2, 2026.", "The loan ended March 9, 2026.", false},
		{ratio, "The lease has $900 over $300.", "The lease has $1,100 over $300.", true},
		{ratio, "The lease has $900 over $300.", "The lease has $1,100 over $200.", false},
		{ratio, "The lease has $900 over $300.", "The lease had $900 over $300.", false},
		{missing, "The lease names Ann Lee, Bo Wu and Cy Orr.", "The lease names Di Fox, Bo Wu and Cy Orr.", true},
		{missing, "The lease names Ann Lee, Bo Wu and Cy Orr.", "The lease names Di Fox, Ed Ray and Cy Orr.", false},
		{missing, "The lease names Ann Lee, Bo Wu and Cy Orr.", "The lease names Bo Wu and Cy Orr.", false},
	} {
		left := unexplained([]change{{before: c.before, after: c.after, context: c.before}}, []move{c.move}, "")
		if (len(left) == 0) != c.explained {
			t.Errorf("%q to %q: explained is not %t", c.before, c.after, c.explained)
		}
	}
}
