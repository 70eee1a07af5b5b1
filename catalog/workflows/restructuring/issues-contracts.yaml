# Section 365: contracts that are assumed or rejected, leases that are kept, and the claims that rejection leaves behind.
issues:
  - id: cure-amount
    label: cure amount against arrears
    check: reconciliation
    subject: assumed_contract
    severity: [high, critical]
    owners: [controller, contracts_manager]
    required: cure amount in the filed schedule
    observed: total of the contract's Unpaid and Stayed invoices in the ledger
    facts:
      stated: $60,000 to $420,000
    requirement:
      in: contracts/cure_schedule
      say:
        - >-
          The Debtor proposes to pay {stated} to cure the {subject}, being the sum of all unpaid invoices under it, including
          those whose payment was stayed.
        - >-
          For the {subject}, the Cure Amount is {stated}. It takes in every invoice that is unpaid or stayed, and none that was
          paid or credited.
        - >-
          Monetary defaults under the {subject} come to {stated}, counting both unpaid and stayed invoices, and will be cured at
          the closing.
    evidence:
      in: contracts/arrears_ledger
      table:
        title: Invoices under selected contracts considered for assumption
        rows: 44 to 56
        counts: [Unpaid, Stayed]
        ignores: [Paid, Credited]
        columns:
          Voucher | Payables entry | Document no.: "{serial: AP}"
          Executory contract | Billed under | Contract reviewed: "{subject}"
          Vendor's invoice | Invoice reference | Their number: "{ref: INV}"
          Charge | Billed for | Kind of charge: "{pick: Recurring fee | Added location | Rush service | Special order | Reimbursable costs}"
          Status | Payment status | Ledger status: "{status}"
          Amount | Invoice amount | Sum billed: "{amount}"
    consequence: "The filed cure amount is not what the books show, so the estate would overpay {party} or invite an objection that holds up the assignment. This firm signed the schedule, and must correct it if the books are right."
    action: "reconcile the account with {party} and give bankruptcy counsel the figure for a revised cure schedule"

  - id: cure-notice-address
    label: address for cure notice
    check: notice_address
    subject: assumed_contract
    severity: [high, critical]
    owners: [contracts_manager, paralegal]
    required: address that the contract sets for notice of assumption or assignment
    observed: address to which the cure notice was mailed
    requirement:
      in: contracts/executory_contract
      under: notices
      caption: Legal Notices
      say:
        - >-
          Notice of any proposed assumption or assignment of this Agreement, in a court proceeding or otherwise, must be sent to
          Provider at {address}. A lockbox or remittance address will not do.
        - >-
          Provider receives legal notices, including any that concerns a default, its cure or a transfer of this Agreement, only
          at {address} and is not bound by one sent to another office.
        - >-
          If Customer means to assume or assign this Agreement in an insolvency case, it shall address its notice to Provider's
          legal department at {address} and not to the account team.
    evidence:
      in: service/mailing_declaration
      under: cure
      table:
        title: Exhibit A, extract from the log of cure notices
        rows: 14 to 20
        columns:
          Mail ID | Piece no. | Envelope: "{serial: CN}"
          Cure notice for | Contract to be assumed | Assumption of: "{subject}"
          Mailed to | Address on label | Service address: "{used}"
          Method | Manner of service | Sent by: "{pick: First-class mail | First-class mail | Overnight courier}"
    consequence: "Unless it had actual notice in time to object, {party} may not be bound by the cure amount or by the order assigning its contract. This firm released the notices, so if the error was ours our interest may conflict with the estate's, and the debtor should consider independent advice."
    action: "prepare a new cure notice to {party} at its contractual address, with a fresh objection deadline, for bankruptcy counsel to approve and have served"

  - id: cure-notice-period
    label: advance service of cure notice
    check: advance_notice
    subject: assumed_contract
    severity: [medium, high]
    owners: [associate, contracts_manager]
    required: last date on which the cure notice could be served
    observed: date it was served
    facts:
      period: 10 to 24 days or business days
    labels: {period: notice required of the objection deadline, trigger: objection deadline}
    requirement:
      in: sale/bidding_order
      under: assumption
      caption: Cure Notices
      say:
        - >-
          The Debtor shall serve each counterparty with its cure notice at least {period} before the objection deadline stated in
          that notice. Service is complete on mailing.
        - >-
          A cure notice binds a counterparty only if it is served {period} or more ahead of the date that it fixes for objections.
          No time is added for service by mail.
        - >-
          The Debtor may set a separate objection deadline for each contract, but must put the cure notice in the mail no later
          than {period} before that deadline.
    evidence:
      in: service/cure_thread
      say:
        - >-
          We served the cure notice for the {subject} by mail on {event}. It called for objections by {trigger}.
        - >-
          The notice on the {subject} shows an objection deadline of {trigger}, and our postage record has it mailed on {event}.
        - >-
          On {event} the cure notice for the {subject} went into the mail, with {trigger} printed in the box for the last day to
          object.
    consequence: "{party} had less time to object than the order gives it, so its silence cannot safely be taken as consent to the cure amount. This firm released the notices, so our interest may conflict with the estate's, and the debtor should consider independent advice on any loss."
    action: "prepare, for bankruptcy counsel to send, a request for {party}'s written consent and a notice with a new objection deadline"

  - id: rejection-notice-period
    label: advance notice of rejection
    check: advance_notice
    subject: rejected_contract
    severity: [medium, high]
    owners: [gc, associate]
    required: last date on which the rejection notice could be served
    observed: date it was served
    facts:
      period: 10 to 30 days or business days
    labels: {period: notice required of a rejection, trigger: date the rejection took effect}
    requirement:
      in: leases/rejection_order
      under: procedure
      caption: Rejection Notice
      say:
        - >-
          To reject a contract under this Order, the Debtor must serve a Rejection Notice on the counterparty at least {period}
          before the effective date of the rejection.
        - >-
          A rejection takes effect on the date that the Debtor names only if the Rejection Notice was served no later than
          {period} before that date.
        - >-
          Each counterparty is entitled to service of a Rejection Notice {period} or more in advance of the day on which its
          contract is to be rejected.
    evidence:
      in: leases/rejection_thread
      say:
        - >-
          We treated the {subject} as rejected effective {trigger}. The rejection notice was served on {event}.
        - >-
          For the {subject}, the certificate shows service of the rejection notice on {event}, and the notice named {trigger} as
          the effective date.
        - >-
          Accounts payable stopped accruing the {subject} as of {trigger}, the rejection date in the notice that was served on
          {event}.
    consequence: "The rejection may not have taken effect on the date named, so {party} may assert an administrative claim for any benefit to the estate since. This firm released the notices, so our interest may conflict with the estate's, and the debtor should consider independent advice on any loss."
    action: "prepare, for counsel of record to sign, a stipulation with {party} on the effective date or a motion to reject as of the date named"

  - id: rejection-notice-address
    label: address for rejection notice
    check: notice_address
    subject: rejected_contract
    severity: [medium, high]
    owners: [paralegal, gc]
    required: address in the counterparty's filed request for notices
    observed: address to which the rejection notice was mailed
    requirement:
      in: service/address_requests
      say:
        - >-
          The counterparty to the {subject} has filed a request that every notice about it, including a notice of rejection, be
          sent to {address} and to no other place.
        - >-
          A request on the docket designates {address} as the sole address for rejection notices and all other papers that concern
          the {subject}.
        - >-
          For the {subject}, any rejection notice must be mailed to {address} as the counterparty directed in its filed request.
    evidence:
      in: service/mailing_declaration
      under: rejection
      table:
        title: Exhibit B, extract from the log of rejection notices
        rows: 10 to 14
        columns:
          Article | Tracking ID | Postal record: "{serial: RN}"
          Rejection notice for | Agreement rejected | Rejection of: "{subject}"
          Addressed to | Destination | Mailing address used: "{used}"
          Pages | Sheets enclosed | Page count: "{number: 4 to 9}"
    consequence: "Unless it had actual notice in time, {party} may not be bound, leaving both the rejection and its time to claim damages open. This firm released the notices, so if the error was ours our interest may conflict with the estate's, and the debtor should consider independent advice."
    action: "prepare a new rejection notice to {party} at the address in its request for counsel of record to approve and have served"

  - id: rejection-bar-date
    label: bar date for rejection claim
    check: deadline
    subject: rejection_claim
    severity: [medium, high]
    owners: [associate, gc]
    required: last permitted date for the proof of claim to be received
    observed: date the claims agent received it
    after: bar_date
    facts:
      period: 21 to 45 days
    labels: {period: time allowed for a rejection claim, trigger: date the rejection order was served}
    requirement:
      in: claims/bar_date_order
      under: dates
      caption: Rejection Bar Date
      say:
        - >-
          If a contract is rejected after the General Bar Date, a proof of claim for the resulting damages must be received by the
          claims agent within {period} after the order approving the rejection is served.
        - >-
          A counterparty whose contract is rejected once the General Bar Date has passed has {period} from service of the
          rejection order to get its proof of claim into the claims agent's hands.
        - >-
          A claim for damages from a rejection that follows the General Bar Date is late unless the claims agent receives it no
          later than {period} after service of the order of rejection.
    evidence:
      in: claims/claims_register
      table:
        title: Claims arising from contracts rejected after the general bar date
        rows: 12 to 16
        columns:
          Claim no. | Proof of claim | Register entry: "{serial: RJ}"
          Claim | Claim name | Docketed as: "{subject}"
          Rejection order served | Order of rejection served on | Service of rejection order: "{trigger}"
          Claim received | Received by agent | Date stamped received: "{event}"
          Amount asserted | Damages claimed | Face amount: "{money: $18,000.00 to $390,000.00}"
    consequence: "{party}'s claim is late, but is deemed allowed unless someone objects. An objection may fail if {party} lacked proper notice or shows excusable neglect under Bankruptcy Rule 9006(b)(1)."
    action: "confirm that {party} was properly served and prepare an objection to its late claim for counsel of record to file"

  - id: landlord-claim-cap
    label: cap on landlord's damages
    check: ceiling
    subject: lease_claim
    severity: [medium, high]
    owners: [controller, associate]
    required: most that may be allowed on the rent for the remaining term
    observed: amount that the debtor proposes to allow
    facts:
      share: 15%
      base: $1,400,000 to $5,200,000
    labels: {share: cap as a share of the remaining rent, base: rent for the remaining term}
    requirement:
      in: claims/claims_order
      under: landlords
      caption: Limit on Lease Damages
      say:
        - >-
          For a Long Lease, the limit under section 502(b)(6) comes to {share} of the rent reserved for the remaining term, and
          the Debtor shall not agree to allow more.
        - >-
          No claim for termination of a Long Lease may be allowed in a sum greater than {share} of all rent reserved for its
          remaining term, without acceleration.
        - >-
          The Debtor shall apply the statutory cap to each Long Lease by taking {share} of the total rent for the remaining term.
          Damages above that figure are disallowed.
    evidence:
      in: claims/landlord_worksheet
      table:
        title: Proposed allowance of claims under Long Leases
        rows: 6 to 9
        columns:
          Worksheet | Tab | Workpaper: "{serial: LW}"
          Landlord's claim | Lease claim | Claim reviewed: "{subject}"
          Months remaining | Remaining term in months | Months left on lease: "{number: 84 to 168}"
          Rent for remaining term | Remaining rent reserved | Total future rent: "{base}"
          Proposed allowed amount | To be allowed | Debtor would allow: "{amount}"
    consequence: "The proposed allowance gives {party} more than the Bankruptcy Code permits, at the expense of other unsecured creditors."
    action: "recompute {party}'s claim under the cap and have the proposed allowance corrected"

  - id: assumption-deadline
    label: extended time to assume lease
    check: deadline
    subject: lease
    severity: [critical, high]
    owners: [gc, associate]
    required: last permitted date for filing the motion to assume
    observed: date the motion was filed
    facts:
      period: 45 to 115 days
      trigger: lease_extension
    labels: {period: time allowed to move for assumption, trigger: date from which the extension runs}
    requirement:
      in: leases/lease_stipulation
      under: extension
      caption: Time to Assume
      say:
        - >-
          Landlord consents to extend the Debtor's time to assume the Lease until {period} after {trigger}. The Debtor acts in
          time if its motion to assume is on file by then.
        - >-
          The Lease will be deemed rejected unless the Debtor files a motion to assume it within {period} following {trigger},
          whenever that motion is heard.
        - >-
          The Debtor has {period} after {trigger} to move for assumption of the Lease. This paragraph is Landlord's prior
          written consent to that extension.
    evidence:
      in: case_administration/docket_report
      under: leases
      say:
        - >-
          The Debtor's motion to assume the {subject} was filed on {event} and has been carried to the sale hearing.
        - >-
          On {event} we filed the motion for authority to assume the {subject}, with a declaration on future performance.
        - >-
          The clerk's stamp on the assumption motion for the {subject} reads {event}. It awaits a ruling.
    consequence: "The lease may already be deemed rejected under section 365(d)(4), in which case {party} can demand the premises, and not every court lets a landlord's waiver revive it. This firm filed the motion, so the debtor should take independent advice on its rights against us, and we must consider whether Bankruptcy Rule 2014 requires us to disclose the conflict."
    action: "seek {party}'s written waiver of the deemed rejection, subject to court approval, or a new lease for the buyer"

  - id: reduced-rent
    label: postpetition rent under stipulation
    check: rate
    apply: discount
    bound: at least
    subject: lease
    severity: [low, medium]
    owners: [controller, facilities_lead]
    required: least monthly base rent due after the full agreed reduction
    observed: monthly base rent being paid
    facts:
      price: $16,000 to $64,000
      share: 7.5% to 25% by 2.5%
    labels: {price: monthly base rent under the lease, share: largest deduction allowed}
    requirement:
      in: leases/lease_stipulation
      under: rent
      caption: Reduced Rent
      say:
        - >-
          Base rent under the Lease is {price} a month. Until the Lease is assigned or surrendered, the Debtor may deduct up to
          {share} of that sum and shall pay the rest.
        - >-
          While it occupies the Premises in this case, the Debtor may take an abatement of no more than {share} of the monthly
          base rent of {price}. The balance is due on the first of each month.
        - >-
          For the rest of the Debtor's occupancy, each monthly installment of base rent, which would otherwise be {price}, may
          be paid at a discount that does not exceed {share}.
    evidence:
      in: leases/rent_report
      table:
        title: Postpetition base rent, current month
        rows: 8 to 11
        columns:
          Remittance | Rent payment no. | Bank trace: "{serial: RT}"
          Premises held under | Unexpired lease | Rent for: "{subject}"
          Base rent paid | Base rent this month | Monthly base rent remitted: "{amount}"
          Taxes and common charges | Pass-through charges | Additional rent, paid separately: "{money: $1,200.00 to $7,800.00}"
    consequence: "The debtor is paying less than the stipulation requires, which gives {party} an administrative claim and a default to be cured."
    action: "pay {party} the shortfall before the lease is assigned"

  - id: service-list
    label: service of motion
    check: coverage
    among: creditor
    subject: motion
    severity: [medium, high]
    owners: [paralegal, associate]
    required: number of affected parties whom counsel lists as entitled to service of the motion
    observed: number of those parties whose copy is shown as Mailed or Couriered
    labels: {roster: parties that had to be served, member: parties in the record of service}
    requirement:
      in: service/service_memo
      say:
        - >-
          The {subject} had to be served on each of {roster}.
        - >-
          The parties whose rights the {subject} affects are {roster}. Every one of them was entitled to a copy.
        - >-
          Service of the {subject} is complete only if it was made on all of {roster}.
    evidence:
      in: service/service_certificate
      table:
        title: Service on affected parties
        rows: 56 to 72
        counts: [Mailed, Couriered]
        ignores: [Not sent, Misprinted]
        columns:
          Paper | Document served | Filing: "{subject}"
          Party | Addressee | Recipient: "{member}"
          Status | Disposition | Outcome: "{status}"
    consequence: "A party that was not served, and had no actual notice, can ask to have any order on the {subject} set aside as to it. Service was this firm's responsibility, so our interest may conflict with the estate's, and the debtor should consider independent advice on any loss."
    action: "prepare service of the {subject} on the omitted parties, with new time to object and a supplemental certificate, for the supervising attorney to approve"
