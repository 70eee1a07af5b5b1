workflow: restructuring

amendable:
  agreements: [executory_contract, forbearance_agreement, trade_agreement]

principals:
  dip_credit_agreement: {forms: [credit, general], replaced: {Extension of Credit: [Commitment], Remedies: [Consequences]}}
  receivables_agreement: {forms: [credit, general]}

subjects:
  preference_file: {name: "{party} preference file", party: supplier}
  ordinary_course: {name: "{party} ordinary course retention", party: professional}
  receivables_line: {name: "{party} receivables facility", party: financier}
  collateral_budget: {name: "{party} cash collateral stipulation", party: bank}
  collateral_sales: {name: "{party} sale proceeds stipulation", party: financier}

records:
  - id: preference_protocol
    folder: Claims
    custodian: cro
    dated: claims_hearing
    formats: [md, txt, html]
    title: Protocol for Preference Demands
    body: |
      {company.legal}, as debtor in possession, adopts this protocol on {date} with the consent of the creditors' committee. It applies to payments made to suppliers in the ninety days before the petition.
      1. Exposure
      @terms
      @sign cro
  - {id: preference_history, folder: Claims, custodian: payables_lead, formats: [csv, html], title: Payments and shipments in the preference period, body: "@terms"}
  - id: preference_mail
    folder: Claims
    custodian: cro
    formats: [eml]
    title: Preference demands and offers
    body: |
      @message cro -> committee_counsel
      {committee_counsel.first}, as promised, here is what went out.
      @terms
      {cro.first}

  - id: ordinary_agreement
    folder: Professional fees
    about: ordinary_course
    standing: agreement
    dated: final_hearing
    formats: [md, txt, html]
    title: "Ordinary Course Retention: {company} and {party}"
    body: |
      On {date}, {company.legal} ("Debtor") retains {party.legal} ("Firm") for routine work outside the chapter 11 case. Firm is paid under this agreement alone, and no order on interim compensation applies to it.
      1. Payment
      @terms
      @sign gc contact
  - {id: ordinary_bills, folder: Professional fees, custodian: payables_lead, formats: [csv, html, json], title: Bills of ordinary course firms, body: "@terms"}

  - id: receivables_agreement
    folder: Debtor-in-possession financing
    about: receivables_line
    standing: agreement
    custodian: treasurer
    dated: final_hearing
    formats: [md, txt, html]
    title: "Receivables Facility Agreement: {company} and {party}"
    body: |
      This agreement is made on {date}, with the court's approval, between {company.legal} ("Borrower") and {party.legal} ("Lender"). Lender lends against the receivables and inventory of one division (the "Collateral").
      1. Availability
      @terms base
      1. General
      @terms with boilerplate 2-3
      @sign cro contact
  - {id: base_certificates, folder: Debtor-in-possession financing, custodian: controller, formats: [csv, html], title: Divisional collateral certificates, body: "@terms"}
  - {id: base_loans, folder: Operations in chapter 11, custodian: treasurer, formats: [csv, json], title: Divisional loan balances, body: "@terms"}

  - id: collateral_stipulation
    folder: Adequate protection
    about: collateral_budget
    standing: agreement
    custodian: treasurer
    dated: final_hearing
    formats: [md, txt, html]
    title: "Cash Collateral Stipulation: {company} and {party}"
    body: |
      On {date}, {party.legal} ("Lender") consents to the use by {company.legal} ("Debtor") of the cash from one plant on which Lender has a lien. That plant has its own budget, which is tested under this Stipulation alone.
      1. Budget
      @terms
      @sign cro contact
  - {id: plant_budgets, folder: Adequate protection, custodian: cro, formats: [csv, html], title: Plant budgets agreed with lienholders, body: "@terms"}
  - {id: plant_spending, folder: Operations in chapter 11, custodian: treasurer, formats: [csv, xml], title: Plant disbursements, body: "@terms"}

  - id: proceeds_stipulation
    folder: Asset sales
    about: collateral_sales
    standing: agreement
    custodian: treasurer
    dated: final_hearing
    formats: [md, txt, html]
    title: "Sale Proceeds Stipulation: {company} and {party}"
    body: |
      On {date}, {company.legal} ("Debtor") and {party.legal} ("Lender") agree how to divide the proceeds of vehicles on which Lender has the first lien. The court has approved these sales apart from any other procedure, and no other lender shares in them.
      1. Proceeds
      @terms
      @sign cro contact
  - {id: vehicle_sales, folder: Asset sales, custodian: controller, formats: [csv, html], title: Vehicle auctions, body: "@terms"}
  - {id: vehicle_remittances, folder: Adequate protection, custodian: treasurer, formats: [csv, json], title: Remittances to vehicle lenders, body: "@terms"}

