package check

// roles are what a fact is in any issue, for one whose catalog gives it no label.
var roles = map[Fact]string{
	Period: "period", Trigger: "date counted from", Start: "first day of the term", Share: "percentage", Base: "figure that the percentage is taken of",
	Price: "starting figure", Quantity: "quantity", Steps: "number of times that the percentage applies", Numerator: "figure measured", Denominator: "figure that it is measured against",
	Amount: "amount", Threshold: "top of the lowest band", Threshold2: "top of the middle band",
	Approver1: "approver for the lowest band", Approver2: "approver for the middle band", Approver3: "approver for the highest band",
	Roster: "names on the list", Covered: "names in the evidence", Member: "names in the evidence",
}

// DefaultLabel names a fact as far as the rule can. One that is itself a value of the check goes by that value's words.
func (r *Rule) DefaultLabel(f Fact) string {
	switch f {
	case Approved, Limit, Stated, Address, Name:
		return r.RequiredLabel
	case Event, Approver, Used:
		return r.ObservedLabel
	case Amount:
		if r.Kind != Authority {
			return r.ObservedLabel
		}
	}
	return roles[f]
}
