// Package reward holds what a trainer may be paid in for an audit.
package reward

import (
	"strings"

	"github.com/counselbench/counselbench/internal/task/auditgrade"
	"github.com/counselbench/counselbench/internal/task/deliverable"
	"github.com/counselbench/counselbench/internal/x/usage"
)

// A Reward is from 0 to 1, and is 1 only for flawless work.
type Reward struct {
	Name string
	Of   func(*auditgrade.Report) float64
}

// F1 is the benchmark's own.
var F1 = Reward{"F1", func(r *auditgrade.Report) float64 { return r.FindingF1 }}

// FHalf weighs precision twice as much as recall. In the smallest audits, F1 pays
// as well for reporting a check under each of its readings as for settling half of the checks.
var FHalf = Reward{"F0.5", func(r *auditgrade.Report) float64 {
	c := r.Counts
	return deliverable.Share(5*c.Right, c.Gold+4*(c.Right+c.Wrong))
}}

// All lists the rewards.
var All = [...]Reward{F1, FHalf}

// Named gives F1 for no name.
func Named(name string) (Reward, error) {
	for _, r := range All {
		if name == "" || strings.EqualFold(name, r.Name) {
			return r, nil
		}
	}
	return Reward{}, usage.Errorf("there is no reward %q\nhint: give f1 or f0.5", name)
}
