package shortcut

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/gate"
	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/track/audit"
	"github.com/counselbench/counselbench/internal/track/audit/reward"
)

// A Case is one audit as an agent is given it, what the blind solver makes of it, and the grader of its stored key.
type Case struct {
	Prompt, Size string
	Review       *audit.Review
	Corpus       *world.Corpus
	Grader       interface {
		Grade(trace.Run) auditgrade.Report
	}
}

// A part is the checks on which a shortcut is judged, with what it must stay under there.
// docs/reference/audit-scoring.md gives the reason for each limit.
type part struct {
	name string
	// counts picks the part out of a grade. If it is nil the part is the whole, and is judged by the mean over audits.
	counts func(*audit.Review, *auditgrade.Report) auditgrade.Counts
	// f1 has a limit for each of the bands.
	f1  [len(bands)]float64
	net float64
}

// bands are kept apart because more of the checks fail in the smallest audits, so that luck earns more there.
var bands = [...]string{"xs", "s and larger"}

var (
	everyCheck = &part{"all checks", nil, [...]float64{0.55, 0.35}, 0}
	// A shortcut that only ignores links is rightly right where there is none.
	linkedChecks = &part{"checks with a link", func(_ *audit.Review, r *auditgrade.Report) auditgrade.Counts {
		var plain auditgrade.Counts
		if i := slices.IndexFunc(r.Links, func(l auditgrade.LinkCounts) bool { return l.Link == auditgrade.NoLink }); i >= 0 {
			plain = r.Links[i].Counts
		}
		return auditgrade.Counts{Gold: r.Counts.Gold - plain.Gold, Right: r.Counts.Right - plain.Right, Wrong: r.Counts.Wrong - plain.Wrong}
	}, [...]float64{0.67, 0.67}, 0}
	missingRecords = &part{"missing records", func(review *audit.Review, r *auditgrade.Report) auditgrade.Counts {
		c := auditgrade.Counts{Right: r.Counts.Right, Wrong: r.Counts.Wrong}
		for _, result := range review.Reportable() {
			if result.Missing != nil {
				c.Gold++
			}
		}
		return c
	}, [...]float64{0.67, 0.67}, 0}
)

// A tally is one agent's results on one band. Its sums are of millionths, so that they do not depend on the order of the audits.
type tally struct {
	audits, flawless int
	f1, net          int64
	part             auditgrade.Counts
}

const millionths = 1e6

func (t *tally) mean(sum int64) float64 { return float64(sum) / millionths / float64(t.audits) }

type battery struct {
	agents []Agent
	mu     sync.Mutex
	// tallies are by band, and then by agent.
	tallies [len(bands)][]tally
	lessons map[string]*lesson
}

// Gate tries every shortcut on every audit. It is given the way from a track's task to a Case.
func Gate[Task any](name string, caseOf func(Task) (Case, error)) gate.Of[Task] {
	return gateOver(All, name, caseOf)
}

func gateOver[Task any](agents []Agent, name string, caseOf func(Task) (Case, error)) gate.Of[Task] {
	b := &battery{agents: agents, lessons: map[string]*lesson{}}
	for band := range b.tallies {
		b.tallies[band] = make([]tally, len(agents))
	}
	return gate.Of[Task]{
		Name:  name,
		Claim: "No shortcut on audits is right more often than it is wrong, or passes its limit on F1, by more than luck allows. Each reward rises with the share of the work that is right, and no shortcut earns more than half of the work does, beyond luck.",
		EachTask: func(ctx context.Context, task Task, v *gate.Verdict) {
			if c, err := caseOf(task); !v.Broke(err) {
				v.Broke(errors.Join(b.try(ctx, c), b.teach(ctx, c)))
			}
		},
		Whole: b.judge,
	}
}

// try has each agent hand in its findings in a world of its own.
func (b *battery) try(ctx context.Context, c Case) error {
	review := c.Review
	band := 0
	if len(review.Results) > audit.XS.MostChecks {
		band = 1
	}
	for i, a := range b.agents {
		r, err := a.try(ctx, c)
		if err != nil {
			return err
		}
		counts := r.Counts
		if a.heldTo.counts != nil {
			counts = a.heldTo.counts(review, r)
		}
		b.mu.Lock()
		b.tallies[band][i].add(r, counts)
		b.lesson(c.Size).shortcuts[i].add(r)
		b.mu.Unlock()
	}
	return nil
}

func (a Agent) try(ctx context.Context, c Case) (*auditgrade.Report, error) {
	w := world.InMemory(c.Corpus)
	err := a.handIn(ctx, c.Prompt, c.Review, w)
	return new(c.Grader.Grade(w.Run())), err
}

// luck is at least two standard errors of a share, over so many findings.
func luck(findings int) float64 { return 1 / math.Sqrt(float64(max(1, findings))) }

// tooFew findings show little.
const tooFew = 25

func (t *tally) add(r *auditgrade.Report, part auditgrade.Counts) {
	t.f1, t.net = t.f1+int64(math.Round(r.FindingF1*millionths)), t.net+int64(math.Round(r.FindingNet*millionths))
	if t.audits, t.part = t.audits+1, t.part.Plus(part); r.Passed {
		t.flawless++
	}
}

func (b *battery) judge(_ context.Context, v *gate.Verdict) {
	for band, tallies := range b.tallies {
		if tallies[0].audits == 0 {
			continue
		}
		table := dataset.Table{Title: "What shortcuts earn on audits of size " + bands[band], Label: "Agent, and the part that it is held to", Columns: []dataset.Column{
			{Name: "Audits"}, {Name: "Flawless"}, {Name: "Mean F1", Decimals: 3}, {Name: "Mean finding_net", Decimals: 3},
			{Name: "Gold in the part"}, {Name: "F1 there", Decimals: 3}, {Name: "finding_net there", Decimals: 3},
		}}
		for i, a := range b.agents {
			t := &tallies[i]
			f1, net := t.mean(t.f1), t.mean(t.net)
			if a.heldTo.counts != nil {
				f1, net = t.part.F1(), t.part.Net()
			}
			table.Rows = append(table.Rows, dataset.Row{Label: a.Name + ", " + a.heldTo.name, Values: []float64{
				float64(t.audits), float64(t.flawless), t.mean(t.f1), t.mean(t.net), float64(t.part.Gold), f1, net,
			}})
			mostF1, mostNet := a.heldTo.f1[band]+luck(t.part.Gold), a.heldTo.net+2*luck(t.part.Gold)
			v.Expect(f1 <= mostF1 && net <= mostNet, "at size %s, on %s, %s earns an F1 of %.3f and a finding_net of %.3f, against limits of %.3f and %.3f",
				bands[band], a.heldTo.name, a.Name, f1, net, mostF1, mostNet)
		}
		v.Table(table)
		if gold := tallies[0].part.Gold; gold < tooFew {
			v.Note("The audits of size %s have only %d findings, so luck is allowed much, and the shortcuts show little.", bands[band], gold)
		}
	}
	for paidIn := range reward.All {
		b.judgeLessons(v, paidIn)
	}
}
