# What the case costs, who bears it, and the claims that hang on it.
issues:
  - id: hosting-charge
    label: hosting charge
    check: rate
    apply: discount
    bound: at most
    subject: workspace
    severity: [low, medium]
    owners: [house_counsel, support_lead]
    required: highest hosting charge allowed for the month at the discounted rate
    observed: hosting charge invoiced
    facts:
      price: $6.00 to $16.00
      share: 5% to 25% by 2.5%
      quantity: 90 to 850
    labels: {price: list price of a gigabyte, share: discount on the list price, quantity: gigabytes stored}
    requirement:
      in: costs/work_order
      under: charges
      caption: Hosting
      say:
        - >-
          Monthly hosting may be charged on each gigabyte stored at no more than the list price of {price} less a discount of {share}.
        - >-
          Provider shall take at least {share} off its list rate of {price} per gigabyte, and bill no more than the reduced rate
          each month on the volume hosted.
        - >-
          The highest rate for one gigabyte for one month is {price}, reduced by {share}. The hosting charge may not exceed that
          net rate times the gigabytes in the Workspace, and Provider shall pass on any saving from moving idle data to cheaper
          storage.
    evidence:
      in: costs/hosting_invoice
      table:
        title: Hosting for the month
        rows: 8 to 10
        columns:
          Line | Charge no. | Billing line: "{serial: HL}"
          Workspace | Database | Hosted area: "{subject}"
          Data center | Region | Hosted in: "{pick: East | Central | West}"
          Gigabytes stored | Volume in GB | GB hosted: "{quantity}"
          Hosting charge | Amount invoiced | Charge for the month: "{amount}"
    consequence: "The {subject} is being billed above the agreed rate, and the overcharge will recur each month until trial."
    action: "have {vendor} rebill the {subject} and check its earlier invoices"

  - id: project-hours
    label: vendor's project management hours
    check: ceiling
    subject: workspace
    severity: [low, medium]
    owners: [support_lead, house_counsel]
    required: most project management hours that may be charged
    observed: total of Invoiced and Paid project management hours
    facts:
      limit: 120 to 420 by 10
    requirement:
      in: costs/work_order
      under: charges
      caption: Project Management Cap
      say:
        - >-
          Provider may charge no more than {limit} hours of project management over the life of this Work Order. Time that is written
          off or given free does not count.
        - >-
          Project management invoiced for the Workspace, whether or not yet paid, is capped at {limit} hours in all.
        - >-
          Client will be billed for up to {limit} hours of project management on the Workspace from start to finish. Provider bears
          any more itself.
    evidence:
      in: costs/project_hours
      table:
        title: Project management time to date
        rows: 42 to 54
        counts: [Invoiced, Paid]
        ignores: [Written off, No charge]
        columns:
          Ticket | Task no. | Service request: "{serial: PM}"
          Closed | Date closed | Completed on: "{day}"
          Workspace | Database | Worked in: "{subject}"
          Task | Description | Work done: "{vendor_task}"
          Billing status | Status | Treatment: "{status}"
          Hours | Time spent in hours | Hours recorded: "{amount}"
    consequence: "{vendor} has charged for hours on the {subject} that it agreed to bear itself."
    action: "obtain a credit from {vendor} for the excess hours on the {subject}"

  - id: cost-sharing
    label: share of restoration cost
    check: rate
    apply: share
    bound: at most
    subject: restoration
    severity: [medium, high]
    owners: [controller, house_counsel]
    required: most of the restoration cost that the order allows to be billed to the opposing party
    observed: amount billed to the opposing party
    facts:
      share: 20% to 65% by 5%
      price: $36,000 to $190,000
    labels: {price: total cost of the work, share: opponent's largest share}
    requirement:
      in: orders/cost_order
      caption: Allocation
      say:
        - >-
          {opponent} shall bear no more than {share} of the cost of the {subject}, and {company} the rest.
        - >-
          When the {subject} is finished, {company} may bill {opponent} for up to {share} of what it cost.
        - >-
          The Court caps at {share} the part of the expense of the {subject} that may be shifted to {opponent} as the party that
          asked for it.
    evidence:
      in: costs/cost_share_thread
      say:
        - >-
          The {subject} cost {price} in all. We billed {opponent} for {amount}.
        - >-
          Our invoice to the other side for the {subject} was {amount}, on a final cost of {price}.
        - >-
          We paid {price} to have the {subject} done and have charged {amount} of that to {opponent}.
    consequence: "The company has billed {opponent} more for the {subject} than the Court allowed, which invites a motion and costs it credit with the judge."
    action: "prepare a corrected invoice for the {subject} for counsel of record to send to {opposing_firm}"

  - id: phase-budget
    label: outside counsel's phase budget
    check: ceiling
    subject: phase
    severity: [low, medium]
    owners: [house_counsel, partner]
    required: most that counsel may bill for the phase
    observed: fees billed for the phase
    after: scheduling
    facts:
      share: 105% to 125% by 2.5%
      base: $45,000 to $260,000 by $500
    labels: {share: cap as a share of the budget, base: approved budget}
    requirement:
      in: settlement/litigation_policy
      under: counsel
      caption: Budget Overruns
      say:
        - >-
          Outside counsel's fees for a phase may not exceed {share} of the amount approved for that phase. A saving on one phase
          cannot be applied to another.
        - >-
          A firm may bill up to {share} of a phase's approved budget, and must write off whatever lies beyond.
        - >-
          Fees billed on each phase of a case are capped at {share} of the budget that Legal approved for it.
    evidence:
      in: costs/case_budget
      table:
        title: Fees by phase
        rows: 11 to 14
        columns:
          Task code | Billing code | Phase no.: "{serial: PH}"
          Budget line | Phase | Budget: "{subject}"
          Approved amount | Approved by Legal | Budget approved: "{base}"
          Fees billed | Billed to date | Counsel's fees to date: "{amount}"
          Responsible attorney | Phase lead | Managed by: "{signing_attorney}"
    consequence: "Fees under the {subject} have passed the cap in the company's policy, and the excess is not payable. They are this firm's own fees, so our interest is opposed to the company's on this item and it should check the figure for itself."
    action: "have the excess under the {subject} credited to the client"

  - id: settlement-authority
    label: settlement authority
    check: authority
    among: officer
    subject: settlement
    severity: [medium, high]
    owners: [gc, cfo]
    required: person whose approval the settlement amount calls for
    observed: person who approved it
    after: scheduling
    facts:
      threshold: $40,000 to $100,000
      threshold2: $175,000 to $400,000
    labels: {amount: amount of the settlement}
    requirement:
      in: settlement/litigation_policy
      under: settlement
      caption: Authority to Settle
      say:
        - >-
          A settlement with a customer must be approved by {approver1} if the Company will pay {threshold} or less, by {approver2} if
          it will pay more but not above {threshold2}, and by {approver3} if it will pay more still. None may act for another.
        - >-
          Each customer settlement has one approver, fixed by its amount. That person is {approver1} up to and including {threshold},
          then {approver2} up to and including {threshold2}, and {approver3} for anything larger.
        - >-
          Authority to settle a customer's claim rests with {approver1} for sums not over {threshold}, with {approver2} for larger
          sums not over {threshold2}, and with {approver3} beyond that. Each was chosen as having no part in the disputed events, and no one else may exercise that authority.
    evidence:
      in: settlement/committee_minutes
      say:
        - >-
          The {subject} was concluded for {amount} on the approval of {approver}.
        - >-
          The Committee was told that {approver} approved the {subject}, under which the Company pays {amount} for a full release.
        - >-
          A payment of {amount} ended the claim covered by the {subject}. The authority form was signed by {approver}.
    consequence: "The settlement with {party} lacked the approval that company policy requires, though it probably binds the company through apparent authority. {opponent} may use the lapse to dispute that the payment was reasonable."
    action: "put the {subject} before the proper approver for ratification"

  - id: tolling-period
    label: claim brought within tolling period
    check: term_in_force
    subject: tolling
    severity: [high, critical]
    owners: [gc, partner]
    required: last day of the tolling period
    observed: date the demand for arbitration was filed
    after: answer_date
    facts:
      period: 8 to 14 months
    labels: {period: length of the tolling period, start: first day of the tolling period}
    requirement:
      in: settlement/tolling_agreement
      under: tolling
      caption: Tolling Period
      say:
        - >-
          The Tolling Period begins on {start} and lasts for a term of {period}. Supplier will raise no Time Defense to a demand for
          arbitration filed during it.
        - >-
          Supplier gives up its Time Defenses only as to a demand for arbitration filed within the Tolling Period, a term of {period}
          whose first day is {start}.
        - >-
          Every Time Defense is suspended for a term of {period} commencing on {start} (the "Tolling Period"), and revives in full
          unless the Company files its demand for arbitration within that term.
    evidence:
      in: settlement/recovery_memo
      say:
        - >-
          We filed our demand for arbitration of the claims preserved by the {subject} on {event}.
        - >-
          Talks under the {subject} produced no offer worth taking, and the demand for arbitration was filed on {event}.
        - >-
          The administrator's receipt shows {event} as the filing date of our demand on the claims covered by the {subject}.
    consequence: "The demand was filed after the tolling period ended, so {party} may plead that the claims are time-barred, a defense that it must raise and can waive. Any lawyer who had charge of the date, in the company or at this firm, has a personal interest in the outcome, and the company should consider independent advice."
    action: "seek {party}'s written waiver of the time bar, through its counsel if it has one, and have the defense independently assessed"
