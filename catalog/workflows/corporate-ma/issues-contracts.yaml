# Customer and supplier contracts, loans and leases: each requirement stands in the instrument that it is about.
issues:
  - id: change-of-control-notice
    label: change-of-control notice
    check: deadline
    subject: customer_contract
    severity: [high, critical]
    owners: [gc, contracts_manager]
    required: last permitted date for the customer to receive the notice
    observed: date the customer received it
    facts:
      period: 10 to 45 days or business days
      trigger: signing
    labels: {period: time allowed for the notice, trigger: date the merger agreement was signed}
    requirement:
      in: customers/supply_agreement
      under: control
      caption: Change of Control
      say:
        - >-
          Supplier shall give Customer written notice within {period} after signing any agreement for a Change of Control. The
          notice must identify the acquirer and is given when Customer receives it.
        - >-
          If Supplier agrees to a Change of Control, word of it must reach Customer in writing no later than {period} after that
          agreement is signed, whenever the transaction is expected to close.
        - >-
          Customer may terminate this Agreement unless it receives written notice of a proposed Change of Control within {period}
          following the day on which Supplier signs the definitive agreement for it.
    evidence:
      in: closing/notice_thread
      say:
        - >-
          We signed the merger agreement on {trigger}. Our change-of-control notice under the {subject} reached the customer by
          courier on {event}.
        - >-
          For the {subject}, the customer's receipt for our notice of the sale is stamped {event}. The letter gives the day we
          signed with the buyer, which was {trigger}.
        - >-
          Notice of the merger under the {subject} was handed to {contact} on {event}, and enclosed a summary of the deal we
          signed on {trigger}.
    consequence: "Late notice is a breach that {party} may use to reopen pricing or, if the agreement allows, to terminate, and puts that revenue at risk before the closing. Continued orders may support a waiver, but the buyer should not rely on one that is unwritten."
    action: "seek {party}'s written waiver of the late notice"

  - id: consent-request-address
    label: address for consent request
    check: notice_address
    subject: customer_contract
    severity: [medium, high]
    owners: [contracts_manager, gc]
    required: address that the agreement sets for consent requests
    observed: address to which the request was sent
    requirement:
      in: customers/supply_agreement
      under: control
      caption: Requests for Consent
      say:
        - >-
          Supplier needs Customer's consent to continue this Agreement after a merger. A request for that consent is effective
          only if sent to Customer at {address}.
        - >-
          Any request that Customer consent to a merger of Supplier must be directed to {address} and nowhere else. Delivery to a
          plant or a purchasing office does not count.
        - >-
          Customer designates {address} as its sole address for requests for consent to a merger or transfer, and need not answer
          one that is sent elsewhere.
    evidence:
      in: closing/courier_log
      table:
        title: Requests for consent to the merger
        rows: 14 to 20
        columns:
          Airbill | Tracking no. | Waybill: "{serial: AB}"
          Request under | Customer contract | Consent sought for: "{subject}"
          Sent to | Delivery address | Addressed to: "{used}"
          Service | Service level | Shipped by: "{pick: Priority overnight | Standard overnight | Two-day}"
          Charge | Freight charge | Billed: "{money: $18.00 to $74.00}"
    consequence: "A request sent to the wrong address does not bind {party} to answer, so its consent may be missing at the closing."
    action: "send the consent request again to the address that {party} designated"

  - id: guarantor-name
    label: name of customer's guarantor
    check: name_of_record
    subject: customer_contract
    severity: [medium, high]
    owners: [treasurer, gc]
    required: guarantor that the agreement names
    observed: entity that signed the reaffirmation
    requirement:
      in: customers/supply_agreement
      under: payment
      caption: Guaranty
      say:
        - >-
          Customer has delivered a separate guaranty of its payment obligations, signed by {name} as guarantor. Only that entity may
          reaffirm the guaranty for a successor to Supplier.
        - >-
          Supplier extends credit in reliance on the separate guaranty that {name} has signed. On a sale of Supplier's business,
          Customer shall obtain that same entity's reaffirmation of it.
        - >-
          Customer shall cause {name} to guarantee every invoice and, when Supplier asks, to sign a reaffirmation in its own exact
          name.
    evidence:
      in: closing/guaranty_memo
      say:
        - >-
          The reaffirmation for the {subject} came back by mail. Its signature block names {used} as guarantor.
        - >-
          On the {subject}, an officer signed our form on behalf of {used} and had it notarized.
        - >-
          We hold an electronically signed reaffirmation from {used} covering invoices under the {subject}.
    consequence: "A reaffirmation from a different entity does not bind the guarantor. The original guaranty is not discharged by that alone, but the guarantor keeps any defense, and the buyer's bank may not lend against {party}'s invoices."
    action: "obtain a reaffirmation signed by the guarantor that the {subject} names"

  - id: minimum-purchases
    label: minimum purchase commitment
    check: floor
    subject: supplier_contract
    severity: [medium, high]
    owners: [sourcing_lead, cfo]
    required: purchase commitment for a calendar year
    observed: total of last calendar year's Accepted and Paid purchases
    facts:
      limit: $400,000 to $1,600,000
    requirement:
      in: suppliers/purchase_agreement
      under: volume
      caption: Minimum Purchases
      say:
        - >-
          Purchaser shall buy at least {limit} of Goods in each calendar year. Shipments that are rejected or canceled do not
          count toward that sum.
        - >-
          Vendor reserves capacity in return for Purchaser's promise that its purchases in a calendar year, leaving out rejected
          and canceled shipments, will total no less than {limit}.
        - >-
          The annual commitment is {limit}, measured by the invoice value of Goods accepted or paid for from January through
          December. Purchaser shall pay any shortfall on demand.
    evidence:
      in: suppliers/purchase_ledger
      table:
        title: "Purchases under long-term agreements, calendar year {last_year}"
        rows: 40 to 52
        counts: [Accepted, Paid]
        ignores: [Rejected, Canceled]
        columns:
          Statement | Statement no. | Vendor statement: "{serial: VS}"
          Date | Booked | Entry date: "{day}"
          Agreement | Contract | Purchased under: "{subject}"
          Ship to | Receiving site | Destination: "{site}"
          Status | Disposition | Statement status: "{status}"
          Amount | Invoice value | Extended cost: "{amount}"
    consequence: "The shortfall is a claim of {party} that the buyer would inherit, and should be treated as debt in the price."
    action: "settle the shortfall with {party}, with the buyer's consent, or list it as debt in the closing statement"

  - id: assignment-notice
    label: advance notice of assignment
    check: advance_notice
    subject: supplier_contract
    severity: [medium, high]
    owners: [gc, sourcing_lead]
    required: last date on which the vendor could receive notice of the assignment
    observed: date the vendor received it
    after: signing
    facts:
      period: 10 to 40 days or business days
    labels: {period: notice required of the assignment, trigger: date the assignment took effect}
    requirement:
      in: suppliers/purchase_agreement
      under: transfer
      caption: Assignment to an Affiliate
      say:
        - >-
          Purchaser may assign this Agreement to an affiliate only if Vendor receives written notice at least {period} before the
          assignment takes effect. Any other assignment is void.
        - >-
          No transfer of this Agreement within Purchaser's corporate group binds Vendor unless notice of it reaches Vendor
          {period} or more ahead of its effective date.
        - >-
          Vendor consents to an assignment to a subsidiary of Purchaser, provided that Vendor has written notice in hand no later
          than {period} before the day it becomes effective.
    evidence:
      in: suppliers/sourcing_memo
      under: assignments
      say:
        - >-
          The {subject} was assigned to our operating subsidiary effective {trigger}. The vendor received our notice of the
          assignment on {event}.
        - >-
          Our assignment notice for the {subject} was delivered on {event}, and the subsidiary took over the contract on
          {trigger}.
        - >-
          On {event} the vendor signed for the letter announcing the transfer of the {subject}. That transfer became effective on
          {trigger}.
    consequence: "The assignment may not bind {party}, which would leave the operating subsidiary with no enforceable right to supply."
    action: "obtain {party}'s written consent ratifying the assignment"

  - id: price-protection
    label: price protection period
    check: term_in_force
    subject: supplier_contract
    severity: [low, medium]
    owners: [sourcing_lead, controller]
    required: last day of the price protection period
    observed: date the blanket order was placed
    facts:
      period: 18 to 36 months
    labels: {period: length of the price protection, start: first day of the price protection}
    requirement:
      in: suppliers/purchase_agreement
      under: volume
      caption: Price Protection
      say:
        - >-
          The scheduled prices are firm for a term of {period} beginning on {start}. An order placed after that term is priced at
          Vendor's list.
        - >-
          Vendor shall honor the Schedule for every order placed during a protection period that starts on {start} and lasts
          {period}, whenever the Goods are to ship.
        - >-
          Price protection runs for {period}, with {start} as its first day. It covers only the orders that Purchaser places while
          it runs.
    evidence:
      in: suppliers/sourcing_memo
      under: orders
      say:
        - >-
          We placed the current blanket order under the {subject} on {event}, and the forecast carries it at the scheduled prices.
        - >-
          The cost model for the {subject} rests on one blanket order, which went to the vendor on {event}.
        - >-
          On {event} Purchasing placed the blanket order for the coming season's needs under the {subject}.
    consequence: "The order falls outside price protection, so {party} may charge list prices and the forecast margin is overstated."
    action: "get {party}'s written confirmation of the prices for the blanket order"

  - id: leverage-covenant
    label: leverage covenant
    check: ratio
    bound: at most
    subject: loan
    severity: [high, critical]
    owners: [cfo, treasurer]
    required: highest permitted ratio of funded debt to EBITDA
    observed: ratio of funded debt to EBITDA at the latest quarter end
    facts:
      limit: 3.00x to 4.00x by 0.05x
      denominator: $3,400,000 to $3,800,000
    labels: {numerator: funded debt, denominator: last twelve months' EBITDA}
    requirement:
      in: financing/credit_agreement
      under: covenants
      caption: Leverage
      say:
        - >-
          Borrower shall not permit the Financed Unit's funded debt at any quarter end, divided by its EBITDA for the four
          quarters then ended, to exceed {limit}.
        - >-
          At the close of each fiscal quarter, the ratio of funded debt to trailing four-quarter EBITDA of the Financed Unit must
          be {limit} or lower.
        - >-
          It is an Event of Default if the Financed Unit ends a quarter with a ratio of funded debt to its last twelve months'
          EBITDA above {limit}.
    evidence:
      in: financing/covenant_certificate
      say:
        - >-
          The unit financed under the {subject} had funded debt of {numerator} at quarter end, counting the loan, finance leases
          and intercompany advances. Its EBITDA for the four quarters then ended was {denominator}.
        - >-
          For purposes of the {subject}, the financed unit's trailing twelve-month EBITDA was {denominator} and its funded debt on
          the last day of the quarter was {numerator}.
        - >-
          Under the {subject}, the quarter closed with {numerator} of funded debt allocated to the financed unit, against
          four-quarter EBITDA of {denominator}.
    consequence: "The breach is a default on which {party} may accelerate its loan, subject to any notice and cure period in the credit agreement. It must be waived or disclosed even though the loan is to be repaid at the closing."
    action: "obtain {party}'s written waiver of the covenant default"

  - id: prepayment-premium
    label: prepayment premium
    check: rate
    apply: share
    bound: at most
    subject: loan
    severity: [medium, high]
    owners: [treasurer, cfo]
    required: highest premium that the agreement allows on the principal to be prepaid
    observed: premium that the lender quoted
    facts:
      share: 1% to 3% by 0.25%
      price: $5,000,000 to $10,000,000
    labels: {price: principal to be prepaid, share: highest premium rate}
    requirement:
      in: financing/credit_agreement
      under: payment
      caption: Prepayment Premium
      say:
        - >-
          Borrower may prepay the Loan on paying a premium of no more than {share} of the principal prepaid. No other charge for early
          payment applies.
        - >-
          Each voluntary prepayment, including one made on a sale of Borrower, carries a fee not exceeding {share} of the
          principal amount being repaid.
        - >-
          If the Loan is retired before maturity, Lender may charge up to {share} of the principal so retired as its sole
          compensation for lost yield.
    evidence:
      in: financing/payoff_thread
      say:
        - >-
          The payoff letter for the {subject} shows principal of {price} to be prepaid and a premium of {amount}.
        - >-
          On the {subject}, the lender quotes {amount} as its early payment fee, on top of the {price} of principal that we will
          retire.
        - >-
          We will prepay {price} of principal under the {subject}. The premium line in the lender's quote reads {amount}.
    consequence: "The quote asks for more than the contract allows, so closing debt would be overstated and {party} overpaid."
    action: "ask {party} for a corrected payoff letter"

  - id: secured-party-name
    label: secured party on lien termination
    check: name_of_record
    subject: loan
    severity: [high, critical]
    owners: [gc, treasurer]
    required: secured party of record under the agreement
    observed: party named as authorizing the termination statement
    requirement:
      in: financing/credit_agreement
      under: collateral
      caption: Secured Party
      say:
        - >-
          The liens are granted to {name} as collateral agent for Lender. That entity is the secured party of record, and it alone
          may authorize a termination statement.
        - >-
          Lender appoints its affiliate {name} as its agent to hold the Collateral and to appear on every financing statement. No release is effective unless
          given in that name.
        - >-
          Financing statements will show {name} as secured party, acting as agent for Lender. On payment in full, Lender shall cause
          that entity and no other to authorize their termination.
    evidence:
      in: financing/lien_report
      say:
        - >-
          Financing statement {ref: UCC} is active for the {subject}. The UCC-3 termination held for it names {used} as the party
          authorizing it.
        - >-
          For the {subject}, the search shows one active filing, {ref: UCC}. Lender's counsel sent a termination statement to be
          filed on the authority of {used} once the payoff is received.
        - >-
          Item 9 of the form, the authorizing secured party, reads {used} on the termination prepared for filing {ref: UCC}, which
          perfects the lien under the {subject}.
    consequence: "A termination that the secured party of record did not authorize is ineffective under sections 9-509 and 9-510 of the Uniform Commercial Code. The financing statement for {party}'s loan would stay effective after the payoff, and the condition of a lien release would be unmet."
    action: "obtain from {party} a termination statement authorized by the secured party of record"

  - id: rent-escalation
    label: base rent escalation
    check: rate
    subject: lease
    severity: [low, medium]
    owners: [controller, facilities_lead]
    required: exact monthly base rent due after the anniversaries that have passed
    observed: monthly base rent being paid
    facts:
      price: $14,000 to $52,000
      share: 2% to 4.5% by 0.25%
      steps: 2 to 5
    labels: {price: first monthly base rent, share: yearly rent increase, steps: anniversaries passed}
    requirement:
      in: real_estate/lease
      under: rent
      caption: Base Rent
      say:
        - >-
          Monthly base rent for the first lease year is {price}. On each anniversary of the Commencement Date it rises by {share}
          of the rent then in effect.
        - >-
          Tenant shall pay base rent that starts at {price} a month and compounds at {share} on every anniversary of the
          Commencement Date.
        - >-
          Each anniversary of the Commencement Date adds {share} to the previous year's monthly base rent, starting from a
          first-year figure of {price} per month.
    evidence:
      in: real_estate/rent_report
      table:
        title: Base rent in the current month
        rows: 7 to 10
        columns:
          Lease | Occupancy agreement | Paid under: "{subject}"
          Payee no. | Landlord account | Remittance ID: "{ref: LL}"
          Anniversaries passed | Lease years completed | Anniversaries to date: "{steps}"
          Monthly base rent paid | Base rent remitted | Current monthly payment: "{amount}"
          Method | Paid by | Channel: "{pick: ACH | Wire | Check}"
    consequence: "The rent being paid is not the rent that the lease sets, so {party}'s estoppel certificate will show arrears or a credit."
    action: "confirm the rent with {party} and true up the past payments"

  - id: renewal-option
    label: lease renewal notice
    check: advance_notice
    subject: lease
    severity: [high, critical]
    owners: [facilities_lead, gc]
    required: last date on which the landlord could receive the renewal notice
    observed: date the landlord received it
    facts:
      period: 45 to 150 days
    labels: {period: notice required of renewal, trigger: date the initial term expired}
    requirement:
      in: real_estate/lease
      under: term
      caption: Renewal Option
      say:
        - >-
          Tenant may renew for five years by written notice that Landlord receives at least {period} before the initial term
          expires. Time is of the essence.
        - >-
          The option to extend for one five-year term lapses unless Tenant's election reaches Landlord no later than {period}
          before the expiration date of the initial term.
        - >-
          To remain for a further five years, Tenant must put notice of renewal in Landlord's hands {period} or more ahead of the
          last day of the initial term.
    evidence:
      in: real_estate/landlord_thread
      say:
        - >-
          The initial term of the {subject} expired on {trigger}. The landlord received our renewal notice on {event}.
        - >-
          Our election to extend the {subject} was delivered on {event}, for an initial term whose last day was {trigger}.
        - >-
          On the {subject}, the return receipt shows that the landlord signed for our renewal letter on {event}, and the initial term ran through {trigger}.
    consequence: "The option may have lapsed, leaving the company a holdover tenant whom {party} can remove or reprice. The landlord may have waived the delay by its conduct, and some courts excuse a short one to avoid a forfeiture, but neither is safe to close on."
    action: "obtain {party}'s written acknowledgment that the lease was renewed"

  - id: tenant-insurance
    label: property insurance under lease
    check: floor
    subject: lease
    severity: [low, medium]
    owners: [risk_lead, facilities_lead]
    required: least insurance on improvements and contents that the lease allows
    observed: amount of that insurance in force
    facts:
      limit: $1,000,000 to $4,500,000
    requirement:
      in: real_estate/lease
      under: risk
      caption: Tenant's Property Insurance
      say:
        - >-
          Tenant shall insure its improvements and contents at the Premises against all risks of physical loss for not less than
          {limit}.
        - >-
          Throughout its occupancy Tenant must carry special-form property coverage of at least {limit} on the leasehold
          improvements and contents taken together.
        - >-
          The insured value that Tenant schedules with its carrier for improvements and contents at the Premises may never fall
          below {limit}.
    evidence:
      in: risk/statement_of_values
      say:
        - >-
          At the premises held under the {subject}, improvements and contents are insured for {amount}.
        - >-
          The carrier's schedule puts a combined limit of {amount} on our improvements and contents under the {subject}.
        - >-
          Coverage for the space that we occupy under the {subject} stands at {amount}, for improvements and contents together.
    consequence: "Underinsurance is a default that {party} may cite in its estoppel certificate, and leaves part of any casualty unfunded."
    action: "raise the insured value and send {party} a new certificate of insurance"
