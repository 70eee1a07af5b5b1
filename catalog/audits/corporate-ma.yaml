workflow: corporate-ma

amendable:
  agreements: [supply_agreement, purchase_agreement, credit_agreement, lease]
  policies: [related_party_policy]

principals:
  merger_agreement:
    forms: [acquisition, general]
    words: {Seller: the Company, Purchaser: Parent}
    replaced: {Governing Law: [Law and Forum], Jurisdiction: [Law and Forum], Amendment; Waiver: [Amendment and Waiver], Independent Investigation: [Reliance], Exclusive Remedy: [Recovery]}
  credit_agreement: {forms: [credit, general], keep: [credit_openings]}
  lease: {forms: [lease, general], words: {Agreement: Lease}, keep: [lease_openings], replaced: {Demise: [Premises, Leased Space], Events of Default: [Tenant's Default]}}
  supply_agreement: {forms: [supply, commercial, general], words: {Seller: Supplier, Buyer: Customer, Goods: Products}, keep: [supply_recitals, supply_definitions], replaced: {Term: [Duration], Invoicing: [Invoices], Product Warranty: [Warranty]}}
  term_loan_agreement: {forms: [credit, general]}
  line_agreement: {forms: [credit, general]}
  asset_agreement: {forms: [acquisition, general]}
  stock_agreement: {forms: [acquisition, general]}

trades:
  former_parent: [Holdings, Group, Capital, Ventures]

subjects:
  term_loan: {name: "{party} term loan", party: lender}
  asset_deal: {name: "{party} asset purchase", party: former_parent}
  stock_deal: {name: "{party} stock purchase", party: former_parent}
  earnout_deal: {name: "{party} earn-out", party: former_parent}
  affiliate_line: {name: "{party} credit line", party: affiliate}

records:
  - id: term_loan_agreement
    folder: Debt and liens
    about: term_loan
    standing: agreement
    custodian: treasurer
    formats: [md, txt, html]
    title: "Term Loan Agreement: {company} and {party}"
    body: |
      This Term Loan Agreement is made on {date} between {company.legal} ("Borrower"), and {party.legal}, a {party.form} ("Lender"). The loan pays for equipment at the {site}.
      1. The loan
      @terms loan
      1. General
      @terms with boilerplate 2-3
      @sign cfo contact
  - {id: loan_history, folder: Debt and liens, custodian: treasurer, formats: [csv, html], title: Term loan payment history, body: "@terms"}
  - id: payoff_mail
    folder: Notices and closing papers
    custodian: treasurer
    formats: [eml]
    title: Equipment loans paid off
    body: |
      @message treasurer -> cfo, gc
      {cfo.first}, for the funds flow, this is what we have retired.
      @terms
      {treasurer.first}

  - id: asset_agreement
    folder: Earlier acquisitions
    about: asset_deal
    standing: agreement
    formats: [md, txt, html]
    title: "Asset Purchase Agreement: {company} and {party}"
    body: |
      This Asset Purchase Agreement is made on {date} between {party.legal}, a {party.form} ("Seller"), and {company.legal} ("Purchaser"). Purchaser is buying Seller's business in {product} (the "Business"), one branch at a time.
      1. Price adjustment
      @terms price
      1. General
      @terms with boilerplate 2-3
      @sign ceo contact
  - {id: branch_balances, folder: Finance and working capital, custodian: controller, formats: [csv, html], title: Closing balances of acquired branches, body: "@terms"}
  - {id: branch_trueups, folder: Earlier acquisitions, custodian: treasurer, formats: [csv, json], title: Working capital true-ups paid, body: "@terms"}

  - id: stock_agreement
    folder: Earlier acquisitions
    about: stock_deal
    standing: agreement
    formats: [md, txt, html]
    title: "Stock Purchase Agreement: {company} and {party}"
    body: |
      This Stock Purchase Agreement is made on {date} between {party.legal}, a {party.form} ("Seller"), and {company.legal} ("Purchaser"). Purchaser is buying all the shares of Seller's subsidiary that makes {product} (the "Business").
      1. Indemnification
      @terms indemnity
      1. General
      @terms with boilerplate 2-3
      @sign ceo contact
  - {id: indemnity_claims, folder: Earlier acquisitions, custodian: risk_lead, formats: [csv, xml], title: Agreed indemnity claims, body: "@terms"}
  - {id: escrow_releases, folder: Finance and working capital, custodian: treasurer, formats: [csv, html], title: Indemnity receipts, body: "@terms"}

  - id: earnout_agreement
    folder: Earlier acquisitions
    about: earnout_deal
    standing: agreement
    formats: [md, txt, html]
    title: "Earn-Out Agreement: {company} and {party}"
    body: |
      This Earn-Out Agreement is made on {date} between {company.legal} ("Purchaser"), and {party.legal}, a {party.form} ("Seller"). It sets the deferred price of the product line that Seller has sold to Purchaser (the "Business").
      1. Earn-out
      @terms earnout
      1. General
      @terms with boilerplate 2-3
      @sign cfo contact
  - {id: earnout_revenue, folder: Finance and working capital, custodian: controller, formats: [csv, html], title: Revenue of acquired product lines, body: "@terms"}
  - {id: earnout_payments, folder: Earlier acquisitions, custodian: treasurer, formats: [csv, json], title: Earn-out payments, body: "@terms"}

  - id: line_agreement
    folder: Debt and liens
    about: affiliate_line
    standing: agreement
    custodian: treasurer
    formats: [md, txt, html]
    title: "Line of Credit Agreement: {company} and {party}"
    body: |
      This Line of Credit Agreement is made on {date} between {company.legal} ("Lender"), and {party.legal}, a {party.form} ("Borrower"), which distributes Lender's products.
      1. Fees
      @terms fees
      1. General
      @terms with boilerplate 2-3
      @sign cfo contact
  - {id: borrower_buybacks, folder: Debt and liens, custodian: treasurer, formats: [csv, xml], title: Share repurchases reported by borrowers, body: "@terms"}
  - {id: line_fees, folder: Finance and working capital, custodian: controller, formats: [csv, html], title: Facility fees billed, body: "@terms"}

chains:
  - id: loan-payoff
    label: loan interest and payoff
    subject: term_loan
    facts:
      principal: $900,000 to $4,000,000
      rate: 6% to 11% by 0.25%
      premium: 1% to 3% by 0.25%
      funded: = workday(today - draw("440 to 500 days"))
      retired: = workday(last(payments).paid_on + draw("20 to 50"))
      payoff: observed
    series:
      payments:
        prefix: LP
        rows: 2 to 4
        order_by: paid_on
        facts:
          paid_on: = workday(funded + 88 * index + draw("0 to 6"))
          repaid: = money(floor(number(principal) * draw("4% to 12%") / 1000) * 1000)
          interest: observed
        steps:
          balance: {is: "principal - sum(earlier, .repaid)", link: running_total, ignored: principal}
    steps:
      left: {is: "principal - sum(payments, .repaid)", link: running_total, ignored: principal}
      accrued: left * rate * (retired - last(payments).paid_on) / 360
    labels:
      principal: original principal
      rate: annual interest rate
      premium: payoff premium rate
      funded: funding date
      retired: payoff date
      payoff: amount wired at payoff
      paid_on: date of the installment
      repaid: principal repaid
      interest: interest paid
      balance: principal outstanding before the installment
      left: principal outstanding at payoff
      accrued: interest accrued since the last installment
    amendable:
      - {fact: premium, for: payoffs made, by: retired}
    requirement:
      - in: term_loan_agreement
        under: loan
        caption: Advance and Interest
        say:
          - Lender shall advance {principal} on {funded}. Unpaid principal bears simple interest at {rate} a year, for actual days over a year of 360. With each installment of principal, Borrower shall pay the interest for the days since the advance or the last installment, counting the first day and not the last.
          - The loan of {principal} is to be funded on {funded}. Whenever Borrower repays principal it shall also pay interest, at {rate} a year on an actual/360 basis, on the principal that was outstanding from funding or the previous repayment up to but excluding that day. Interest is never compounded.
      - in: term_loan_agreement
        under: loan
        caption: Payoff
        say:
          - To retire the loan, Borrower shall pay the unpaid principal, interest on it since the last installment, and a premium of {premium} of that principal. Installments carry no premium. An error in an earlier interest payment is settled separately, and changes no later figure.
          - The payoff amount is the remaining principal, plus {premium} of it as a premium, plus interest from the last repayment. No premium is due on a partial repayment, and interest that was overpaid or underpaid before is not carried into any later payment.
    evidence:
      - in: loan_history
        table:
          title: Every installment before payoff
          columns:
            Payment | Wire | Payment no.: "{entry}"
            Loan | Facility | Paid on loan: "{subject}"
            Date paid | Value date | Paid: "{paid_on}"
            Principal | Principal repaid | To principal: "{repaid}"
            Interest | Interest paid | To interest: "{interest}"
      - in: payoff_mail
        say:
          - We paid off the {subject} on {retired}. The wire was {payoff}, and the lien release is on its way.
          - The {subject} is gone. The payoff wire went on {retired} and came to {payoff}.
          - To close out the {subject} we paid {payoff} on {retired}.
    checks:
      - label: interest with an installment
        each: payments
        required: balance * rate * (paid_on - prior(paid_on, funded)) / 360
        observed: interest
        bound: exactly
        values: {required: interest due, observed: interest paid}
        slips: ["balance * rate * (paid_on - prior(paid_on, funded)) / 365"]
      - label: payoff amount
        required: left * (1 + premium) + accrued
        observed: payoff
        bound: exactly
        values: {required: payoff amount, observed: amount wired}
        slips: [left + accrued + principal * premium, left + accrued]

  - id: working-capital-true-up
    label: working capital true-up
    subject: asset_deal
    facts:
      peg: $300,000 to $700,000
      stock_share: 70% to 95% by 5%
    series:
      closings:
        prefix: BR
        rows: 2 to 4
        order_by: closed
        facts:
          closed: = workday(today - 520 + 55 * index + draw("0 to 25"))
          receivables: = peg * draw("110% to 150%") + draw("$1.00 to $900.00")
          aged: = receivables * draw("4% to 14%")
          stock: = peg * draw("50% to 80%") + draw("$1.00 to $900.00")
          payables: = peg * draw("20% to 45%") + draw("$1.00 to $900.00")
          paid: observed
        steps:
          good_receivables: {is: receivables - aged, link: defined_term, ignored: receivables}
          working_capital: good_receivables + stock * stock_share - payables
    labels:
      peg: working capital target
      stock_share: share of inventory cost counted
      closed: closing date of the branch
      receivables: total receivables
      aged: receivables too old to count
      stock: inventory at cost
      payables: trade payables
      paid: true-up paid
      good_receivables: receivables that count toward working capital
      working_capital: working capital at closing
    amendable:
      - {fact: peg, for: branch closings held, by: closed}
      - {fact: stock_share, for: branch closings held, by: closed}
    requirement:
      - in: asset_agreement
        under: price
        caption: Working Capital
        say:
          - A branch's "Working Capital" is its receivables, other than those more than ninety days old, plus {stock_share} of its inventory at cost, less its payables, all at its closing.
          - In working out the "Working Capital" of a branch at its closing, inventory is taken at {stock_share} of cost, receivables are added except for any over ninety days old, and payables are subtracted.
      - in: asset_agreement
        under: price
        caption: True-Up
        say:
          - After each branch closing, Purchaser shall pay Seller the amount, if any, by which that branch's Working Capital exceeds {peg}.
          - The price assumes Working Capital of {peg} at each branch. Purchaser shall pay any excess dollar for dollar, branch by branch, and Seller owes nothing for a shortfall.
    evidence:
      - in: branch_balances
        table:
          title: Final balances, as both sides agreed them
          columns:
            Branch | Branch no.: "{entry}"
            Deal | Acquired in: "{subject}"
            Closing | Closed on: "{closed}"
            Receivables | Total receivables: "{receivables}"
            Of which over 90 days | Included and over 90 days: "{aged}"
            Inventory at cost | Cost of inventory: "{stock}"
            Payables | Trade payables: "{payables}"
      - in: branch_trueups
        table:
          title: Payments to sellers
          columns:
            Branch | For branch | Branch no.: "{entry}"
            Deal | Paid under | Acquisition: "{subject}"
            True-up paid | Amount wired | Adjustment paid: "{paid}"
    checks:
      label: true-up payment
      each: closings
      required: max(working_capital - peg, money(0))
      observed: paid
      bound: exactly
      values: {required: true-up due, observed: amount paid}
      slips: ["max(good_receivables + stock - payables - peg, money(0))"]

  - id: basket-and-cap
    label: indemnity after basket and cap
    subject: stock_deal
    facts:
      basket: $50,000 to $150,000
      cap: $500,000 to $900,000
    series:
      claims:
        prefix: IC
        rows: 3 to 5
        order_by: agreed_on
        facts:
          agreed_on: = workday(today - 400 + 60 * index + draw("0 to 30"))
          loss: $110,000 to $340,000
          insured: = money(floor(number(loss) * draw("0% to 30%") / 500) * 500)
          received: observed
        steps:
          net_loss: {is: loss - insured, link: cure, ignored: loss}
          lost_before: {is: "sum(earlier, .net_loss)", link: running_total, ignored: money(0)}
          owed_before: min(max(lost_before - basket, money(0)), cap)
          owed_after: min(max(lost_before + net_loss - basket, money(0)), cap)
    labels:
      basket: indemnity deductible
      cap: indemnity cap
      agreed_on: date the claim was agreed
      loss: agreed amount of the claim
      insured: amount paid by insurers
      received: amount received from the seller
      net_loss: loss net of insurance
      lost_before: total net losses on earlier claims
      owed_before: total indemnity due on earlier claims
      owed_after: total indemnity due including this claim
    amendable: [basket, cap]
    requirement:
      - in: stock_agreement
        under: indemnity
        caption: Deductible
        say:
          - Seller shall pay Purchaser's Losses, claim by claim in the order agreed, but Purchaser bears the first {basket} of all Losses taken together. A "Loss" is the agreed amount of a claim less what insurers have paid on it.
          - Claims are taken in the order in which they are agreed, each net of insurance proceeds (a "Loss"). Seller shall pay only the part of the running total of Losses that is above {basket}.
      - in: stock_agreement
        under: indemnity
        caption: Cap
        say:
          - The amounts that fall due from Seller under this Article stop at {cap} in all. Each claim is worked out on what was due for earlier ones, whatever was in fact paid.
          - Seller's liability for all claims together is limited to {cap}. A payment that was too high or too low does not alter what is due on a later claim.
    evidence:
      - in: indemnity_claims
        table:
          title: Every claim agreed since each closing
          columns:
            Claim | Claim no. | Indemnity claim: "{entry}"
            Deal | Made under | Acquisition: "{subject}"
            Agreed | Date agreed | Settled on: "{agreed_on}"
            Agreed amount | Amount of claim | Gross amount: "{loss}"
            Paid by insurers | Insurance proceeds | Recovered from insurers: "{insured}"
      - in: escrow_releases
        table:
          title: Received from sellers
          columns:
            Claim | For claim | Claim no.: "{entry}"
            Deal | Received under | Acquisition: "{subject}"
            Received | Amount received | Seller paid: "{received}"
    checks:
      label: indemnity payment
      each: claims
      required: owed_after - owed_before
      observed: received
      bound: exactly
      values: {required: amount due on the claim, observed: amount received}
      slips: [net_loss]

  - id: earn-out
    label: earn-out payment
    subject: earnout_deal
    facts:
      hurdle: $1,000,000 to $2,400,000
      share: 10% to 25% by 1%
      cap: $200,000 to $450,000
    series:
      quarters:
        prefix: EO
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          revenue: = hurdle * draw("125% to 170%") + draw("$1.00 to $900.00")
          internal: = revenue * draw("3% to 12%")
          paid: observed
        steps:
          outside_revenue: {is: revenue - internal, link: defined_term, ignored: revenue}
          earned: round(share * max(outside_revenue - hurdle, money(0)))
          earned_before: {is: "sum(earlier, .earned)", link: running_total, ignored: money(0)}
    labels:
      hurdle: quarterly net revenue threshold
      share: earn-out rate
      cap: cap on total earn-out payments
      began: first day of the quarter
      revenue: total revenue for the quarter
      internal: intercompany sales
      paid: earn-out paid
      outside_revenue: net revenue for the quarter
      earned: earn-out for the quarter before the cap
      earned_before: earn-out for earlier quarters before the cap
    such_that:
      - sum(quarters, .earned) > cap and last(quarters).earned_before < cap
    amendable:
      - {fact: share, for: quarters beginning, by: began}
      - {fact: hurdle, for: quarters beginning, by: began}
    requirement:
      - in: earnout_agreement
        under: earnout
        caption: Quarterly Payments
        say:
          - For each calendar quarter of the earn-out, Purchaser shall pay {share} of the amount by which Net Revenue exceeds {hurdle}, rounded to the cent. "Net Revenue" is the revenue of the Business less its sales to Purchaser's own companies.
          - Seller earns {share} of each calendar quarter's Net Revenue above {hurdle}, to the nearest cent, and Purchaser shall pay it. Sales by the Business to Purchaser and its subsidiaries are no part of "Net Revenue".
      - in: earnout_agreement
        under: earnout
        caption: Maximum
        say:
          - Notwithstanding the Quarterly Payments clause, the payments due for all quarters stop at {cap}. What was due for earlier quarters counts toward that sum, whatever was paid.
          - A quarter's payment is cut back so far as needed to keep the total due since the earn-out began at or below {cap}. Errors in earlier payments are settled separately and are left out of this count.
    evidence:
      - in: earnout_revenue
        table:
          title: Every quarter since each earn-out began
          columns:
            Statement | Earn-out statement | Statement no.: "{entry}"
            Earn-out | Product line | Reported under: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Revenue | Total revenue | Booked revenue: "{revenue}"
            Of which intercompany | Intercompany sales included | Of which to our own companies: "{internal}"
      - in: earnout_payments
        table:
          title: Deferred price paid
          columns:
            Statement | For statement | Statement no.: "{entry}"
            Earn-out | Paid under | Deal: "{subject}"
            Paid | Amount paid | Wire amount: "{paid}"
    checks:
      label: earn-out payment
      each: quarters
      required: min(earned, max(cap - earned_before, money(0)))
      observed: paid
      bound: exactly
      values: {required: payment due for the quarter, observed: amount paid}

  - id: forfeited-fee-waiver
    label: fee waiver lost by buybacks
    subject: affiliate_line
    facts:
      commitment: $2,000,000 to $9,000,000
      fee_rate: 0.2% to 0.6% by 0.05%
      waived: 30% to 70% by 5%
      buyback_cap: $200,000 to $450,000
      opening: = date(year(today - 60) - 1, 1, 1)
    series:
      buybacks:
        prefix: RP
        rows: 2 to 3
        order_by: bought_on
        facts:
          bought_on: = workday(opening + 85 * index - 60 + draw("0 to 20"))
          shares: 4,000 to 14,000 by 100
          share_price: $11.00 to $24.00
      quarters:
        prefix: FF
        rows: 4 to 4
        order_by: began
        facts:
          began: = date(year(opening), 3 * index - 2, 1)
          billed: observed
        steps:
          spent: sum(filter(buybacks, .bought_on < began), .shares * .share_price)
          relief: {is: "spent > buyback_cap ? percent(0) : waived", link: fed_result, ignored: waived}
    labels:
      commitment: amount of the commitment
      fee_rate: quarterly facility fee rate
      waived: fee waiver percentage
      buyback_cap: repurchase spending threshold for losing the waiver
      bought_on: date of the repurchase
      shares: number of shares repurchased
      share_price: price paid per share
      began: first day of the quarter
      billed: facility fee billed
      spent: total spent on repurchases before the quarter
      relief: share of the fee waived for the quarter
    such_that:
      - last(quarters).spent > buyback_cap
    amendable:
      - {fact: fee_rate, for: quarters beginning, by: began}
      - {fact: waived, for: quarters beginning, by: began}
    requirement:
      - in: line_agreement
        under: fees
        caption: Facility Fee
        say:
          - For each calendar quarter Lender shall bill a facility fee of {fee_rate} of the commitment, which is {commitment}. The rate is for the quarter, not the year.
          - The commitment is {commitment}. Lender shall bill {fee_rate} of that sum every calendar quarter as a facility fee, however much is drawn.
      - in: line_agreement
        under: fees
        caption: Fee Waiver
        say:
          - Lender waives {waived} of each facility fee, subject to the Repurchases clause.
          - Until the waiver is lost under the Repurchases clause, each facility fee is reduced by {waived}.
      - in: line_agreement
        under: fees
        caption: Repurchases
        say:
          - Borrower may buy back its shares. But once it has spent more than {buyback_cap} in all on doing so, the fee waiver is lost for every quarter that begins afterward.
          - Nothing here forbids Borrower to repurchase its shares. There is no fee waiver, however, for a quarter if the repurchases made before its first day cost more than {buyback_cap} together.
    evidence:
      - in: borrower_buybacks
        table:
          title: Every repurchase since each line was opened
          columns:
            Notice | Repurchase | Report no.: "{entry}"
            Reported under | Borrower's line | Facility: "{subject}"
            Date | Bought on | Trade date: "{bought_on}"
            Shares | Shares bought | Number of shares: "{shares}"
            Price per share | Paid per share | Share price: "{share_price}"
      - in: line_fees
        table:
          title: Quarterly fees
          columns:
            Bill | Fee note | Bill no.: "{entry}"
            Line | Billed under | Facility: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Fee billed | Amount billed | Net fee: "{billed}"
    checks:
      label: facility fee
      each: quarters
      required: commitment * fee_rate * (1 - relief)
      observed: billed
      bound: exactly
      values: {required: fee due for the quarter, observed: fee billed}
      slips: [commitment * fee_rate]
