# The company buys. Its purchase agreements and blanket orders call it "Buyer" and the other party "Seller".
issues:
  - id: assignment-notice
    label: notice of assignment
    check: advance_notice
    subject: supplier_contract
    severity: [high, critical]
    owners: [gc, treasurer]
    after: control_change
    required: last date for the supplier to receive notice of the collateral assignment
    observed: date the supplier received the notice
    facts:
      period: 10 to 40 days or business days
    labels: {period: notice required of the assignment, trigger: date the assignment took effect}
    requirement:
      in: supplier_agreements/purchase_agreement
      caption: Assignment
      say:
        - >-
          Neither party may assign this Agreement without the other's consent, except that Buyer may assign it to a
          lender as collateral if Seller receives written notice at least {period} before the assignment takes effect.
        - >-
          Buyer needs no consent to make a collateral assignment of this Agreement to its lender, but written notice
          must reach Seller not less than {period} before the effective date. Every other assignment requires both
          parties' consent.
        - >-
          This Agreement is personal to the parties. The one transfer permitted without consent is Buyer's assignment of
          it as security for a loan, of which Seller must have written notice in hand {period} or more before it becomes
          effective.
    evidence:
      in: notices/collateral_letter
      say:
        - >-
          The collateral assignment of the {subject} took effect on {trigger}. The supplier received our written notice
          of it on {event}, according to the courier's receipt.
        - >-
          We delivered notice of assignment under the {subject} to the supplier on {event}. That contract was assigned
          to you as security effective {trigger}.
        - >-
          Your collateral has included the {subject} since the assignment became effective on {trigger}. In an
          acknowledgment on file, {contact} confirms receiving our notice on {event}.
    consequence: >-
      Without full notice the assignment falls outside the exception for lenders, and by the agreement's terms needed {party}'s
      consent. Section 9-408 of the Uniform Commercial Code probably keeps the security interest from being a default, but would not
      let the lender enforce it against {party}.
    action: "obtain {party}'s written consent to the collateral assignment"

  - id: minimum-purchase
    label: minimum purchase commitment
    check: floor
    subject: supplier_contract
    severity: [high, critical]
    owners: [procurement_lead, cfo]
    required: minimum purchase amount for a calendar year
    observed: total of Posted and Paid invoices in the last calendar year
    facts:
      limit: $250,000 to $900,000
    requirement:
      in: supplier_agreements/purchase_agreement
      under: orders
      caption: Minimum Commitment
      say:
        - >-
          Buyer shall purchase at least {limit} of Goods in each calendar year, measured by the invoices for that year
          that Buyer has posted or paid. Void and duplicate invoices do not count.
        - >-
          In return for the capacity that Seller reserves, Buyer commits to purchases of no less than {limit} per
          calendar year. Only posted or paid invoices are credited toward the commitment.
        - >-
          The invoices posted or paid under this Agreement for any calendar year must total {limit} or more. Purchases
          above that figure do not carry forward to another year.
    evidence:
      in: procurement/purchase_ledger
      table:
        title: "Supplier invoices by agreement, calendar year {last_year}"
        rows: 36 to 48
        counts: [Posted, Paid]
        ignores: [Void, Duplicate]
        columns:
          Voucher | Voucher no. | AP document: "{serial: AP}"
          Date | Invoice date | Invoiced on: "{day}"
          Agreement | Contract | Purchased under: "{subject}"
          Received at | Ship-to | Location: "{site}"
          Status | Voucher status | Posting status: "{status}"
          Amount | Net amount | Invoice total: "{amount}"
    consequence: >-
      {company} bought less than it promised, and {party} can claim damages on the shortfall, which may be its lost profit if resale
      would not make it whole.
    action: "negotiate a carry-forward or settlement of the shortfall with {party}"

  - id: price-escalator
    label: price escalator
    check: rate
    apply: increase
    bound: at most
    subject: supplier_contract
    severity: [medium, high]
    owners: [procurement_lead, controller]
    required: highest permitted unit price for the Custom Part
    observed: unit price the supplier now bills for the Custom Part
    facts:
      price: $40.00 to $95.00
      share: 1.5% to 5% by 0.25%
      steps: 2 to 4
    labels: {price: first unit price, share: increase allowed at each price review, steps: price reviews held}
    requirement:
      in: supplier_agreements/purchase_agreement
      under: price
      caption: Custom Part Price
      say:
        - >-
          The Custom Part has a starting price of {price} per unit. At each price review the ceiling on that price rises
          by {share} over the previous ceiling, rounded to the cent, and Seller shall not bill above the ceiling.
        - >-
          Seller may charge no more for a unit of the Custom Part than {price}, increased by {share} for each price
          review that has been held. The increases compound, and each is rounded to the nearest cent.
        - >-
          Each price review lifts the maximum unit price of the Custom Part by {share}, compounding and rounded to the
          cent each time, whether or not Seller takes the whole increase. Before the first review the maximum is
          {price}.
    evidence:
      in: pricing_billing/price_review_memo
      say:
        - >-
          The count of price reviews held under the {subject} stands at {steps}. Since the latest, the supplier has
          invoiced the Custom Part at {amount} per unit.
        - >-
          The Custom Part under the {subject} now costs us {amount} a unit, as shown on invoice {ref: INV}. The buyer's
          file has minutes of every price review since the agreement began, {steps} in all.
        - >-
          On the {subject}, the latest price review was No. {steps} in an unbroken series. The current billed price for
          one unit of the Custom Part is {amount}, before freight.
    consequence: >-
      {party} is billing above the escalated price, and the overpayment grows with every delivery. Going on paying without protest
      invites a defense of waiver or voluntary payment.
    action: "reserve {company}'s rights in writing and demand a corrected price and a refund of the overcharge from {party}"

  - id: warranty-claim-notice
    label: warranty claim notice
    check: deadline
    subject: supplier_contract
    severity: [medium, high]
    owners: [quality_lead, procurement_lead]
    required: last permitted date for the supplier to receive the warranty claim
    observed: date the supplier received the claim
    facts:
      period: 10 to 45 days or business days
    labels: {period: time allowed for a warranty claim, trigger: date the defect was discovered}
    requirement:
      in: supplier_agreements/purchase_agreement
      under: quality
      caption: Warranty Claims
      say:
        - >-
          Buyer's written warranty claim must reach Seller within {period} after Buyer discovers the defect. Seller is
          not liable on a claim that it receives later.
        - >-
          Once Buyer has found a defect in the Goods, it has {period} to deliver a written claim to Seller, identifying
          the lot and the failure. The parties agree that this is a reasonable time.
        - >-
          As a condition of any warranty remedy, Seller must receive notice of the claim no later than {period} after
          the day on which Buyer discovered the nonconformity.
    evidence:
      in: quality_delivery/warranty_thread
      say:
        - >-
          We discovered the defect in the lot bought under the {subject} on {trigger}, when it failed on the line. The
          supplier received our written claim on {event}.
        - >-
          Claim {ref: WC} under the {subject} was delivered to the supplier on {event}. The lab first found the defect
          on {trigger}, and the rest of that lot is in the hold cage.
        - >-
          On the {subject}, an operator caught the defect on {trigger} and tagged the pallet. Our written warranty
          claim, with photographs, reached {contact} on {event}.
    consequence: >-
      {party} can refuse the claim as late, which would leave {company} with the cost of the defective lot.
    action: "ask {party} to confirm in writing that it will honor the claim"

  - id: notice-address
    label: address for notices
    check: notice_address
    subject: supplier_contract
    severity: [medium, high]
    owners: [contracts_manager, gc]
    required: supplier's address for a notice of setoff
    observed: address to which the notice of setoff was sent
    requirement:
      in: supplier_agreements/purchase_agreement
      under: price
      caption: Notice of Setoff
      say:
        - >-
          Buyer may set off credits against Seller's invoices only after sending written notice to Seller's legal
          department at {address}. A notice sent anywhere else is ineffective, even if Seller learns of it.
        - >-
          Seller's sole address for a notice of setoff is {address}. Buyer shall not reduce a payment on the strength of
          a notice sent to a plant, a sales office or a lockbox.
        - >-
          Before deducting any sum that Seller owes it, Buyer shall send a notice of setoff by courier or certified mail
          to {address}, and to no other place.
    evidence:
      in: notices/notice_log
      table:
        title: Notices of setoff sent to suppliers
        rows: 12 to 16
        columns:
          Notice | Log no. | Mailroom reference: "{serial: NT}"
          Agreement | Given under | Contract: "{subject}"
          Reason | Credit claimed for | Ground: "{setoff_ground}"
          Sent to | Delivery address | Addressed to: "{used}"
          Method | Sent by | Service: "{pick: Overnight courier | Certified mail | Two-day courier}"
    consequence: >-
      The notice did not go where the agreement requires, so {party} can treat any amount withheld under it as overdue, although
      some courts would accept actual receipt. The credit that {company} claims is not lost.
    action: "send {party} a new notice of setoff at the contract address"

  - id: order-after-expiry
    label: release after expiration
    check: term_in_force
    subject: blanket_order
    severity: [low, medium]
    owners: [procurement_lead, contracts_manager]
    required: last day of the blanket order's term
    observed: date of the latest release
    facts:
      period: 9 to 24 months
    labels: {period: term of the blanket order, start: first day of the blanket order}
    requirement:
      in: procurement/blanket_order
      caption: Term
      say:
        - >-
          This Order is open for a term of {period} beginning on {start}. It does not renew, and its prices and
          protections do not apply to a release issued after the term.
        - >-
          The first day of the term is {start}, and the term lasts {period}. Buyer's personnel have no authority to
          issue a release under this Order once it has expired.
        - >-
          Buyer may issue releases during the {period} starting on {start}, after which this Order lapses without
          notice. Filling a later release does not extend it.
    evidence:
      in: procurement/release_thread
      say:
        - >-
          The latest release against the {subject} was issued on {event}. It was a routine restock, and everything on it
          has been received.
        - >-
          We last drew on the {subject} on {event}, when the storeroom issued release {ref: REL}. Nothing is on back
          order.
        - >-
          For the {subject}, the system shows {event} as the issue date of our most recent release. I matched it to the
          packing slip.
    consequence: >-
      The release was issued after the order had lapsed, so {party} can deny that the agreed prices and warranties apply. Goods that
      were shipped and accepted are still under a contract, on terms drawn from the parties' conduct and the Uniform Commercial
      Code.
    action: "obtain an extension, signed with authority for both {company} and {party}, that covers the late release"
