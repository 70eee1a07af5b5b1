# The principal leases, the early termination options and the estoppels that the sale depends on.
issues:
  - id: rent-escalation
    label: base rent escalation
    check: rate
    subject: lease
    severity: [medium, high]
    owners: [controller, lease_admin]
    required: exact annual base rent to be billed under the lease after the anniversaries that have passed
    observed: annual base rent being billed
    facts:
      price: $16.00 to $36.00 by $0.25
      share: 2% to 4% by 0.25%
      steps: 4 to 6
      quantity: 12,000 to 44,000 by 10
    labels: {price: first yearly rent for a square foot, share: yearly rent increase, steps: anniversaries passed, quantity: agreed area in square feet}
    requirement:
      in: leases/lease
      under: rent
      caption: Base Rent
      say:
        - >-
          Annual Base Rent is computed on {quantity} rentable square feet. The rate per square foot is {price} for the first lease
          year and rises on each anniversary of the Commencement Date by {share} of the rate then in effect, rounded to the cent.
        - >-
          Tenant shall pay Base Rent on an agreed area of {quantity} square feet, at a yearly rate that began at {price} a foot.
          That rate compounds at {share} on every anniversary of the Commencement Date and is rounded to the cent each time.
        - >-
          Each anniversary of the Commencement Date adds {share} to the preceding year's rate per square foot, to the nearest cent,
          starting from {price} in the first lease year. A year's Base Rent is the current rate multiplied by {quantity} square
          feet.
    evidence:
      in: rents/billing_register
      table:
        title: Base rent now being billed, annualized
        rows: 18 to 24
        columns:
          Charge code | Recurring charge | Billing ID: "{serial: RB}"
          Lease | Billed under | Tenancy: "{subject}"
          Anniversaries passed | Lease years completed | Anniversaries to date: "{steps}"
          Annual base rent billed | Annualized base rent | Current base rent per year: "{amount}"
          Pays by | Remittance | Collected by: "{pick: ACH | Wire | Lockbox | Tenant portal}"
    consequence: "{party} is not being billed the rent that its lease sets, so the income on which the portfolio was priced is misstated. An overcharge must be refunded, and a claim for arrears may meet a defense of waiver or limitations."
    action: "rebill {party} at the lease rate and carry the difference into the closing prorations"

  - id: cam-true-up
    label: operating expense true-up
    check: rate
    apply: share
    bound: at most
    subject: lease
    severity: [medium, high]
    owners: [property_accountant, controller]
    required: most that the lease allows the tenant to be charged for last calendar year's operating expenses
    observed: amount charged to the tenant for that year after the true-up
    facts:
      share: 10% to 30% by 0.25%
      price: $600,000 to $1,500,000
    labels: {price: year's operating expenses, share: tenant's largest share}
    requirement:
      in: leases/lease
      under: expenses
      caption: Tenant's Share
      say:
        - >-
          Landlord may recover from Tenant up to {share} of the Operating Expenses for each calendar year, counting the monthly
          estimates and the year-end adjustment together. No administrative markup may be added.
        - >-
          When a calendar year is reconciled, the total charged to Tenant for it may not exceed {share} of that year's Operating
          Expenses, whether or not the Building was fully leased.
        - >-
          Tenant shall pay its part of each year's Operating Expenses as Landlord allocates them, but never more than {share} of the
          whole, even if the Building is remeasured. Landlord shall refund anything collected above that share.
    evidence:
      in: operating_expenses/true_up_schedule
      table:
        title: "Year-end true-up of principal tenants, calendar year {last_year}"
        rows: 16 to 22
        columns:
          Statement | Statement no. | True-up reference: "{serial: TU}"
          Lease | Reconciled under | Tenancy: "{subject}"
          Operating Expenses as the lease defines them | Building expenses after lease exclusions | Operating Expenses for the year: "{price}"
          Total charged after true-up | Estimates plus adjustment | Final charge for the year: "{amount}"
          Sent by | Delivery | Issued through: "{pick: Tenant portal | Email | Certified mail}"
    consequence: "{party} was charged more than its share. The buyer would inherit the tenant's claim to a refund, and recoveries in the underwriting are overstated."
    action: "send {party} a corrected expense statement and refund the overcharge before the closing"

  - id: security-deposit
    label: security deposit held
    check: reconciliation
    subject: lease
    severity: [medium, high]
    owners: [controller, closing_manager]
    required: exact security deposit that the landlord must hold under the lease
    observed: total of the ledger's On deposit and In escrow entries for the lease
    facts:
      stated: $45,000 to $190,000 by $50
    requirement:
      in: leases/lease
      under: security
      caption: Security Deposit
      say:
        - >-
          Landlord acknowledges a cash security deposit of {stated} and shall keep that exact sum, on deposit or in escrow, until
          this Lease ends. It must be handed over to any purchaser of the Building.
        - >-
          The security that Landlord holds for Tenant's performance totals {stated} in cash, counting funds on deposit and funds in
          escrow. Landlord may hold neither more nor less, and owes no interest on it.
        - >-
          Tenant's cash security under this Lease is {stated} in all. Landlord may divide it between a deposit account and an
          escrow, but the two together must always equal that sum.
    evidence:
      in: rents/deposit_ledger
      table:
        title: Security deposit receipts and their present status
        rows: 44 to 56
        counts: [On deposit, In escrow]
        ignores: [Refunded, Check returned]
        columns:
          Receipt | Deposit slip | Entry: "{serial: SD}"
          Lease | Security for | Held under: "{subject}"
          Received as | Tender | Form of payment: "{pick: Check by mail | Check by hand | Lockbox check}"
          Status | Present status | Disposition: "{status}"
          Amount | Sum received | Receipt amount: "{amount}"
    consequence: "The ledger does not agree with {party}'s lease. The closing credit for deposits would be wrong, and the buyer must answer to the tenant for the true sum."
    action: "trace {party}'s deposit and have the credit on the settlement statement corrected"

  - id: improvement-allowance
    label: tenant improvement allowance
    check: ceiling
    subject: lease
    severity: [low, medium]
    owners: [construction_lead, property_accountant]
    required: most that the lease allows to be drawn on the allowance
    observed: total of Funded and Rent credit draws
    facts:
      limit: $180,000 to $720,000
    requirement:
      in: leases/lease
      under: premises
      caption: Improvement Allowance
      say:
        - >-
          Tenant shall not draw more than {limit} from Landlord toward its remodeling of the Premises. Draws funded in cash and draws
          taken as a rent credit both count against that sum.
        - >-
          Tenant shall keep its draws for new improvements, by payment or by credit against rent, to {limit} or less
          in total. Tenant bears every cost above that.
        - >-
          All that Landlord funds or credits for Tenant's improvements may not exceed {limit} in the aggregate. A request that is
          denied or withdrawn uses none of the allowance.
    evidence:
      in: construction/allowance_ledger
      table:
        title: Every draw request under the improvement allowances
        rows: 38 to 50
        counts: [Funded, Rent credit]
        ignores: [Denied, Withdrawn]
        columns:
          Draw | Request no. | Requisition: "{serial: TI}"
          Requested | Request date | Submitted: "{day}"
          Lease | Allowance under | Drawn against: "{subject}"
          Work | Cost category | For: "{fit_out_work}"
          Status | Outcome | Treatment: "{status}"
          Amount | Draw amount | Sum requested: "{amount}"
    consequence: "{party} has drawn more than its allowance. The excess is a disputed receivable that the buyer should not be asked to pay for."
    action: "recover the overdraw from {party} or confirm that the seller alone bears it"

  - id: first-offer-notice
    label: right of first offer
    check: advance_notice
    waivable: false
    subject: lease
    severity: [high, critical]
    owners: [leasing_lead, gc]
    required: last date on which the tenant could receive the offer of the adjoining space
    observed: date the tenant received it
    facts:
      period: 10 to 40 days or business days
    labels: {period: time for which the offer must stand, trigger: date the other lease was signed}
    requirement:
      in: leases/lease
      under: premises
      caption: Right of First Offer
      say:
        - >-
          Landlord shall not lease Adjoining Space to anyone else unless Tenant has received a written offer of that space at least
          {period} before the other lease is signed.
        - >-
          Tenant has the first opportunity to take any Adjoining Space. Landlord's written offer must reach Tenant no later than
          {period} before the day on which Landlord signs a lease of it with a third party.
        - >-
          Before leasing Adjoining Space to another, Landlord must put its asking terms in Tenant's hands {period} or more ahead of
          signing. Tenant's silence does not shorten that time.
    evidence:
      in: options/offer_letter
      say:
        - >-
          The tenant under the {subject} received our offer of the adjoining suite on {event}. We signed a lease of that suite with
          another company on {trigger}.
        - >-
          The space next to the premises under the {subject} went to a newcomer under a lease signed on {trigger}. The courier's
          receipt for our first-offer letter to the existing tenant is dated {event}.
        - >-
          On {event} our asking terms for the adjoining space were handed to {contact}, for the tenant under the {subject}. No
          answer came, and the third-party lease was signed on {trigger}.
    consequence: "The adjoining space was leased before {party} had its full time to consider it. The tenant may claim damages, and perhaps the space itself if the newer tenant had notice of its right."
    action: "obtain {party}'s written release of its first-offer right in the adjoining space"

  - id: estoppel-return
    label: time to return estoppel certificate
    check: deadline
    subject: lease
    severity: [low, medium]
    owners: [lease_admin, closing_manager]
    required: last permitted date for the landlord to receive the signed certificate
    observed: date the landlord received it
    after: signing
    facts:
      period: 7 to 20 business days
    labels: {period: time allowed to return the certificate, trigger: date the tenant received the form}
    requirement:
      in: leases/lease
      under: transfer
      caption: Estoppel Certificates
      say:
        - >-
          Within {period} after receiving Landlord's request, Tenant shall put in Landlord's hands a signed certificate of the state
          of this Lease, on which a purchaser or lender may rely.
        - >-
          Tenant's signed estoppel certificate must reach Landlord no later than {period} after the day on which Tenant receives the
          form. Delay is a default without further notice.
        - >-
          Once a request for an estoppel certificate is delivered to Tenant, Tenant has {period} in which to sign it and get it back
          to Landlord. It is returned only when Landlord receives it.
    evidence:
      in: estoppels/estoppel_thread
      say:
        - >-
          Our request under the {subject} was delivered to the tenant on {trigger}, and the signed certificate reached us on
          {event}.
        - >-
          For the {subject}, I stamped the signed estoppel in on {event}. The tenant had signed for the blank form on {trigger}.
        - >-
          The form for the {subject} was handed to {contact} on {trigger}. We got it back, signed, on {event}.
    consequence: "{party} returned its certificate late, a breach that delivery has for practical purposes cured, and the buyer may still rely on the certificate. The delay qualifies the seller's statement about tenant defaults, and may point to a dispute."
    action: "have the seller ask {party} why its certificate was late and note the delay on the closing bring-down"

  - id: guarantor-name
    label: name of lease guarantor
    check: name_of_record
    subject: lease
    severity: [high, critical]
    owners: [gc, closing_manager]
    required: guarantor that the lease names
    observed: entity that signed the guarantor's confirmation
    requirement:
      in: leases/lease
      under: security
      caption: Guaranty
      say:
        - >-
          Landlord makes this Lease in reliance on the separate guaranty that {name} has signed. On request, Tenant shall have that
          same entity confirm its guaranty to a purchaser of the Building.
        - >-
          Tenant has delivered a separate guaranty of its obligations, signed by {name} (the "Guarantor"). A confirmation of the
          guaranty is sufficient only if signed in the Guarantor's exact legal name.
        - >-
          On a sale or financing, Tenant shall deliver a confirmation signed by {name} as guarantor of this Lease. No parent,
          subsidiary or other affiliate may sign in its place.
    evidence:
      in: estoppels/guarantor_letter
      say:
        - >-
          The confirmation for the {subject} is signed in the name of {used} and is notarized.
        - >-
          For the {subject}, an officer of {used} signed the confirmation on that company's behalf.
        - >-
          The company that signed the confirmation for the {subject} is {used} and no other joined in it.
    consequence: "The entity that signed is not the guarantor of {party}'s lease, so the real guarantor has confirmed nothing and keeps any defense, including one based on an amendment to which it did not consent. The form went out with the name blank at this firm's request, so the buyer should consider independent advice if any loss results."
    action: "see that the seller obtains a confirmation, covering every amendment, from the guarantor that the {subject} names"

  - id: termination-notice
    label: early termination notice
    check: advance_notice
    subject: termination
    severity: [high, critical]
    owners: [leasing_lead, deal_lead]
    required: last date on which the landlord could receive the termination notice
    observed: date the landlord received it
    facts:
      period: 4 to 12 months
    labels: {period: notice required of early termination, trigger: termination date}
    requirement:
      in: options/termination_agreement
      caption: Notice of Exercise
      say:
        - >-
          Tenant may exercise the Option only by a written notice that Landlord receives at least {period} before the Termination
          Date. A later notice is of no effect.
        - >-
          An election to terminate must reach Landlord in writing no later than {period} ahead of the Termination Date that it
          names. Time is of the essence.
        - >-
          The Lease does not end early unless Landlord has Tenant's written election in hand {period} or more before the Termination
          Date.
    evidence:
      in: options/termination_memo
      under: notices
      say:
        - >-
          Notice exercising the {subject} reached us on {event}. It names {trigger} as the Termination Date.
        - >-
          The tenant chose a Termination Date of {trigger} under the {subject}, in a letter that our front desk signed for on
          {event}.
        - >-
          We received the election under the {subject} by courier on {event}, for a termination effective {trigger}.
    consequence: "The notice was too late to end {party}'s lease on the date named, unless the landlord has waived the delay, as by keeping the fee without objection. Treating it as good gives away rent that would belong to the buyer."
    action: "have the seller reserve the landlord's rights in writing against {party} and put the late notice to the buyer for decision"

  - id: termination-fee
    label: early termination fee
    check: rate
    bound: at least
    subject: termination
    severity: [medium, high]
    owners: [controller, leasing_lead]
    required: least that the tenant had to pay as the fee for the area given up
    observed: fee that the tenant paid
    facts:
      price: $9.00 to $28.00 by $0.25
      quantity: 4,000 to 19,000
    labels: {price: fee for a rentable square foot, quantity: rentable square feet surrendered}
    requirement:
      in: options/termination_agreement
      caption: Termination Fee
      say:
        - >-
          With its notice Tenant shall pay a fee of not less than {price} for each rentable square foot that it gives up. The fee
          stands in place of Landlord's unamortized commissions and improvement costs.
        - >-
          The Option is not validly exercised unless Tenant pays at least {price} a rentable square foot of the space surrendered,
          in one sum that is not credited against rent.
        - >-
          Tenant's termination payment must come to no less than {price} multiplied by the rentable area that it vacates, in square
          feet. Accepting a smaller sum does not waive the balance.
    evidence:
      in: options/termination_memo
      under: fees
      say:
        - >-
          Under the {subject}, the space given up measures {quantity} rentable square feet and the tenant wired a fee of {amount}.
        - >-
          We banked {amount} as the fee for the {subject}, which was exercised as to {quantity} rentable square feet.
        - >-
          The check that came with the exercise of the {subject} was for {amount}, and the area surrendered is {quantity} rentable
          square feet.
    consequence: "{party} paid less than its option requires. The fee is credited to the buyer at the closing, so the credit would be short."
    action: "collect the shortfall from {party} and correct the buyer's credit for the fee"

  - id: required-estoppels
    label: required tenant estoppels
    check: coverage
    among: tenant
    subject: estoppel_package
    severity: [high, critical]
    owners: [closing_manager, lease_admin]
    required: number of tenants whose certificates the purchase agreement requires
    observed: number of those tenants with an Executed or E-signed certificate
    labels: {roster: tenants whose certificates are required, member: tenants with a certificate on file}
    requirement:
      in: transaction/purchase_agreement
      under: estoppels
      caption: Required Estoppels
      say:
        - >-
          Buyer need not close unless the {subject} holds a signed certificate from each of {roster}.
        - >-
          Seller shall deliver the {subject}, which is complete only when it includes certificates signed by {roster}. A certificate
          from another tenant is no substitute.
        - >-
          The tenants whose signed certificates must be in the {subject} are {roster}. Seller may not certify in place of any of
          them.
    evidence:
      in: estoppels/estoppel_tracker
      table:
        title: Certificates logged for delivery to the buyer
        rows: 6 to 24
        counts: [Executed, E-signed]
        ignores: [Draft only, Returned unsigned]
        columns:
          Log no. | Tab | Certificate: "{serial: EC}"
          Tenant | Certifying tenant | From: "{member}"
          Filed in | Delivery set | Part of: "{subject}"
          Status | Signature status | State of certificate: "{status}"
          Came in by | Received through | Channel: "{pick: Email | Courier | Tenant portal}"
    consequence: "A condition of the closing is unmet. A tenant that has not certified remains free to assert offsets and side agreements against the buyer."
    action: "have the seller collect the missing certificates or put the failed condition to the buyer for decision"
