package signoff

import (
	"slices"
	"sync"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/synth/spec"
)

// A Standing is a subject's status, and the sign-offs behind it.
type Standing struct {
	Status spec.ReviewStatus
	// Current are of the subject's present text, and Lapsed of an earlier one.
	Current, Lapsed []spec.SignOff
}

// StandingOf does not depend on the order of the sign-offs, so that two files can be merged line by line.
// A reviewer who still has the text in review holds back another's approval.
func StandingOf(c *spec.Catalog, s *Subject) Standing {
	st, digest := Standing{Status: spec.Draft}, sync.OnceValue(s.Digest)
	for _, signOff := range c.Reviews.SignOffs {
		switch {
		case signOff.Issue != s.Name:
		case signOff.Text == digest():
			st.Current = append(st.Current, signOff)
		default:
			st.Lapsed = append(st.Lapsed, signOff)
		}
	}
	if slices.ContainsFunc(st.Current, func(o spec.SignOff) bool { return o.Status != spec.Approved }) {
		st.Status = spec.InReview
	} else if len(st.Current) > 0 {
		st.Status = spec.Approved
	}
	return st
}

// Count sums up the status of some subjects, and labels them.
func Count(c *spec.Catalog, subjects []*Subject) dataset.Review {
	counts := map[spec.ReviewStatus]int{}
	for _, s := range subjects {
		counts[StandingOf(c, s).Status]++
	}
	return dataset.ReviewOf(counts[spec.Approved], counts[spec.InReview], counts[spec.Draft])
}
