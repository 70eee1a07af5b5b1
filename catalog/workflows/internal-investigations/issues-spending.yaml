# What the company itself gives and pays: hospitality, donations, awards, wires and cash.
issues:
  - id: hospitality-limit
    label: annual gifts and hospitality limit
    check: ceiling
    subject: hospitality_file
    severity: [high, critical]
    owners: [compliance_lead, audit_lead]
    required: limit for one official in a calendar year
    observed: total of last calendar year's entries marked Company paid or Agent paid
    facts:
      limit: $400 to $1,400 by $50
    requirement:
      in: hospitality/gifts_policy
      under: gifts
      caption: Annual Limit
      say:
        - >-
          Gifts and hospitality for any one Official may not total more than {limit} in a calendar year, whether the Company or
          one of its agents pays for them.
        - >-
          From January through December, an Official may receive at most {limit} in Courtesies from the Company and its agents
          combined. An offer that is declined or canceled does not count.
        - >-
          The yearly ceiling on Courtesies is {limit} for each Official, measured by calendar year and including those that an
          agent pays for.
    evidence:
      in: hospitality/gift_register
      table:
        title: "Courtesies offered to officials, calendar year {last_year}"
        rows: 42 to 56
        counts: [Company paid, Agent paid]
        ignores: [Declined, Canceled]
        columns:
          Entry | Register no. | Disclosure: "{serial: GH}"
          Date | Occasion date | Offered for: "{day}"
          File | Official's file | Recorded in: "{subject}"
          Courtesy | What was offered | Description: "{courtesy}"
          Host | Offered by | Company contact: "{seller}"
          Status | Outcome | Treatment: "{status}"
          Value | Cost | Value to official: "{amount}"
    consequence: "{person} received more than the policy allows, and a pattern of benefits to one official can be evidence of an intent to influence."
    action: "see that all courtesies to {person} stop and, at counsel's direction, compare their dates with that official's decisions"

  - id: delegation-lodging
    label: lodging for visiting officials
    check: rate
    bound: at most
    subject: visit
    severity: [medium, high]
    owners: [compliance_lead, controller]
    required: most that the policy allows for the visit's room nights
    observed: lodging cost paid for the visit
    facts:
      price: $170 to $360
      quantity: 8 to 42
    labels: {price: most that may be paid for a room night, quantity: room nights}
    requirement:
      in: hospitality/gifts_policy
      under: visits
      caption: Lodging
      say:
        - >-
          Lodging for a delegation may cost no more than {price} multiplied by the number of room nights used, taxes and hotel
          fees included.
        - >-
          The Company will pay up to {price} a room night, averaged over the whole visit and counting every tax and fee on the
          hotel's bill.
        - >-
          A visit's lodging allowance is {price} for each room night. The total paid to the hotel, with taxes, must stay within
          that allowance.
    evidence:
      in: hospitality/visit_report
      table:
        title: Hotel bills for hosted delegations
        rows: 12 to 16
        columns:
          Folio | Hotel folio | Bill no.: "{ref: FOL}"
          Visit | Delegation | Hosted visit: "{subject}"
          Came to see | Site toured | Host location: "{site}"
          Room nights | Room nights used | Total room nights: "{quantity}"
          Lodging paid | Hotel bill with taxes | Total lodging cost: "{amount}"
    consequence: "Lodging for the officials of {party} cost more than the policy treats as reasonable, which makes the visit harder to defend as a genuine business expense."
    action: "obtain the itemized hotel bill for the visitors from {party} and identify who approved it"

  - id: visit-preclearance
    label: advance request for officials' visit
    check: advance_notice
    subject: visit
    severity: [medium, high]
    owners: [audit_lead, accountant]
    required: last date on which the Compliance Office could receive the request
    observed: date the Compliance Office received it
    facts:
      period: 10 to 35 days or business days
    labels: {period: notice required of a visit, trigger: date the guests arrived}
    requirement:
      in: hospitality/gifts_policy
      under: visits
      caption: Advance Request
      say:
        - >-
          The host's written request, with the itinerary and the name of each guest, must reach the Compliance Office at least
          {period} before a delegation arrives.
        - >-
          No delegation may be hosted unless the Compliance Office has received a request for it {period} or more ahead of the day
          of arrival.
        - >-
          A host shall deliver the visit request to the Compliance Office no later than {period} before the Officials arrive,
          however the dates were chosen.
    evidence:
      in: hospitality/visit_thread
      say:
        - >-
          The request for the {subject} reached the Compliance Office on {event}, and the guests arrived on {trigger}.
        - >-
          For the {subject}, the arrival date was {trigger}. The Compliance Office received the host's form and itinerary on {event}.
        - >-
          The Compliance Office's portal received the request covering the {subject} on {event}. The officials got here on {trigger}.
    consequence: "The Compliance Office had less than the required time to learn whether the guests from {party} had a decision pending that affected the company."
    action: "reconstruct the itinerary of the visit from {party} and check it against pending tenders"

  - id: donation-limit
    label: charitable donation limit
    check: ceiling
    subject: donation
    severity: [high, critical]
    owners: [compliance_lead, cfo]
    required: largest donation allowed on the charity's annual budget
    observed: amount donated
    facts:
      share: 3% to 10% by 0.5%
      base: $240,000 to $980,000 by $1,000
    labels: {share: largest share of the charity's budget, base: charity's annual operating budget}
    requirement:
      in: hospitality/gifts_policy
      under: giving
      caption: Size of Donations
      say:
        - >-
          So that no charity comes to depend on the Company, a donation may not exceed {share} of the recipient's annual operating
          budget.
        - >-
          The most that the Company may give a charity is {share} of that charity's operating budget for the year.
        - >-
          Each donation is capped at {share} of the annual operating budget shown in the recipient's application, whoever has
          asked for it.
    evidence:
      in: hospitality/giving_minutes
      say:
        - >-
          The {subject} has been paid in the sum of {amount}. The recipient's application shows an annual operating budget of
          {base}.
        - >-
          Members noted the letter of thanks for the {subject}, which came to {amount}. That charity's operating budget for the
          year is {base}.
        - >-
          The {subject} was made in one payment of {amount}. The charity, whose annual operating budget is {base}, has promised a
          report on its use.
    consequence: "The gift to {party} is larger than the policy allows. A donation to an official's favored charity can be a bribe if it was meant to influence that official, which the excess alone does not show."
    action: "gather for counsel the records of who asked for the gift to {party} and of any official's connection with it"

  - id: sole-source-price
    label: sole-source price against estimate
    check: rate
    bound: at most
    subject: award
    severity: [medium, high]
    owners: [audit_lead, cfo]
    required: highest price that the policy allows on the independent estimate
    observed: price awarded
    facts:
      share: 4% to 15% by 1%
      price: $90,000 to $480,000 by $100
    labels: {price: independent cost estimate, share: margin allowed over the estimate}
    requirement:
      in: procurement/authority_policy
      under: buying
      caption: Sole-Source Price
      say:
        - >-
          A contract awarded without competition may be priced no more than {share} above the independent cost estimate prepared
          for it.
        - >-
          The price of a sole-source award may not exceed the independent estimate plus {share} of that estimate. At any higher
          price the work must be put out to bid.
        - >-
          Procurement may accept a sole-source price only up to a margin of {share} over the independent cost estimate.
    evidence:
      in: procurement/award_memo
      say:
        - >-
          The {subject} was made at a price of {amount}, on an independent estimate of {price}. The requester said that no other
          firm could start in time.
        - >-
          Finance's independent estimate for the {subject} was {price}, and the contract was signed at {amount}. The reason on
          file is the vendor's knowledge of the site.
        - >-
          We agreed to pay {amount} under the {subject}, which followed earlier work by the same firm. The independent cost
          estimate came to {price}.
    consequence: "{party} won work without competition at a price above the permitted margin, which leaves room for a kickback or an off-book fund."
    action: "recommend that the committee suspend payments to {party} and, at counsel's direction, test its price and ownership"

  - id: wire-approval
    label: approval of manual wire
    check: authority
    among: manager
    subject: wire
    severity: [high, critical]
    owners: [cfo, audit_lead]
    required: person whose approval the wire's amount calls for
    observed: person who approved it
    facts:
      threshold: $20,000 to $50,000
      threshold2: $90,000 to $200,000
    labels: {amount: amount of the wire}
    requirement:
      in: procurement/authority_policy
      under: paying
      caption: Manual Wires
      say:
        - >-
          A manual wire of {threshold} or less must be approved by {approver1}, a larger one of up to and including {threshold2}
          by {approver2}, and one above that by {approver3}. None of the three may approve in another's band.
        - >-
          Each manual wire has one proper approver, fixed by its amount. It is {approver1} through {threshold}, {approver2} above
          that figure and through {threshold2}, and {approver3} for anything higher.
        - >-
          Treasury shall release a manual wire only on the approval of {approver1} where it does not exceed {threshold}, of
          {approver2} where it exceeds that sum but not {threshold2}, or of {approver3} where it exceeds both. Each reviews the others'
          wires after release, so none may stand in for another.
    evidence:
      in: interviews/treasury_interview
      say:
        - >-
          The witness identified the request form for the {subject}, in the amount of {amount}, and recognized the approving
          signature as that of {approver}.
        - >-
          According to the bank portal's log, which the witness read with us, {approver} approved the {subject}. It was for
          {amount}.
        - >-
          The {subject} went out for {amount}. The witness recalled that {approver} gave the approval, and found the message that
          did so.
    consequence: "Money went to {party} without the approval that the policy requires. Whatever the payment was for, that is evidence of a gap in internal accounting controls or of their circumvention."
    action: "gather for counsel the support for the wire to {party} and the record of how it bypassed its proper approver"

  - id: petty-cash
    label: petty cash against vouchers
    check: reconciliation
    bound: at least
    subject: cash_fund
    severity: [medium, high]
    owners: [controller, audit_lead]
    required: year-end replenishment that the fund's vouchers must cover
    observed: total of its Receipted and Attested vouchers
    facts:
      stated: $700.00 to $2,800.00
    requirement:
      in: cash/replenishment_certificate
      say:
        - >-
          The year-end replenishment of the {subject} was {stated}, which its valid vouchers must cover in full.
        - >-
          Treasury paid {stated} to restore the {subject} at year end, on the holder's statement that vouchers for at least that
          sum were in the box.
        - >-
          For the {subject}, the holder claimed and received {stated} as the year-end replenishment.
    evidence:
      in: cash/voucher_listing
      table:
        title: "Vouchers submitted for the {last_year} year-end replenishment"
        rows: 40 to 52
        counts: [Receipted, Attested]
        ignores: [Void, Duplicate]
        columns:
          Voucher | Slip no. | Cash slip: "{serial: PC}"
          Fund | Cash box | Drawn from: "{subject}"
          Spent on | Purpose written | Particulars: "{cash_purpose}"
          Taken by | Cash handed to | Signed for by: "{runner}"
          Status | Support | Voucher status: "{status}"
          Amount | Cash paid | Voucher amount: "{amount}"
    consequence: "The cash paid to restore {person}'s fund does not agree with its vouchers, so the books do not accurately show how that cash was used."
    action: "count {person}'s fund without warning, at counsel's direction, and leave any questioning to counsel"

  - id: expense-receipts
    label: expense report against receipts
    check: reconciliation
    bound: at least
    subject: expense_report
    severity: [medium, high]
    owners: [controller, audit_lead]
    required: amount reimbursed, which the report's receipts must cover
    observed: total of its receipts marked Original or Card record
    facts:
      stated: $2,200.00 to $8,800.00
    requirement:
      in: cash/reimbursement_memo
      say:
        - >-
          We reimbursed {stated} on the {subject}. It covered a round of customer calls.
        - >-
          The {subject} was paid in full at {stated}, and its valid receipts should add up to no less.
        - >-
          Payroll deposited {stated} to settle the {subject}. No advance was outstanding against it.
    evidence:
      in: cash/receipt_listing
      table:
        title: Receipts attached to the sampled expense reports
        rows: 40 to 52
        counts: [Original, Card record]
        ignores: [Second copy, Personal]
        columns:
          Image | Scan no. | Attachment: "{serial: RC}"
          Report | Attached to | Expense report: "{subject}"
          Expense | Type of cost | Category: "{travel_cost}"
          Status | Kind of support | Classed as: "{status}"
          Amount | Receipt total | Amount shown: "{amount}"
    consequence: "What {person} was repaid does not agree with the receipts, and misstated expense reports are a familiar way to raise or hide cash for officials."
    action: "pull {person}'s other expense reports and refer the difference to counsel for an interview under an Upjohn warning"