chains:
  - id: preference-exposure
    label: preference exposure after new value
    subject: preference_file
    facts:
      settle_at: 55% to 85% by 5%
      demanded: observed
      offered: observed
    series:
      transfers:
        prefix: CK
        rows: 3 to 4
        order_by: cleared
        facts:
          cleared: = workday(today - 472 + 17 * index + draw("0 to 8"))
          payment: $24,000.00 to $96,000.00
          new_value: = payment * draw("15% to 150%")
        steps:
          running: max(prior(running, money(0)) + payment - new_value, money(0))
    steps:
      exposure:
        is: last(transfers).running
        link: running_total
        ignored: max(sum(transfers, .payment - .new_value), money(0))
    labels:
      settle_at: settlement offer as a percentage of exposure
      demanded: amount demanded
      offered: amount offered in settlement
      cleared: date the payment cleared
      payment: amount of the payment
      new_value: new value shipped after the payment
      running: running exposure after the payment and new value
      exposure: final preference exposure
    such_that:
      - exposure > 10000 and sum(transfers, .payment - .new_value) < exposure
    requirement:
      - in: preference_protocol
        caption: Demand
        say:
          - The demand on a supplier must equal its Exposure. Take its payments in order. Add each to the Exposure, and then subtract the goods that it shipped after that payment and before the next. Exposure never falls below zero, so goods cannot be set against a later payment.
          - A supplier's Exposure starts at nothing, rises by each payment and falls by the new value that followed that payment, but never below zero; excess new value is not carried forward. The debtor shall demand the final Exposure, no more and no less.
      - in: preference_protocol
        caption: Offer
        say:
          - With each demand the debtor shall offer to settle for exactly {settle_at} of the true Exposure, whatever sum it demanded.
          - The settlement offer must be {settle_at} of the Exposure as correctly worked out, even if the demand misstates it.
    evidence:
      - in: preference_history
        table:
          title: Every payment in the period, with the new value that followed it
          columns:
            Check | Payment no. | Transfer: "{entry}"
            File | Supplier | Analysis: "{subject}"
            Cleared | Date cleared | Honored on: "{cleared}"
            Payment | Amount paid | Transfer amount: "{payment}"
            Shipped before next payment | New value after it | Goods shipped afterward: "{new_value}"
      - in: preference_mail
        say:
          - On the {subject}, the demand was {demanded}, and we offered to settle for {offered}.
          - The letter in the {subject} asks for {demanded}. The figure offered for a prompt settlement is {offered}.
    checks:
      - {label: preference demand, required: exposure, observed: demanded, bound: exactly, values: {required: exposure after new value, observed: amount demanded}, slips: ["sum(transfers, .payment)"]}
      - {label: settlement offer, required: exposure * settle_at, observed: offered, bound: exactly, values: {required: offer to be made, observed: offer made}}

  - id: ordinary-course-cap
    label: monthly cap with a carry-forward
    subject: ordinary_course
    facts:
      monthly_cap: $20,000 to $50,000
      opening: = monthStart(today - draw("270 to 300 days"))
    series:
      periods:
        prefix: OB
        rows: 3 to 6
        order_by: began
        facts:
          began: = date(year(opening), month(opening) + index - 1, 1)
          fees: = monthly_cap * draw("60% to 150%") + draw("$1.00 to $400.00")
          expenses: $300.00 to $2,900.00
          paid: observed
        steps:
          unused: max(monthly_cap + carried - fees, money(0))
          carried: {is: "prior(unused, money(0))", link: running_total, ignored: money(0)}
    labels:
      monthly_cap: monthly fee cap before any carry-forward
      began: first day of the month
      fees: fees billed
      expenses: expenses billed
      paid: total paid to the firm
      unused: available amount left unused in the month
      carried: unused amount carried from the previous month
    such_that:
      - count(periods, .fees > monthly_cap and .carried > 0) > 0
    amendable:
      - {fact: monthly_cap, for: months beginning, by: began}
    requirement:
      - in: ordinary_agreement
        caption: Monthly Payment
        say:
          - For each month Debtor shall pay Firm's expenses in full, and its fees up to the Available Amount. Firm may bill more, but the excess waits for a court order and is never paid with a later month.
          - Debtor shall pay a month's fees so far as the Available Amount allows, and all of its expenses besides. Fees above that may be billed, and are left for the court; they do not roll forward.
      - in: ordinary_agreement
        caption: Available Amount
        say:
          - A month's "Available Amount" is {monthly_cap}, plus whatever part of the previous month's Available Amount was not needed for the fees billed for that month.
          - The "Available Amount" grows by {monthly_cap} each month. What a month's billed fees leave of it is carried to the next, and so on without limit.
    evidence:
      in: ordinary_bills
      table:
        title: Every month since each firm began work
        columns:
          Bill | Monthly bill | Bill no.: "{entry}"
          Retention | Firm | Billed under: "{subject}"
          Month beginning | Month from | First day of month: "{began}"
          Fees billed | Fees | Time charges: "{fees}"
          Expenses billed | Expenses | Costs advanced: "{expenses}"
          Total paid | We paid | Payment: "{paid}"
    checks:
      label: monthly payment to a firm
      each: periods
      required: min(fees, monthly_cap + carried) + expenses
      observed: paid
      bound: exactly
      values: {required: payment due for the month, observed: amount paid}
      also: {required: "min(fees, monthly_cap + carried)", observed: paid - expenses}
      slips: [fees + expenses]

  - id: borrowing-base
    label: borrowing base
    subject: receivables_line
    facts:
      on_receivables: 70% to 90% by 2.5%
      on_inventory: 40% to 60% by 5%
      inventory_cap: $400,000 to $800,000
    series:
      certificates:
        prefix: BB
        rows: 3 to 6
        order_by: tested
        facts:
          tested: = monthEnd(monthStart(today - 320) + 31 * index)
          receivables: $1,800,000 to $3,600,000
          stale: = money(floor(number(receivables) * draw("6% to 20%")))
          stock: $800,000 to $1,700,000
          loans: observed
        steps:
          eligible: {is: receivables - stale, link: defined_term, ignored: receivables}
    labels:
      on_receivables: advance rate on eligible receivables
      on_inventory: advance rate on inventory
      inventory_cap: cap on the inventory amount
      tested: month-end test date
      receivables: total receivables
      stale: receivables too far past due to count
      stock: inventory at cost
      loans: loans outstanding
      eligible: eligible receivables
    amendable:
      - {fact: on_receivables, for: month ends falling, by: tested}
      - {fact: inventory_cap, for: month ends falling, by: tested}
    requirement:
      - in: receivables_agreement
        under: base
        caption: Borrowing Base
        say:
          - At each month end the loans may not exceed the Inventory Amount plus {on_receivables} of Eligible Receivables. A receivable is one of the "Eligible Receivables" unless it is more than sixty days past due.
          - Borrower shall keep the loans, at the end of every month, within the sum of the Inventory Amount and {on_receivables} of Eligible Receivables. "Eligible Receivables" leaves out those over sixty days past due.
      - in: receivables_agreement
        under: base
        caption: Inventory Amount
        say:
          - The "Inventory Amount" is the lesser of {on_inventory} of inventory at cost and {inventory_cap}.
          - Inventory counts at {on_inventory} of cost, but for no more than {inventory_cap}. That is the "Inventory Amount".
    evidence:
      - in: base_certificates
        table:
          title: Collateral at month end
          columns:
            Certificate | Base certificate | Certificate no.: "{entry}"
            Facility | Pledged under | Lender: "{subject}"
            Month end | As of | Test date: "{tested}"
            Receivables | Total receivables | Gross receivables: "{receivables}"
            Of which over 60 days past due | Over 60 days past due, included | Of which more than 60 days late: "{stale}"
            Inventory at cost | Cost of inventory | Inventory: "{stock}"
      - in: base_loans
        table:
          title: Loans on each certificate's date
          columns:
            Certificate | Base certificate | Certificate no.: "{entry}"
            Facility | Drawn under | Lender: "{subject}"
            Loans outstanding | Balance | Drawn: "{loans}"
    checks:
      label: loans at a month end
      each: certificates
      required: eligible * on_receivables + min(stock * on_inventory, inventory_cap)
      observed: loans
      bound: at most
      values: {required: borrowing base, observed: loans outstanding}
      slips: [eligible * on_receivables + stock * on_inventory]

  - id: plant-budget-variance
    label: budget variance without professional fees
    subject: collateral_budget
    facts:
      variance: 5% to 15% by 2.5%
      opening: = today - draw("270 to 300 days")
    series:
      periods:
        prefix: VP
        rows: 3 to 6
        order_by: began
        facts:
          began: = opening - weekday(opening) + 1 + 28 * (index - 1)
          budgeted: $380,000 to $940,000 by 1,000
          advisers: $30,000 to $120,000
          spent: observed
        steps:
          excluded: {is: advisers, link: defined_term, ignored: money(0)}
    labels:
      variance: permitted variance over budget
      began: first day of the test period
      budgeted: budget for the period
      advisers: fees paid to case professionals
      spent: total paid from the plant account
      excluded: professional fees excluded from the test
    amendable:
      - {fact: variance, for: periods beginning, by: began}
    requirement:
      - in: collateral_stipulation
        caption: Permitted Variance
        say:
          - In each four-week period, taken alone, Operating Disbursements may exceed the plant's budget by no more than {variance}.
          - Debtor shall hold each four-week period's Operating Disbursements to the budget for it plus {variance}. A saving in one period is not carried to another.
      - in: collateral_stipulation
        caption: Operating Disbursements
        say:
          - '"Operating Disbursements" are all payments from the plant''s account except the fees of professionals in the case.'
          - Fees of the case's professionals are not tested. Every other payment from the plant's account is one of the "Operating Disbursements".
    evidence:
      - in: plant_budgets
        table:
          title: Budget for each period
          columns:
            Period | Test period | Period no.: "{entry}"
            Stipulation | Plant under | Lienholder: "{subject}"
            Beginning | Four weeks from | First day: "{began}"
            Budget | Budgeted disbursements | Agreed budget: "{budgeted}"
      - in: plant_spending
        table:
          title: Payments from each plant's account
          columns:
            Period | Test period | Period no.: "{entry}"
            Stipulation | Plant under | Lienholder: "{subject}"
            All payments | Total paid out | Total disbursed: "{spent}"
            Of which case professionals | Professional fees included | Of which to professionals: "{advisers}"
    checks:
      label: disbursements in a period
      each: periods
      required: budgeted * (1 + variance) + excluded
      observed: spent
      bound: at most
      values: {required: most that could be paid out in all, observed: total paid out}
      also:
        - {required: budgeted * (1 + variance), observed: spent - excluded}
        - {required: variance, observed: percent((spent - excluded) / budgeted - 1)}
        - {required: budgeted * variance, observed: spent - excluded - budgeted}

  - id: proceeds-waterfall
    label: division of sale proceeds
    subject: collateral_sales
    facts:
      secured: $300,000 to $600,000
      carve_out: 4% to 12% by 1%
    series:
      auctions:
        prefix: AU
        rows: 3 to 5
        order_by: held
        facts:
          held: = workday(today - 330 + 50 * index + draw("0 to 25"))
          hammer: $90,000 to $220,000 by 250
          sale_costs: = hammer * draw("5% to 12%") + draw("$1.00 to $90.00")
          remitted: observed
        steps:
          lenders_part: round((hammer - sale_costs) * (1 - carve_out))
          paid_down: {is: "sum(earlier, .lenders_part)", link: running_total, ignored: money(0)}
    labels:
      secured: amount of the secured claim
      carve_out: share of net proceeds the estate keeps
      held: date of the auction
      hammer: gross auction proceeds
      sale_costs: costs of sale
      remitted: amount remitted to the lender
      lenders_part: lender share of proceeds before the claim limit
      paid_down: lender share of proceeds from earlier auctions
    such_that:
      - sum(auctions, .lenders_part) > secured and last(auctions).paid_down < secured
    amendable:
      - {fact: carve_out, for: auctions held, by: held}
    requirement:
      - in: proceeds_stipulation
        caption: Order of Payment
        say:
          - The proceeds of each auction go first to its costs. The estate keeps {carve_out} of what is left, and Debtor shall remit the rest, to the nearest cent, to Lender.
          - From each auction Debtor shall pay the costs of sale, retain {carve_out} of the net for the estate, and send Lender the balance, rounded to the cent.
      - in: proceeds_stipulation
        caption: Secured Claim
        say:
          - Lender's claim is fixed at {secured}, without interest. Remittances stop when those due have reached it, and the last is cut to fit. An error in one remittance does not change another.
          - Notwithstanding the Order of Payment clause, Lender is due no more than {secured} from all auctions. Earlier auctions count toward that at the sums properly due, whatever was sent.
    evidence:
      - in: vehicle_sales
        table:
          title: Every auction of each lender's vehicles
          columns:
            Auction | Sale | Auction no.: "{entry}"
            Stipulation | Vehicles under | Lienholder: "{subject}"
            Held | Sale date | Auction date: "{held}"
            Proceeds | Gross proceeds | Hammer total: "{hammer}"
            Costs of sale | Auction costs | Selling costs: "{sale_costs}"
      - in: vehicle_remittances
        table:
          title: Sent after each auction
          columns:
            Auction | Sale | Auction no.: "{entry}"
            Stipulation | Sent under | Lienholder: "{subject}"
            Remitted | Amount wired | Paid to lender: "{remitted}"
    checks:
      label: remittance after an auction
      each: auctions
      required: min(lenders_part, max(secured - paid_down, money(0)))
      observed: remitted
      bound: exactly
      values: {required: remittance due, observed: amount remitted}
      slips: [hammer - sale_costs, hammer * (1 - carve_out) - sale_costs]
