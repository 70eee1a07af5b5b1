# Building work, mortgages, taxes and title.
issues:
  - id: lien-waivers
    label: subcontractor lien waivers
    check: coverage
    among: subcontractor
    subject: building_contract
    severity: [high, critical]
    owners: [construction_lead, closing_manager]
    required: number of subcontractors whose lien waivers the contract requires
    observed: number of those subcontractors with an Unconditional or Final waiver under that contract
    labels: {roster: subcontractors that must waive their liens, member: subcontractors with a waiver on file}
    requirement:
      in: construction/construction_contract
      under: liens
      caption: Lien Waivers
      say:
        - >-
          For each payment Contractor shall furnish an unconditional or final lien waiver from every one of {roster}. A conditional
          waiver is not enough.
        - >-
          The principal subcontractors for the Work are {roster}. Owner must have an unconditional or final waiver from each,
          covering the latest payment.
        - >-
          Contractor has not accounted for a payment until {roster} have all waived their liens for it, unconditionally or finally.
    evidence:
      in: construction/lien_waiver_log
      table:
        title: Waivers on file for the latest payment under each contract
        rows: 46 to 60
        counts: [Unconditional, Final]
        ignores: [Conditional, Unsigned]
        columns:
          Waiver | Waiver no. | Scan ID: "{serial: LW}"
          Subcontractor | Lien claimant | Given by: "{member}"
          Prime contract | Job | Work under: "{subject}"
          Status | Waiver status | Form on file: "{status}"
          Received by | Came in by | Delivery: "{pick: Pay application packet | Email from subcontractor | Payment portal}"
    consequence: "A subcontractor of {party} that is unpaid and has not waived may still record a lien within the statutory time, and in some states the lien would rank from the start of the work. The title insurer is likely to take exception for it."
    action: "have the seller collect the missing waivers from {party} or fund a holdback with the title insurer"

  - id: retainage
    label: retainage withheld
    check: rate
    apply: share
    subject: building_contract
    severity: [medium, high]
    owners: [construction_lead, controller]
    required: exact retainage that the contract sets on the work completed to date
    observed: retainage being held
    facts:
      share: 2.5% to 5% by 0.25%
      price: $1,100,000 to $2,300,000
    labels: {price: value of the completed work, share: retainage rate}
    requirement:
      in: construction/construction_contract
      under: payment
      caption: Retainage
      say:
        - >-
          Until final completion Owner shall retain {share} of the value of the Work completed to date, and neither more nor less.
        - >-
          From each progress payment Owner shall hold back enough to keep the total retained at exactly {share} of all Work then
          completed. None of it is released before final completion.
        - >-
          Retainage is {share} of the cumulative value of completed Work. The rate does not step down as the Work advances, and
          Owner may not raise it.
    evidence:
      in: construction/payment_certificate
      say:
        - >-
          Work completed to date under the {subject} is valued at {price}, and the Owner holds {amount} as retainage.
        - >-
          On the {subject}, cumulative retainage stands at {amount} against completed work of {price}.
        - >-
          The latest application under the {subject} brings the work in place to {price} and the total held back to {amount}.
    consequence: "The sum held from {party} is not what the contract sets. The buyer takes over the contract, and with it either thin security or a claim for wrongful withholding."
    action: "adjust the retainage on {party}'s next application and correct the closing credit"

  - id: change-order-authority
    label: change order approval
    check: authority
    among: signatory
    subject: change_order
    severity: [medium, high]
    owners: [construction_lead, cfo]
    required: person whose approval the change order's amount calls for
    observed: person who approved it
    facts:
      threshold: $15,000 to $40,000
      threshold2: $75,000 to $160,000
    labels: {amount: amount of the change order}
    requirement:
      in: management/change_order_policy
      under: approval
      caption: Who Approves
      say:
        - >-
          A change order of {threshold} or less is approved by {approver1}, one above that but not above {threshold2} by
          {approver2}, and any larger one by {approver3}. Each of them signs only within that band.
        - >-
          Each change order has a single approver, fixed by its amount. That person is {approver1} up to and including {threshold},
          then {approver2} up to and including {threshold2}, and beyond that {approver3}. No one else's signature approves it.
        - >-
          Only {approver3} may approve a change order for more than {threshold2}. Only {approver2} may approve one for more than
          {threshold} that does not exceed that figure, and only {approver1} may approve the rest.
    evidence:
      in: management/change_order_log
      table:
        title: Change orders on trade contracts held directly by the owner
        rows: 16 to 22
        columns:
          Log no. | CO no. | Entry: "{serial: CO}"
          Change order | Issued as | Instrument: "{subject}"
          Cause | Reason | Arising from: "{change_cause}"
          Amount | Added cost | Price of change: "{amount}"
          Approved by | Signed by | Approver: "{approver}"
    consequence: "The change was not approved as the owner's policy requires, so {party}'s extra may be disputed and end as a lien on the property."
    action: "have the proper approver ratify or reject {party}'s change order before the closing"

  - id: work-before-permit
    label: start of work under building permit
    check: order_of_events
    subject: permitted_work
    severity: [medium, high]
    owners: [construction_lead, facilities_lead]
    required: earliest permitted date for work to begin, which is the day the permit was issued
    observed: date work began on site
    requirement:
      in: permits/building_permit
      say:
        - >-
          This permit is issued on {approved}. No part of the work, including demolition, may begin before that day.
        - >-
          The Building Official issues this permit on {approved}, and it authorizes only work that starts on or after that date.
        - >-
          Work may commence on {approved}, the date of issuance, and no sooner. Filing an application or paying a fee gave no right
          to start.
    evidence:
      in: permits/field_thread
      say:
        - >-
          The daily log for the {subject} shows the first work on site on {event}.
        - >-
          On the {subject}, the crew started work on {event}. Nothing was touched before that.
        - >-
          Day one of the {subject} was {event}, going by the foreman's sheet and our own photographs.
    consequence: "Work began without a permit. The building department may charge an investigation fee, order the work opened up and withhold its final approval."
    action: "disclose the early start of the {subject} to the building department and obtain its written clearance"

  - id: debt-service-coverage
    label: debt service coverage
    check: ratio
    bound: at least
    subject: loan
    severity: [high, critical]
    owners: [treasurer, cfo]
    required: lowest permitted ratio of net operating income to debt service
    observed: that ratio for the twelve months to the latest quarter end
    facts:
      limit: 1.10x to 1.75x by 0.01x
      denominator: $1,750,000 to $2,150,000
    labels: {numerator: twelve months' net operating income, denominator: twelve months' debt service}
    requirement:
      in: financing/loan_agreement
      under: covenants
      caption: Debt Service Coverage
      say:
        - >-
          At each quarter end, Net Operating Income for the preceding twelve months, divided by Debt Service for the same months,
          must be at least {limit}.
        - >-
          Borrower shall maintain a ratio of trailing twelve-month Net Operating Income to Debt Service of not less than {limit},
          tested on the last day of every quarter.
        - >-
          Lender may sweep the rents, and need not allow an assumption, if a quarter closes with the last twelve months' Net
          Operating Income covering that period's Debt Service by less than {limit}.
    evidence:
      in: financing/borrower_certificate
      say:
        - >-
          The property that secures the {subject} produced Net Operating Income of {numerator} in the test period. Debt Service was
          {denominator}.
        - >-
          Under the {subject}, Debt Service for the twelve months came to {denominator} and Net Operating Income to {numerator}.
        - >-
          For the {subject}, Borrower reports {numerator} of Net Operating Income against {denominator} of principal and interest
          for the same twelve months.
    consequence: "The loan fails its coverage test, so {party} may trap the rents and refuse the assumption on which the buyer's financing depends."
    action: "obtain {party}'s written waiver of the failed test or agree on a paydown at the seller's cost"

  - id: tax-appeal-filing
    label: filing of tax appeal
    check: deadline
    subject: tax_appeal
    severity: [medium, high]
    owners: [cfo, controller]
    required: last date for filing the appeal under the consultant's agreement
    observed: date it was filed
    facts:
      period: 14 to 30 days
    labels: {period: time allowed for an appeal, trigger: date of the notice of value}
    requirement:
      in: management/tax_agreement
      caption: Time to File
      say:
        - >-
          Consultant shall file each appeal within {period} after the date printed on the assessor's notice of value, even if the
          law would allow longer.
        - >-
          Every appeal must be on file with the reviewing body no later than {period} following the date of the notice of value. The
          day on which Owner received the notice does not matter.
        - >-
          Counting from the date that a notice of value bears, Consultant has {period} to file the appeal. Informal talks with the
          assessor do not extend that time.
    evidence:
      in: management/appeal_docket
      table:
        title: Pending appeals of assessed value
        rows: 5 to 6
        columns:
          Petition | Docket no. | Case: "{ref: PT}"
          Appeal | Proceeding | Matter: "{subject}"
          Notice of value dated | Date of assessor's notice | Notice date: "{trigger}"
          Filed | Appeal filed on | Filing date: "{event}"
          Ground | Basis | Contention: "{pick: Vacancy understated | Capitalization rate too low | Unequal assessment | Expenses understated}"
          Reduction sought | Value in dispute | Overassessment claimed: "{money: $600,000 to $3,400,000 by $10,000}"
    consequence: "The appeal was filed later than the consultant's agreement requires. If it is also untimely with the reviewing body, the tax saving that the buyer has underwritten is lost."
    action: "confirm with the reviewing body that the {subject} stands and reserve the claim against the consultant"

  - id: title-objection
    label: title objection notice
    check: deadline
    subject: commitment
    severity: [high, critical]
    owners: [closing_manager, deal_lead]
    required: last permitted date for the seller to receive the buyer's objections
    observed: date the seller received them
    after: signing
    facts:
      period: 7 to 20 days or business days
    labels: {period: time allowed for title objections, trigger: date the commitment was delivered}
    requirement:
      in: transaction/purchase_agreement
      under: title
      caption: Title Objections
      say:
        - >-
          Buyer's objections to a Commitment must reach Seller within {period} after Buyer receives that Commitment. Any matter not
          objected to by then is a Permitted Exception.
        - >-
          For each Property, Buyer has {period} from its receipt of the Commitment to put written objections in Seller's hands, and
          is taken to accept whatever it does not raise in that time.
        - >-
          Seller may disregard a title objection that it receives more than {period} after the day on which the Commitment concerned
          was delivered to Buyer.
    evidence:
      in: title/title_letter
      say:
        - >-
          We delivered the {subject} to Buyer on {trigger}. Seller received Buyer's objections to it on {event}.
        - >-
          Buyer's objection notice on the {subject} reached Seller on {event}, Buyer having acknowledged receipt of that commitment
          on {trigger}.
        - >-
          Our file shows that Buyer received the {subject} on {trigger} and that Seller signed for the objection letter on {event}.
    consequence: "The objections came too late, so the seller may treat those matters as permitted exceptions and convey subject to them. It must still discharge the monetary liens that the purchase agreement covers whether or not the buyer objects."
    action: "obtain the seller's written agreement to treat the objections to the {subject} as timely"

  - id: easement-term
    label: temporary easement term
    check: term_in_force
    subject: easement
    severity: [medium, high]
    owners: [gc, property_manager]
    required: last day of the easement's term
    observed: date the easement area was last used
    facts:
      period: 12 to 30 months
    labels: {period: term of the easement, start: first day of the easement}
    requirement:
      in: title/easement
      caption: Duration
      say:
        - >-
          The Easement begins on {start} and lasts for {period}. It then ends automatically, whether or not Grantee's work is finished.
        - >-
          Grantee may use the Easement Area only during a term of {period} whose first day is {start}. Any later entry is a
          trespass.
        - >-
          This grant is for {period}, commencing on {start}, and is not prolonged by weather, by delay or by Grantor's failure to
          object.
    evidence:
      in: title/site_rights_memo
      under: easements
      say:
        - >-
          Our crews last used the strip covered by the {subject} on {event}, when they took out the fencing.
        - >-
          The gate log for the {subject} ends on {event}, with a truck sent to collect the ground mats.
        - >-
          Equipment last crossed the neighbor's land under the {subject} on {event}, and no one has been on it for us since.
    consequence: "The owner went on using {party}'s land after the easement ended, and faces a trespass claim unless {party} permitted the use. The claim lies against the seller, but a dispute with the neighbor would outlast the sale."
    action: "obtain {party}'s release for the use after expiration, on a form that counsel has prepared"

  - id: license-term
    label: rooftop license term
    check: term_in_force
    subject: license
    severity: [low, medium]
    owners: [property_manager, controller]
    required: last day of the license's term
    observed: last day on which the licensee's equipment was on the roof
    facts:
      period: 24 to 48 months
    labels: {period: term of the license, start: first day of the license}
    requirement:
      in: title/rooftop_license
      caption: Term
      say:
        - >-
          This License runs for {period} beginning on {start} and does not renew. The Equipment may not remain on the roof after the
          last day of that term.
        - >-
          Licensee may keep the Equipment on the roof for a single term of {period}, with {start} as its first day. No extra time is
          allowed for removal.
        - >-
          The term starts on {start} and continues for {period}. Licensee must have the Equipment off the building by the time it
          ends.
    evidence:
      in: title/site_rights_memo
      under: roofs
      say:
        - >-
          The antennas installed under the {subject} stayed up until {event}, when a crane took down the last of them.
        - >-
          Everything belonging to the carrier under the {subject} came off the roof on {event}, in one day's work.
        - >-
          Our engineer watched the final cabinet under the {subject} leave the roof on {event}.
    consequence: "{party} held over after its license ended. Holdover fees are uncollected, and its indemnity may not reach roof damage done in that time."
    action: "bill {party} for the holdover and obtain its acknowledgment that it has no further right in the roof"
