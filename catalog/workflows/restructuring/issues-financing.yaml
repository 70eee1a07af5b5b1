# The postpetition loan, other secured creditors and lessors, and prepetition debts paid by leave of the court.
issues:
  - id: disbursement-variance
    label: budget variance on disbursements
    check: ratio
    bound: at most
    subject: budget_line
    severity: [high, critical]
    owners: [cfo, cro]
    required: highest permitted actual disbursements as a percentage of budget
    observed: actual disbursements as a percentage of budget for the latest test period
    facts:
      limit: 105% to 125% by 1%
      denominator: $70,000 to $320,000 by $1,000
    labels: {numerator: cash paid out, denominator: sum budgeted}
    requirement:
      in: dip_financing/dip_credit_agreement
      under: budget
      caption: Permitted Disbursements
      say:
        - >-
          Actual disbursements on any line of the Budget for a Test Period may not exceed {limit} of the amount budgeted on that
          line for the period.
        - >-
          Borrower shall hold its spending on each disbursement line to {limit} or less of that line's budget for every Test
          Period. Savings on one line may not be used on another.
        - >-
          It is an Event of Default if, for any Test Period, cash paid out on a line divided by the sum budgeted for that line is
          above {limit}.
    evidence:
      in: dip_financing/variance_report
      table:
        title: Disbursements by line for the latest Test Period
        rows: 16 to 20
        columns:
          Code | Budget code | Model row: "{serial: BL}"
          Line | Disbursement line | Category: "{subject}"
          Budgeted | Approved budget | Budget for period: "{denominator}"
          Actual | Cash disbursed | Actual for period: "{numerator}"
          Number of payments | Count of checks and wires | Item count: "{number: 9 to 140}"
    consequence: "The overrun on the {subject} is a default that lets {dip_lender} stop funding at once and, after the notice that the financing order requires, act against its collateral."
    action: "obtain {dip_lender}'s written waiver of the overrun on the {subject}"

  - id: receipts-covenant
    label: minimum receipts covenant
    check: ratio
    bound: at least
    subject: receipts_line
    severity: [high, critical]
    owners: [cfo, treasurer]
    required: lowest permitted actual receipts as a percentage of budget
    observed: actual receipts as a percentage of budget for the latest test period
    facts:
      limit: 72% to 92% by 1%
      denominator: $2,200,000 to $5,600,000 by $5,000
    labels: {numerator: actual receipts, denominator: budgeted receipts}
    requirement:
      in: dip_financing/dip_credit_agreement
      under: budget
      caption: Minimum Receipts
      say:
        - >-
          Cash collected on each receipts line of the Budget must be at least {limit} of the amount projected for that line in
          every Test Period.
        - >-
          Borrower shall not permit actual collections on any receipts line for a Test Period to fall below {limit} of budgeted
          collections on that line.
        - >-
          Receipts are tested line by line. For each Test Period, actual receipts divided by budgeted receipts must come to
          {limit} or more.
    evidence:
      in: dip_financing/receipts_certificate
      say:
        - >-
          Collections on the {subject} were {numerator} for the Test Period, against a budget of {denominator}.
        - >-
          The Budget projected {denominator} on the {subject} for these thirteen weeks, and the cash that came in was {numerator}.
        - >-
          On the {subject}, Borrower banked {numerator} during the Test Period. The budgeted figure was {denominator}.
    consequence: "The shortfall on the {subject} breaches a financial covenant and entitles {dip_lender} to call the loan before the sale can close."
    action: "ask {dip_lender} to waive the shortfall and reset the {subject}"

  - id: proceeds-sweep
    label: prepayment from insurance proceeds
    check: deadline
    subject: recovery
    severity: [medium, high]
    owners: [treasurer, cfo]
    required: last permitted date for paying the proceeds to the lender
    observed: date they were paid to the lender
    facts:
      period: 4 to 15 business days
    labels: {period: time allowed to turn over proceeds, trigger: date the insurer's payment was received}
    requirement:
      in: dip_financing/dip_credit_agreement
      under: payment
      caption: Insurance Recoveries
      say:
        - >-
          Within {period} after receiving any payment from an insurer, Borrower shall turn it over to Lender as a prepayment of
          the Loans.
        - >-
          Claim proceeds and premium refunds are held in trust for Lender, and must be wired to it no later than {period} after
          the day Borrower receives them.
        - >-
          Borrower has {period} from its receipt of an insurance recovery of any kind to pay the whole of it to Lender in
          reduction of the Loans.
    evidence:
      in: dip_financing/proceeds_log
      table:
        title: Insurance recoveries since the financing order
        rows: 10 to 14
        columns:
          Deposit | Cash receipt | Treasury reference: "{serial: IR}"
          Recovery | Insurance item | Proceeds of: "{subject}"
          Nature | Paid for | Source: "{recovery_cause}"
          Received from insurer | Funds received | Date collected: "{trigger}"
          Wired to lender | Paid to lender | Date of prepayment: "{event}"
          Proceeds | Sum recovered | Net proceeds: "{money: $9,000.00 to $140,000.00}"
    consequence: "Holding the payment from {party} too long was a default under the postpetition loan, and {dip_lender} may charge default interest."
    action: "disclose the late prepayment to {dip_lender} and obtain its waiver"

  - id: adequate-protection
    label: adequate protection payment
    check: rate
    apply: share
    bound: at least
    subject: equipment_loan
    severity: [high, critical]
    owners: [treasurer, cro]
    required: least monthly payment on the collateral's appraised value
    observed: monthly payment being made
    facts:
      share: 0.8% to 2.4% by 0.1%
      price: $900,000 to $2,800,000 by $500
    labels: {price: appraised value of the equipment, share: monthly payment as a share of that value}
    requirement:
      in: adequate_protection/protection_stipulation
      under: protection
      caption: Monthly Payments
      say:
        - >-
          As adequate protection, the Debtor shall pay Secured Creditor each month not less than {share} of the appraised value of
          the Equipment.
        - >-
          To offset the decline in the Equipment's worth from use, a cash payment of at least {share} of its appraised value is
          due in every calendar month.
        - >-
          The stay continues only so long as the Debtor remits a monthly sum equal to {share} or more of the value that the
          appraiser puts on the Equipment.
    evidence:
      in: adequate_protection/protection_thread
      say:
        - >-
          The collateral for the {subject} was appraised at {price}. We send that lender {amount} every month.
        - >-
          On the {subject}, the standing monthly wire is {amount} and the appraiser's value for the equipment is {price}.
        - >-
          Each month's adequate protection payment under the {subject} has been {amount}, on equipment with an appraised value of
          {price}.
    consequence: "The underpayment lets {party} seek relief from the stay and a superpriority claim for any loss in value."
    action: "pay {party} the accumulated shortfall and correct the monthly wire"

  - id: forbearance-period
    label: return of equipment within forbearance period
    check: term_in_force
    subject: forbearance
    severity: [medium, high]
    owners: [facilities_lead, gc]
    required: last day of the forbearance period
    observed: date the equipment was returned
    facts:
      period: 60 to 150 days
    labels: {period: length of the forbearance, start: first day of the forbearance}
    requirement:
      in: collateral/forbearance_agreement
      under: forbearance
      caption: Forbearance Period
      say:
        - >-
          Lessor shall forbear from its remedies for a term of {period} beginning on {start}, the day the stay lifts. The Debtor
          must return the Equipment on or before the last day of that term.
        - >-
          The Forbearance Period has {start} as its first day and lasts {period}. Lessor gives up its claim for holdover rent only
          if the Equipment is returned within it.
        - >-
          The stay ends as to the Equipment on {start}. For a term of {period} that starts on that day Lessor will not repossess,
          and the Debtor shall hand the Equipment back during that term.
    evidence:
      in: collateral/return_memo
      say:
        - >-
          All of the equipment covered by the {subject} was returned on {event}, and the lessor's driver signed our release.
        - >-
          We handed back the units under the {subject} in a single load on {event}.
        - >-
          The lessor's yard receipt for everything held under the {subject} is dated {event}, the day we delivered it.
    consequence: "The equipment went back after the forbearance had ended, which revives {party}'s administrative claim for holdover rent."
    action: "obtain {party}'s release of holdover rent or reserve for it under the plan"

  - id: financing-statement-name
    label: obligor's name on financing statement
    check: name_of_record
    subject: secured_note
    severity: [medium, high]
    owners: [treasurer, associate]
    required: obligor's name in its public organic record
    observed: name under which the financing statement was filed
    requirement:
      in: collateral/note_memo
      say:
        - >-
          The maker of the {subject} is chartered as {name} and a financing statement must give exactly that name.
        - >-
          For the {subject}, the certified formation papers state the obligor's name as {name} with no later change. That is the
          name to file under.
        - >-
          The obligor on the {subject} is named {name} in its charter, and the filing has to show
          the same name.
    evidence:
      in: collateral/lien_search
      say:
        - >-
          The UCC-1 filed for the {subject} names {used} in the box for the organization's name.
        - >-
          The financing statement that secures the {subject} is indexed under {used} and has not been amended.
        - >-
          We retrieved one filing for the {subject}. It was made against {used} and covers equipment and accounts.
    consequence: "Unless a search under the correct name would disclose it, the filing is seriously misleading, and the security interest for the {subject} is unperfected, contrary to what the buyer was told. A corrected filing would give priority only from its own date."
    action: "have an amendment filed in the obligor's exact name and order a search for intervening liens"

  - id: critical-vendor-cap
    label: critical vendor payment cap
    check: ceiling
    subject: trade_agreement
    severity: [high, critical]
    owners: [payables_lead, cro]
    required: cap in the trade agreement on payments of the vendor's prepetition claim
    observed: total of Cleared and Set off payments on that claim
    facts:
      limit: $180,000 to $700,000
    requirement:
      in: vendors/trade_agreement
      under: payment
      caption: Payment Cap
      say:
        - >-
          The Debtor may pay no more than {limit} in all on the Prepetition Claim, counting payments that clear and sums that are
          set off.
        - >-
          Payments toward the Prepetition Claim, whether in cleared funds or by setoff, are capped at {limit} for the whole of the
          case.
        - >-
          Vendor will receive at most {limit} on account of the Prepetition Claim. Every cleared installment and every setoff is
          charged against that figure.
    evidence:
      in: vendors/vendor_ledger
      table:
        title: Payments on prepetition claims of critical vendors
        rows: 42 to 54
        counts: [Cleared, Set off]
        ignores: [Voided, Returned]
        columns:
          Payment no. | Installment ID | Matrix entry: "{serial: CV}"
          Date | Released | Value date: "{day}"
          Trade agreement | Paid under | Vendor agreement: "{subject}"
          Invoice batch | Prepetition batch | Applied to batch: "{ref: B}"
          Status | Payment outcome | Settlement status: "{status}"
          Amount | Face amount | Installment: "{amount}"
    consequence: "The excess paid to {party} is an unauthorized postpetition transfer that the estate can avoid and the committee will ask about."
    action: "recover the excess from {party} or credit it against postpetition invoices"

  - id: vendor-price
    label: critical vendor's price increase
    check: rate
    bound: at most
    subject: trade_agreement
    severity: [low, medium]
    owners: [sourcing_lead, controller]
    required: highest unit price allowed for the benchmark item
    observed: unit price now charged for it
    facts:
      price: $140.00 to $880.00
      share: 2% to 8% by 0.5%
    labels: {price: prepetition unit price, share: increase allowed on that price}
    requirement:
      in: vendors/trade_agreement
      under: supply
      caption: Prices
      say:
        - >-
          The Benchmark Item cost {price} a unit on the Petition Date. While the case is pending, Vendor may raise that price by
          no more than {share} in total.
        - >-
          Vendor shall not bill the Benchmark Item at more than {share} above its prepetition unit price of {price}, however long
          the case lasts.
        - >-
          One increase of up to {share} is allowed on the Benchmark Item, measured from {price} per unit. Vendor may take no other
          during the case.
    evidence:
      in: vendors/price_memo
      say:
        - >-
          The latest invoice under the {subject} bills the benchmark item at {amount} a unit.
        - >-
          We now pay {amount} per unit for the benchmark item named in the {subject}.
        - >-
          For the {subject}, the vendor's current unit price on the benchmark item is {amount}, before freight and tax.
    consequence: "{party} is charging more than it promised in return for early payment, and the estate may recover the overcharge."
    action: "demand a credit from {party} and restore the agreed price"

  - id: payment-before-order
    label: order authorizing prepetition payment
    check: order_of_events
    subject: lien_claim
    severity: [high, critical]
    owners: [controller, cro]
    required: earliest permitted payment date, which is the day the authorizing order was entered
    observed: date the claim was paid
    after: final_hearing
    requirement:
      in: case_administration/docket_report
      under: liens
      say:
        - >-
          The order authorizing payment of the {subject} was entered on {approved}, without objection.
        - >-
          Authority to pay the {subject} runs from {approved}, when the Court entered a supplemental order on certification of
          counsel.
        - >-
          By an order entered on {approved}, the Debtor was permitted to pay the {subject} on or after that day.
    evidence:
      in: operations/release_thread
      say:
        - >-
          We paid the {subject} by wire on {event}, and our goods were released the same afternoon.
        - >-
          The bank shows the payment of the {subject} leaving the operating account on {event}.
        - >-
          On {event} I sent the full amount of the {subject}, and the carrier confirmed that it had the money that day.
    consequence: "A prepetition debt was paid to {party} before the court allowed it, so the transfer was unauthorized under section 549 and should be disclosed. The later order is not retroactive, though it leaves the estate little to gain from avoiding the payment."
    action: "give bankruptcy counsel the record of the early payment to {party} for disclosure and a motion to approve it"
