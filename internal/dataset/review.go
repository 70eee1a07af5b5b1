package dataset

import "fmt"

// A ReviewLabel says in one word whether a dataset's law has been reviewed.
type ReviewLabel string

// A dataset is Reviewed only if it has issues and every one of them is approved.
const (
	Unreviewed ReviewLabel = "unreviewed_research_release"
	Reviewed   ReviewLabel = "reviewed_release"
)

// A Review counts by status the subjects that a dataset draws on. It names none of them.
type Review struct {
	Label    ReviewLabel `json:"label"`
	Total    int         `json:"total"`
	Approved int         `json:"approved"`
	InReview int         `json:"in_review"`
	Draft    int         `json:"draft"`
}

// ReviewOf labels these counts.
func ReviewOf(approved, inReview, draft int) Review {
	r := Review{Label: Unreviewed, Total: approved + inReview + draft, Approved: approved, InReview: inReview, Draft: draft}
	if approved > 0 && approved == r.Total {
		r.Label = Reviewed
	}
	return r
}

// String gives "unreviewed_research_release (0 of 240 approved)".
func (r Review) String() string {
	return fmt.Sprintf("%s (%d of %d approved)", r.Label, r.Approved, r.Total)
}

// The lines of the card between which the review is recorded. A sign-off must not part a dataset from the runs made on it.
const (
	ReviewBegin = "<!-- review:begin -->\n"
	ReviewEnd   = "<!-- review:end -->\n"
)

// WithReview is WithGates for the review's markers.
func WithReview(card []byte, text string) []byte { return between(card, ReviewBegin, text, ReviewEnd) }

// Card returns what stands between those markers.
func (r Review) Card() string {
	caution := "Treat the rest as unchecked by any lawyer."
	switch r.Approved {
	case 0:
		caution = "Treat all of it as unchecked by any lawyer."
	case r.Total:
		caution = "The catalog's `reviews.yaml` says who approved each."
	}
	return fmt.Sprintf("\n**`%s`**: %d of %d approved, %d in review and %d in draft. %s\n\n", r.Label, r.Approved, r.Total, r.InReview, r.Draft, caution)
}
