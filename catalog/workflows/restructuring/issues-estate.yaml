# What the estate pays its advisers, utilities and staff, and how it sells property and settles claims.
issues:
  - id: fee-holdback
    label: holdback on monthly fees
    check: rate
    apply: share
    bound: at most
    subject: engagement
    severity: [medium, high]
    owners: [controller, cfo]
    required: most that could be paid on the fees in the latest monthly statement
    observed: fees paid on that statement
    facts:
      share: 70% to 90% by 5%
      price: $48,000.00 to $190,000.00
    labels: {price: fees requested, share: largest share that may be paid}
    requirement:
      in: professionals/compensation_order
      under: monthly
      caption: Payment on Monthly Statements
      say:
        - >-
          If no one objects to a Monthly Statement, the Debtor may pay up to {share} of the fees that it requests. The rest is
          held back until the Court allows it.
        - >-
          A Professional may be paid no more than {share} of the fees in any Monthly Statement before the Court has ruled on an
          interim application that covers them.
        - >-
          Pending interim allowance, payment on a Monthly Statement is limited to {share} of the fees billed in it. Expenses are
          reimbursed separately and in full.
    evidence:
      in: professionals/fee_report
      table:
        title: Latest monthly statements of selected professionals
        rows: 7 to 9
        columns:
          Statement | Fee statement no. | Billing reference: "{ref: MS}"
          Engagement | Professional engagement | Rendered under: "{subject}"
          Fees requested | Fees billed | Fees in statement: "{price}"
          Fees paid | Paid on fees | Fee payment released: "{amount}"
          Expenses reimbursed | Costs paid separately | Out-of-pocket costs: "{money: $240.00 to $6,800.00}"
    consequence: "{party} has been paid fees that the order holds back, and may have to disgorge them."
    action: "recover the overpayment from {party} or deduct it from the next statement"

  - id: blended-rate
    label: professional's approved hourly rate
    check: rate
    bound: at most
    subject: engagement
    severity: [low, medium]
    owners: [controller, gc]
    required: most that the approved rate allows for the hours in the first monthly statement
    observed: fees billed in that statement
    facts:
      price: $325 to $725 by $5
      quantity: 120 to 340
    labels: {price: highest blended hourly rate, quantity: hours recorded}
    requirement:
      in: professionals/employment_order
      under: rates
      caption: Approved Rate
      say:
        - >-
          The {subject} is approved at a blended rate not to exceed {price} an hour, whoever does the work.
        - >-
          Fees under the {subject} may come to no more than {price} for each hour recorded in a monthly statement.
        - >-
          The Debtor may proceed with the {subject}, provided that time is charged at or below a single hourly rate of {price} for
          all personnel.
    evidence:
      in: professionals/fee_thread
      say:
        - >-
          The first monthly statement under the {subject} records {quantity} hours and bills {amount} in fees.
        - >-
          For its first month, the {subject} was billed at {amount} before expenses. The time detail adds up to {quantity} hours.
        - >-
          I count {quantity} hours in the first statement for the {subject}, and the fee line on its cover sheet is {amount}.
    consequence: "{party} billed above its approved rate, which will draw an objection to its final fee application."
    action: "have {party} credit the excess in its final fee application"

  - id: utility-deposit
    label: utility adequate assurance deposit
    check: floor
    subject: utility_account
    severity: [medium, high]
    owners: [treasurer, facilities_lead]
    required: least deposit that the order allows on the account's average monthly bill
    observed: deposit held for the account
    facts:
      share: 50% to 100% by 5%
      base: $9,000.00 to $46,000.00
    labels: {share: deposit required as a share of the bill, base: average monthly bill}
    requirement:
      in: operations/utility_order
      under: assurance
      caption: Deposit
      say:
        - >-
          For each utility account, the Debtor shall keep on deposit at least {share} of the average monthly bill on that account.
        - >-
          A Utility has adequate assurance of payment so long as the sum reserved for its account is no less than {share} of that
          account's average monthly bill.
        - >-
          The Debtor shall fund the Deposit Account, utility by utility, with {share} or more of one month's average charges, and
          shall not let any allocation fall below that level.
    evidence:
      in: operations/operating_report
      under: utilities
      table:
        title: Utility deposit account, by provider
        rows: 10 to 14
        columns:
          Subaccount | Allocation no. | Reserve ID: "{serial: UD}"
          Utility account | Provider account | Held for: "{subject}"
          Average monthly bill | Monthly average charges | Average billed per month: "{base}"
          Deposit held | Amount on deposit | Reserved balance: "{amount}"
    consequence: "With too small a deposit, {party} lacks the assurance that the order promised and may seek to cut off service."
    action: "top up the deposit held for {party}"

  - id: retention-payment
    label: key employee retention payment
    check: ceiling
    subject: retention_award
    severity: [medium, high]
    owners: [hr_lead, cro]
    required: largest retention payment allowed on the participant's salary
    observed: gross retention payment made
    facts:
      share: 10% to 35% by 2.5%
      base: $68,000 to $164,000 by $250
    labels: {share: largest share of salary, base: annual base salary}
    requirement:
      in: operations/retention_order
      under: plan
      caption: Limit on Awards
      say:
        - >-
          No Participant may receive under the Retention Plan, before withholding, more than {share} of that Participant's annual
          base salary.
        - >-
          The Debtor may size each award as it thinks best, up to a gross amount of {share} of the Participant's yearly salary,
          leaving out overtime and commissions.
        - >-
          This Order authorizes a retention payment only to the extent that its gross amount is {share} or less of the annual base
          salary of the Participant who earns it.
    evidence:
      in: operations/award_register
      table:
        title: Retention plan payments
        rows: 18 to 24
        columns:
          Payroll item | Pay advice | Off-cycle no.: "{serial: KR}"
          Award | Participant's award | Paid as: "{subject}"
          Work location | Based at | Reports to site: "{site}"
          Annual base salary | Yearly salary | Base pay per year: "{base}"
          Gross award paid | Retention payment, gross | Paid before withholding: "{amount}"
    consequence: "The excess paid to {person} was made outside the ordinary course without court authority, and can be avoided under section 549. It should not be taken back out of wages without advice on state law."
    action: "ask {person} to repay the excess or have bankruptcy counsel move for its approval"

  - id: bid-deposit
    label: good-faith deposit with bid
    check: floor
    subject: bid
    severity: [high, critical]
    owners: [cro, associate]
    required: least deposit that the order allows on the bid's cash price
    observed: deposit received with the bid
    facts:
      share: 5% to 15% by 0.5%
      base: $2,400,000 to $9,600,000 by $25,000
    labels: {share: deposit required as a share of the price, base: cash price offered}
    requirement:
      in: sale/bidding_order
      under: bids
      caption: Good-Faith Deposit
      say:
        - >-
          A bid is not a Qualified Bid unless it comes with a cash deposit of at least {share} of the cash price that it offers.
        - >-
          Each bidder shall wire to escrow, with its bid, no less than {share} of its proposed cash purchase price. Assumed
          liabilities are left out of the calculation.
        - >-
          To take part in the Auction, a bidder must have on deposit {share} or more of the cash price stated in its written bid.
    evidence:
      in: sale/banker_declaration
      table:
        title: Written bids admitted to the auction
        rows: 7 to 9
        columns:
          Escrow no. | Escrow subaccount | Bid file: "{serial: BD}"
          Bid | Competing bid | Offer: "{subject}"
          Cash price | Cash price in written bid | Cash offered: "{base}"
          Deposit received | Good-faith deposit | Wired to escrow: "{amount}"
          Bidder type | Kind of bidder | Bidder's interest: "{pick: Strategic | Strategic | Financial}"
    consequence: "{party} was admitted to the auction without qualifying, which objectors can cite against the sale process, though they would need to show an effect on the result. If this firm advised that the bid qualified, our interest may conflict with the estate's, and the debtor should consider independent advice."
    action: "prepare, for counsel of record to file, a disclosure of {party}'s short deposit and a request that the court excuse it"

  - id: de-minimis-cap
    label: de minimis sale limit
    check: ceiling
    subject: small_sale
    severity: [medium, high]
    owners: [cro, controller]
    required: most that may be sold to one purchaser without a further order
    observed: total price of the Closed and Delivered lots sold to that purchaser
    facts:
      limit: $75,000 to $300,000
    requirement:
      in: sale/small_sale_order
      under: sales
      caption: Limit per Purchaser
      say:
        - >-
          The Debtor may sell Surplus Assets to any one purchaser for up to {limit} in the aggregate, counting every lot that has
          closed or been delivered. Anything more needs a separate motion.
        - >-
          All lots closed with or delivered to the same purchaser are treated as one sale, which this Order authorizes only if
          their combined price is {limit} or less.
        - >-
          Without further order, the prices of the closed and delivered lots that go to a single purchaser may not add up to more
          than {limit}.
    evidence:
      in: sale/small_sale_ledger
      table:
        title: Lots offered under the de minimis sale order
        rows: 40 to 52
        counts: [Closed, Delivered]
        ignores: [Withdrawn, Fell through]
        columns:
          Lot | Lot no. | Bill of sale: "{serial: LOT}"
          Agreed on | Deal date | Offer accepted: "{day}"
          Sale | Purchaser's sale | Part of: "{subject}"
          Property | Assets | Lot contents: "{surplus_item}"
          Status | Lot status | Result: "{status}"
          Price | Sale price | Lot price: "{amount}"
    consequence: "The sales to {party} went beyond the order, so they lack court approval and may not have passed title free of liens."
    action: "stop further sales to {party} and have bankruptcy counsel move for approval of those already made"

  - id: settlement-authority
    label: authority to settle claim
    check: authority
    among: settlement_officer
    subject: settlement
    severity: [medium, high]
    owners: [gc, cro]
    required: designee whose approval the settlement amount calls for
    observed: person who approved the settlement
    facts:
      threshold: $40,000 to $100,000
      threshold2: $175,000 to $400,000
    labels: {amount: amount at which the claim was fixed}
    requirement:
      in: claims/claims_order
      under: settlements
      caption: Designees
      say:
        - >-
          A settlement that allows a claim at {threshold} or less must be approved by {approver1}, one above that but not above
          {threshold2} by {approver2}, and any larger one by {approver3}. No designee may act in another's tier.
        - >-
          Authority to settle depends on the amount to be allowed. It lies solely with {approver1} up to and including
          {threshold}, solely with {approver2} from there up to and including {threshold2}, and solely with {approver3} beyond
          that.
        - >-
          The Debtor shall act only through {approver1} where the allowed amount does not exceed {threshold}, only through
          {approver2} where it is greater but does not exceed {threshold2}, and only through {approver3} in every other case.
    evidence:
      in: claims/settlement_minutes
      say:
        - >-
          The {subject} allows a general unsecured claim of {amount}. It was approved for the Debtor by {approver}.
        - >-
          It was reported that {approver} gave the approval for the {subject}, which fixes the claim at {amount}.
        - >-
          The claimant has countersigned the {subject} at an allowed amount of {amount}, and the approval sheet is signed by
          {approver}.
    consequence: "The settlement with {party} was not made under the court's procedures, so it may not bind the estate until the proper designee approves it or the court does under Bankruptcy Rule 9019."
    action: "put the settlement with {party} before the proper designee or have bankruptcy counsel move for its approval"
