package build

import "github.com/counselbench/counselbench/internal/dataset"

// standing returns the sections of the card on the holdout and on review.
func (b *builder) standing() string {
	opening := publicHoldout
	if b.manifest.Sealed {
		opening = sealedHoldout
	}
	return "## Holdout\n\n" + opening + "\n" + dataset.CommitmentBegin + dataset.NoCommitment + dataset.CommitmentEnd + "\n" + holdoutLimits + "\n" +
		"## Review status\n\n" + dataset.ReviewBegin + b.manifest.Review.Card() + dataset.ReviewEnd + "\n" + reviewTerms + "\n"
}

const reviewTerms = `What is counted is each issue, chain, family or case of the catalog that the dataset draws on. An approval names an author and
a different reviewer, and lapses when the text that was approved changes. The gates show that tasks can be solved and are graded fairly, not that their law is right.
`

const publicHoldout = `This dataset's gold can be downloaded, so a score that matters needs tasks that nobody has seen. Each release seals a holdout
of new matters, drawn from a secret, and publishes only a commitment to it. A task that is opened later can be checked against that commitment,
with ` + "`counselbench holdout check`" + ` or [without it](https://github.com/counselbench/counselbench/blob/main/docs/reference/holdout.md).
`

const sealedHoldout = `> **This dataset is a sealed holdout. Do not publish or share it.** Its manifest holds the seed of every task in it.
> Only ` + dataset.CommitmentFile + ` may be made public. To show one task, use ` + "`counselbench holdout open`" + `.
`

const holdoutLimits = `A holdout protects against remembered parties, facts and answers. **One that is made from the public catalog does not protect against
a system that has learned that catalog.** Its issues, wordings and templates are public, the reserved ones too, and anyone can generate
similar matters to train on. A program that knows the catalog's phrases solves it, as the project's own blind solver does.
Only the issues and wordings that a private catalog adds are unseen.

A commitment shows that the tasks and the scoring were fixed when its root was published. It does not show that the secret was kept,
that a model's provider forgot the tasks that it was sent, or that a reported run took place.
`
