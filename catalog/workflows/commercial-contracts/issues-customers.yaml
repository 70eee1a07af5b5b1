# The company sells. Its supply agreements call it "Supplier" and the other party "Customer".
issues:
  - id: change-of-control-notice
    label: change-of-control notice
    check: deadline
    subject: customer_contract
    severity: [high, critical]
    owners: [gc, contracts_manager]
    required: last permitted date for the customer to receive the notice
    observed: date the customer received the notice
    facts:
      period: 15 to 45 days or business days
      trigger: control_change
    labels: {period: time allowed for the notice, trigger: date the change of control closed}
    requirement:
      in: customer_agreements/supply_agreement
      caption: Change of Control
      say:
        - >-
          Supplier shall give Customer written notice within {period} after the closing of any Change of Control. The
          notice must identify the new owner and is given when Customer receives it.
        - >-
          If a Change of Control closes, written notice of it must reach Customer no later than {period} after the
          closing date. A press release or a conversation with Customer's buyers is not notice.
        - >-
          Customer has entered into this Agreement in reliance on Supplier's present ownership. Supplier therefore has
          {period} after a Change of Control closes to put written notice of the transaction in Customer's hands.
    evidence:
      in: notices/control_notice_thread
      say:
        - >-
          The change of control closed on {trigger}. Our notice under the {subject} went by courier, and the receipt
          shows that {contact} signed for it on {event}.
        - >-
          For the {subject}, I have a date-stamped copy showing that the customer received our change-of-control notice
          on {event}. The letter gives the closing date, which was {trigger}.
        - >-
          The account manager hand-delivered our letter under the {subject} to the customer on {event}. It names the new
          owner and reports that the change of control closed on {trigger}.
    consequence: >-
      Late notice is a breach that {party} could use to reopen pricing or, if it is material, to start the termination process.
      Continued orders after the notice would support a waiver, but not assure one.
    action: "obtain {party}'s written waiver of the late change-of-control notice"

  - id: most-favored-customer
    label: most-favored-customer price
    check: rate
    apply: discount
    bound: at most
    subject: customer_contract
    severity: [high, critical]
    owners: [sales_lead, controller]
    required: highest permitted unit price for the Benchmark Item
    observed: unit price billed to the customer for the Benchmark Item
    facts:
      share: 2% to 8% by 0.5%
      price: $60.00 to $130.00
    labels: {price: lowest unit price to any other customer, share: discount owed on that price}
    requirement:
      in: customer_agreements/supply_agreement
      under: price
      caption: Most Favored Customer
      say:
        - >-
          The unit price that Customer pays for the Benchmark Item must be at least {share} below the lowest unit price
          at which Supplier sells that item to any other customer.
        - >-
          Supplier shall not bill Customer more for a unit of the Benchmark Item than the lowest unit price it charges
          anyone else for that item, reduced by {share}. Supplier shall refund any excess without being asked.
        - >-
          Customer is entitled to Supplier's best price on the Benchmark Item. That price is found by taking {share} off
          the lowest unit price that any other buyer pays for it, and Supplier may charge less but not more.
    evidence:
      in: pricing_billing/price_comparison
      table:
        title: Benchmark Item prices by agreement
        rows: 12 to 16
        columns:
          Agreement | Customer contract | Sold under: "{subject}"
          Sample invoice | Invoice tested | Billing document: "{ref: INV}"
          Units | Quantity billed | Units invoiced: "{number: 120 to 4,800 by 12}"
          Lowest unit price to any other customer | Lowest other-customer unit price | Lowest unit price billed to others: "{price}"
          Unit price billed | Unit price to this customer | Invoiced unit price: "{amount}"
    consequence: >-
      {party} has been overcharged on each unit sold at this price and can claim the difference.
    action: "correct the Benchmark Item price and credit {party} with the overcharge"

  - id: liquidated-damages
    label: liquidated damages for delay
    check: rate
    bound: at most
    subject: customer_contract
    severity: [medium, high]
    owners: [credit_manager, controller]
    required: most that the customer may deduct for the delayed launch order
    observed: amount the customer deducted for the delay
    facts:
      price: $800 to $2,400 by $50
      quantity: 6 to 28
    labels: {price: daily rate of liquidated damages, quantity: days of delay}
    requirement:
      in: customer_agreements/supply_agreement
      under: delivery
      caption: Liquidated Damages
      say:
        - >-
          If a Launch Order arrives after its confirmed date, Customer may deduct up to {price} for each day of delay.
          The parties agree that the loss from a delayed launch is hard to prove and that this sum is a reasonable
          forecast of it, not a penalty.
        - >-
          Liquidated damages accrue at {price} per day from the day after a Launch Order is due through the day it is
          delivered. Customer may set off no more than the accrued amount, which is its only monetary remedy for the
          delay.
        - >-
          In place of actual damages for a late Launch Order, Customer may withhold from its payments a sum not
          exceeding {price} multiplied by the number of days of delay.
    evidence:
      in: claims_credits/deduction_thread
      say:
        - >-
          The Launch Order under the {subject} was delivered {quantity} days after its confirmed date. The customer's
          remittance takes {amount} off our invoices as liquidated damages for it.
        - >-
          Debit memo {ref: DM} charges us {amount} in delay damages under the {subject}, and the customer has already
          netted it. Our records and theirs both put the Launch Order at {quantity} days of delay.
        - >-
          On the {subject}, they short-paid by {amount} and coded it to the late Launch Order. I pulled the proof of
          delivery, and the delay comes to {quantity} days.
    consequence: >-
      {party} has kept more than the agreed damages, and the excess is an unpaid part of the price.
    action: "dispute the excess deduction and bill it back to {party}"

  - id: liability-cap
    label: settlement within liability cap
    check: ceiling
    waivable: false
    subject: customer_contract
    severity: [high, critical]
    owners: [gc, risk_manager]
    required: most that may be paid on the customer's defect claim under the cap
    observed: amount the company paid or agreed to pay on the claim
    facts:
      share: 5% to 25% by 2.5%
      base: $1,800,000.00 to $4,500,000.00
    labels: {share: cap as a share of a year's payments, base: customer's payments in the twelve months before the claim}
    requirement:
      in: customer_agreements/supply_agreement
      under: risk
      caption: Limit of Liability
      say:
        - >-
          Supplier's total liability on any one claim for defective Products will not exceed {share} of the amount that
          Customer paid under this Agreement in the twelve months before it made the claim. No payment or credit in
          settlement may be larger. This limit does not apply to bodily injury.
        - >-
          Except where a person is injured, the most that Customer may recover on a defect claim, by judgment,
          settlement or credit, is {share} of its payments to Supplier under this Agreement during the twelve months
          preceding the claim.
        - >-
          Prices reflect an agreed allocation of risk. For each claim of economic loss from a defect, what Supplier pays
          or credits, in settlement or otherwise, is capped at {share} of the sums it received from Customer under this
          Agreement over the twelve months before the claim was made.
    evidence:
      in: claims_credits/claims_report
      say:
        - >-
          Under the {subject}, we paid {amount} to settle the customer's claim for sorting and replacing a defective
          lot. No one was injured. The customer had paid us {base} under that agreement in the twelve months before
          making the claim.
        - >-
          The account team agreed to credit {amount} under the {subject} to close a claim for economic loss from one
          product defect. Receipts under the agreement for the twelve months before the claim was made were {base}.
        - >-
          Payments under the {subject} came to {base} in the twelve months preceding the customer's defect claim. We
          have agreed to pay {amount} on that claim, which covers rework, freight and downtime and alleges no injury.
    consequence: >-
      The settlement gives {party} more than the cap allows, and invites it to disregard the cap on its next claim. A sum paid
      knowingly in settlement is unlikely to be recoverable.
    action: "have the legal department write to {party} that the payment does not waive the cap for any other claim"

  - id: on-time-delivery
    label: on-time delivery rate
    check: ratio
    bound: at least
    subject: customer_contract
    severity: [medium, high]
    owners: [coo, quality_lead]
    required: minimum on-time delivery rate
    observed: on-time delivery rate for the last calendar year
    facts:
      limit: 86% to 96% by 0.5%
      denominator: 420 to 1,900
    labels: {numerator: order lines delivered on time, denominator: order lines due}
    requirement:
      in: customer_agreements/supply_agreement
      under: delivery
      caption: Delivery Performance
      say:
        - >-
          In each calendar year Supplier shall deliver on time at least {limit} of the order lines that fall due in that
          year.
        - >-
          Supplier's on-time rate for a calendar year is the number of order lines delivered on time divided by the
          number due. If it is less than {limit}, Supplier is in breach and shall submit a recovery plan.
        - >-
          Customer carries little stock and depends on punctual supply. Of all order lines due in a calendar year, no
          less than {limit} must arrive on time.
    evidence:
      in: quality_delivery/delivery_scorecard
      table:
        title: "Delivery results by agreement, calendar year {last_year}"
        rows: 14 to 20
        columns:
          Agreement | Account contract | Shipped under: "{subject}"
          Main shipping point | Ships from | Origin: "{site}"
          Order lines due | Lines due in year | Total lines due: "{denominator}"
          Order lines on time | Lines delivered on time | On-time lines: "{numerator}"
          Lines expedited | Premium freight lines | Expedites: "{number: 2 to 40}"
          Cartons damaged | Damage reports | Transit damage cases: "{number: 0 to 14}"
    consequence: >-
      The shortfall is a breach of the delivery commitment and weakens {company}'s hand in its next negotiation with
      {party}.
    action: "agree on a delivery recovery plan with {party}"

  - id: product-change-approval
    label: customer approval of product change
    check: order_of_events
    subject: customer_contract
    severity: [high, critical]
    owners: [quality_lead, coo]
    required: earliest permitted shipment date, being the date the customer approved the change
    observed: date of the first shipment of changed product
    requirement:
      in: quality_delivery/change_approval
      caption: Approval
      say:
        - >-
          We approve the change as of {approved}. Changed product may ship to us on or after that date, and this
          approval does not extend to anything shipped earlier.
        - >-
          As our change request form states, you may not ship product made the new way until we have approved it. Our
          approval is given on {approved} and has no retroactive effect.
        - >-
          Our engineering and quality groups approved the change for production on {approved}. That is the first day on
          which you are authorized to ship the revised product.
    evidence:
      in: quality_delivery/quality_minutes
      say:
        - >-
          Shipping records show that product built to the changed design first left our dock under the {subject} on
          {event}. The lot number has been added to the change file.
        - >-
          The cutover under the {subject} is complete. The first shipment of changed product was made on {event}, and
          the old work instructions have been withdrawn.
        - >-
          Traceability for the {subject} was reviewed. Bill of lading {ref: BOL}, which shipped on {event}, is the
          earliest to carry the revised product.
    consequence: >-
      Changed product shipped before {party} approved it, so those lots are nonconforming. It may reject them within a reasonable
      time, or, having accepted them, claim damages if it gives timely notice of the breach.
    action: "trace the early lots and ask {party} to accept them in writing"

  - id: contracting-entity
    label: contracting entity
    check: name_of_record
    subject: customer_contract
    severity: [medium, high]
    owners: [credit_manager, contracts_manager]
    required: name of the affiliate that the agreement allows to buy
    observed: name of the entity that signed the participation agreement
    requirement:
      in: customer_agreements/supply_agreement
      under: orders
      caption: Purchases by Affiliate
      say:
        - >-
          One affiliate of Customer, {name}, may buy on these terms by signing a participation agreement in that exact
          name. No other affiliate has any right under this Agreement.
        - >-
          Supplier has approved the credit of {name} and will accept its orders once it signs a participation agreement.
          A participation agreement signed in any other name has no effect.
        - >-
          Apart from Customer itself, the only entity eligible for these prices is {name}, which must first join this
          Agreement by a participation agreement made in its full legal name.
    evidence:
      in: insurance_credit/account_setup_thread
      say:
        - >-
          The participation agreement for the {subject} is signed in the name of {used}, and that is how we opened the
          second account.
        - >-
          Under the {subject} we have one affiliate ordering. The signature block on its participation agreement reads
          {used}, and the invoices go out the same way.
        - >-
          I found the scan for the {subject} in the credit folder. The entity that signed the participation agreement is
          {used}, with its own ship-to and tax certificate.
    consequence: >-
      {company} is extending credit and contract prices to an entity that the agreement does not cover, and {party} may
      deny responsibility for its orders.
    action: "obtain a participation agreement from the affiliate that {party}'s agreement names"
