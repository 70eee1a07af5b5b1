package shortcut

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/facts"
	"github.com/counselbench/counselbench/internal/track/audit/reward"
)

// shares are the percentages of an audit's checks that the honest policies get right.
var shares = [...]int{0, 25, 50, 75, 100}

const half = 2 // the place of 50

// A policy gets a share of the checks right. It says nothing of the rest, or if it errs gets each of them wrong.
func policy(share int, errs bool) Agent {
	return Agent{answer: func(r *audit.Review) (findings []audit.Finding) {
		reportable := r.Reportable()
		// Each outcome is dealt round by itself, from a start that differs between audits, so that a share of a few findings is fair.
		turn := [2]int{len(r.Records) + int(r.Facts.AsOf), int(r.Facts.AsOf)}
		for i := range r.Results {
			result, side := &r.Results[i], 0
			if result.Outcome == facts.InOrder {
				side = 1
			} else if !slices.Contains(reportable, result) {
				continue
			}
			turn[side]++
			switch right := turn[side]%4*25 < share; {
			case right && side == 0:
				findings = append(findings, r.Answer(result))
			case !right && errs && side == 1:
				findings = append(findings, breach(r, result, result.Verdict))
			}
		}
		return findings
	}}
}

// An earning sums one policy's rewards in millionths, in the order of reward.All.
type earning [len(reward.All)]int64

func (e *earning) add(report *auditgrade.Report) {
	for i, r := range reward.All {
		e[i] += int64(math.Round(r.Of(report) * millionths))
	}
}

// A lesson holds what is earned at one size. The honest policies are those that skip, and then those that err.
type lesson struct {
	audits, gold int
	honest       [2][len(shares)]earning
	shortcuts    []earning
}

func (l *lesson) mean(e earning, paidIn int) float64 {
	return float64(e[paidIn]) / millionths / float64(l.audits)
}

func (b *battery) teach(ctx context.Context, c Case) error {
	for errs := range 2 {
		for i, share := range shares {
			r, err := policy(share, errs == 1).try(ctx, c)
			if err != nil {
				return err
			}
			b.mu.Lock()
			l := b.lesson(c.Size)
			if l.honest[errs][i].add(r); errs == 0 && i == 0 {
				l.audits, l.gold = l.audits+1, l.gold+r.Counts.Gold
			}
			b.mu.Unlock()
		}
	}
	return nil
}

func (b *battery) lesson(size string) *lesson {
	if b.lessons[size] == nil {
		b.lessons[size] = &lesson{shortcuts: make([]earning, len(b.agents))}
	}
	return b.lessons[size]
}

// judgeLessons wants a reward to rise with each share, and half of the work to earn as much as any shortcut, on whole audits.
func (b *battery) judgeLessons(v *gate.Verdict, paidIn int) {
	name := reward.All[paidIn].Name
	table := dataset.Table{Title: "Mean " + name + " on audits of a policy that gets a share of the checks right", Label: "Size, and what it does with the rest"}
	for _, share := range shares {
		table.Columns = append(table.Columns, dataset.Column{Name: strconv.Itoa(share) + "%", Decimals: 3})
	}
	table.Columns = append(table.Columns, dataset.Column{Name: "Best shortcut", Decimals: 3})
	for _, size := range audit.Sizes {
		l := b.lessons[size.Name]
		if l == nil || l.audits == 0 {
			continue
		}
		halfWork, best := l.mean(l.honest[0][half], paidIn), 0.0
		for i, a := range b.agents {
			earned := l.mean(l.shortcuts[i], paidIn)
			best = max(best, earned)
			v.Expect(earned <= halfWork+luck(l.gold), "at size %s, %s earns an %s of %.3f, and half of the work only %.3f; build deeper or larger audits", size.Name, a.Name, name, earned, halfWork)
		}
		for errs, earnings := range l.honest {
			row := dataset.Row{Label: size.Name + ", " + [...]string{"skips", "gets wrong"}[errs]}
			for i, e := range earnings {
				row.Values = append(row.Values, l.mean(e, paidIn))
				rises := i == 0 || row.Values[i] > row.Values[i-1] || l.gold < tooFew && row.Values[i] == row.Values[i-1]
				v.Expect(rises, "at size %s, %s does not rise to %d%%: %.3f", row.Label, name, shares[i], row.Values)
			}
			row.Values = append(row.Values, best)
			table.Rows = append(table.Rows, row)
		}
	}
	v.Table(table)
}
