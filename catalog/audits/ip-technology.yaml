workflow: ip-technology

amendable:
  agreements: [patent_license, technology_license, evaluation_nda, enterprise_license, subscription_agreement]
  policies: [holding_plan, contracting_policy]

principals:
  patent_license:
    forms: [license, commercial, general]
    words: {Licensed Rights: Patent Rights}
    keep: [inbound_recitals, inbound_definitions]
    replaced: {License Grant: [License]}
  technology_license: {forms: [license, commercial, general], keep: [outbound_recitals], replaced: {License Grant: [Grant], Term: [Duration]}}
  tiered_agreement: {forms: [license, commercial, general]}
  stacked_agreement: {forms: [license, commercial, general]}
  advance_agreement: {forms: [license, commercial, general]}

subjects:
  tiered_license: {name: "{party} product license", party: licensee}
  advance_license: {name: "{party} content license", party: patent_owner}
  stacked_license: {name: "{party} platform license", party: institute}
  seat_license: {name: "{party} seat license", party: software_vendor}
  audited_license: {name: "{party} brand license", party: licensee}

records:
  - id: tiered_agreement
    folder: Outbound licenses
    about: tiered_license
    standing: agreement
    custodian: licensing_lead
    formats: [md, txt, html]
    title: "Product License Agreement: {company} and {party}"
    body: |
      This Product License Agreement is made on {date} between {company.legal} ("Licensor"), and {party.legal}, a {party.form} ("Licensee"). Licensor permits Licensee to make and sell products that use its designs (the "Licensed Products").
      1. Royalties
      @terms royalties
      1. General
      @terms with boilerplate 2-3
      @sign licensing_lead contact
  - {id: tiered_reports, folder: Royalty accounting, custodian: royalty_accountant, formats: [csv, html, json], title: Product licensees' statements, body: "@terms"}

  - id: advance_agreement
    folder: Inbound patent licenses
    about: advance_license
    standing: agreement
    custodian: ip_counsel
    formats: [md, txt, html]
    title: "Content License Agreement: {company} and {party}"
    body: |
      This Content License Agreement is made on {date} between {party.legal}, a {party.form} ("Licensor"), and {company.legal} ("Licensee"). Licensee may include Licensor's reference library in its own products (the "Licensed Products").
      1. Royalties
      @terms royalties
      1. General
      @terms with boilerplate 2-3
      @sign cto contact
  - {id: advance_units, folder: Royalty accounting, custodian: royalty_accountant, formats: [csv, xml], title: Copies shipped with licensed content, body: "@terms"}
  - id: advance_mail
    folder: Royalty accounting
    custodian: royalty_accountant
    formats: [eml]
    title: Cash royalties to content licensors
    body: |
      @message royalty_accountant -> ip_counsel
      {ip_counsel.first}, this is the cash that actually left, after recoupment.
      @terms
      {royalty_accountant.first}

  - id: stacked_agreement
    folder: Inbound patent licenses
    about: stacked_license
    standing: agreement
    custodian: ip_counsel
    formats: [md, txt, html]
    title: "Platform License Agreement: {company} and {party}"
    body: |
      This Platform License Agreement is made on {date} between {party.legal} ("Licensor") and {company.legal} ("Licensee"). It covers products that practice Licensor's platform patents (the "Licensed Products").
      1. Royalties
      @terms royalties
      1. General
      @terms with boilerplate 2-3
      @sign cto contact
  - {id: stacked_reports, folder: Royalty accounting, custodian: royalty_accountant, formats: [csv, html], title: Platform royalties paid, body: "@terms"}
  - {id: stacked_others, folder: Royalty accounting, custodian: controller, formats: [csv, json], title: Royalties to other patent owners, body: "@terms"}

  - id: seat_agreement
    folder: Third-party software
    about: seat_license
    standing: agreement
    custodian: it_lead
    formats: [md, txt, html]
    title: "Seat License Agreement: {company} and {party}"
    body: |
      This Seat License Agreement is made on {date} between {party.legal}, a {party.form} ("Licensor"), and {company.legal} ("Licensee"), for Licensor's design software. Licensee may add users at any time, and pays for them afterward.
      1. Seats
      @terms seats
      1. General
      @terms with boilerplate 2-3
      @sign it_lead contact
  - {id: seat_counts, folder: Third-party software, custodian: it_lead, formats: [csv, json, xml], title: Account counts for design software, body: "@terms"}
  - {id: seat_invoices, folder: Third-party software, custodian: controller, formats: [csv, html], title: Seat true-up invoices, body: "@terms"}

  - id: audited_agreement
    folder: Outbound licenses
    about: audited_license
    standing: agreement
    custodian: brand_lead
    formats: [md, txt, html]
    title: "Brand License Agreement: {company} and {party}"
    body: |
      This Brand License Agreement is made on {date} between {company.legal} ("Licensor"), and {party.legal}, a {party.form} ("Licensee"). Licensee may put Licensor's marks on accessories (the "Licensed Products"), and pays on its own estimate until each territory's books are examined.
      1. Examination of books
      @terms royalties
      1. General
      @terms with boilerplate 2-3
      @sign brand_lead contact
  - {id: audit_results, folder: Royalty accounting, custodian: royalty_accountant, formats: [csv, html], title: Results of royalty examinations, body: "@terms"}
  - {id: audit_bills, folder: Royalty accounting, custodian: controller, formats: [csv, json], title: Bills after royalty examinations, body: "@terms"}

chains:
  - id: tiered-royalty
    label: tiered royalty
    subject: tiered_license
    facts:
      first_rate: 5% to 9% by 0.25%
      later_rate: 2% to 4.5% by 0.25%
      breakpoint: $1,000,000 to $2,200,000
    series:
      quarters:
        prefix: RS
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          gross: $450,000.00 to $980,000.00
          returned: = gross * draw("2% to 9%")
          paid: observed
        steps:
          net_sales: {is: gross - returned, link: defined_term, ignored: gross}
          sold_before: {is: "sum(earlier, .net_sales)", link: running_total, ignored: money(0)}
          below: min(net_sales, max(breakpoint - sold_before, money(0)))
    labels:
      first_rate: royalty rate up to the breakpoint
      later_rate: royalty rate above the breakpoint
      breakpoint: breakpoint in cumulative net sales
      began: first day of the quarter
      gross: invoiced sales
      returned: credits for returns
      paid: royalty paid
      net_sales: net sales for the quarter
      sold_before: net sales in earlier quarters
      below: part of net sales within the breakpoint
    such_that:
      - sum(quarters, .net_sales) > breakpoint
    amendable:
      - {fact: first_rate, for: quarters beginning, by: began}
      - {fact: later_rate, for: quarters beginning, by: began}
    requirement:
      - in: tiered_agreement
        under: royalties
        caption: Rates
        say:
          - For each calendar quarter Licensee shall pay {first_rate} of Net Sales until Net Sales under this Agreement total {breakpoint}, and {later_rate} of those beyond that total, even within one quarter.
          - The first {breakpoint} of Net Sales in the life of this Agreement bears a royalty of {first_rate}. All later Net Sales bear {later_rate}. Licensee shall pay quarterly, splitting the quarter in which the rate changes.
      - in: tiered_agreement
        under: royalties
        caption: Net Sales
        say:
          - '"Net Sales" for a quarter are the amounts invoiced for Licensed Products in it, less credits for returns given in it.'
          - Returns credited in a quarter are deducted from that quarter's invoiced sales of Licensed Products, and the rest is its "Net Sales".
    evidence:
      in: tiered_reports
      table:
        title: Every statement since first sale
        columns:
          Statement | Royalty statement | Statement no.: "{entry}"
          License | Reported under | Agreement: "{subject}"
          Quarter beginning | Quarter from | First day of quarter: "{began}"
          Invoiced sales | Gross sales | Sales invoiced: "{gross}"
          Returns credited | Returns | Credits for returns: "{returned}"
          Royalty paid | Remitted | Royalty received: "{paid}"
    checks:
      label: quarterly royalty
      each: quarters
      required: below * first_rate + (net_sales - below) * later_rate
      observed: paid
      bound: exactly
      values: {required: royalty due, observed: royalty paid}
      slips: [net_sales * later_rate]

  - id: advance-recoupment
    label: recoupment of an advance
    subject: advance_license
    facts:
      unit_royalty: $3.00 to $9.00
      advance: $30,000 to $80,000
      recoupable: 40% to 75% by 5%
    series:
      quarters:
        prefix: CS
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          copies: 4,000 to 11,000 by 10
          paid: observed
        steps:
          earned: copies * unit_royalty
          may_recoup: round(earned * recoupable)
          recouped_before: {is: "min(sum(earlier, .may_recoup), advance)", link: running_total, ignored: money(0)}
    labels:
      unit_royalty: royalty per copy
      advance: advance against royalties
      recoupable: share of royalties applied against the advance
      began: first day of the quarter
      copies: copies shipped
      paid: cash royalty paid
      earned: royalty earned for the quarter
      may_recoup: part of the royalty available for recoupment
      recouped_before: amount recouped in earlier quarters
    such_that:
      - sum(quarters, .may_recoup) > advance and first(quarters).may_recoup < advance
    amendable:
      - {fact: unit_royalty, for: quarters beginning, by: began}
      - {fact: recoupable, for: quarters beginning, by: began}
    requirement:
      - in: advance_agreement
        under: royalties
        caption: Royalty
        say:
          - Licensee owes {unit_royalty} for each copy of a Licensed Product that it ships, and settles once a calendar quarter.
          - A royalty of {unit_royalty} is earned on every copy shipped. Licensee shall account for it by calendar quarter.
      - in: advance_agreement
        under: royalties
        caption: Advance
        say:
          - Licensee has paid an advance of {advance}. It shall keep back {recoupable} of each quarter's royalty, rounded to the cent, until it has recouped the advance, and pay the rest in cash. The advance is run down by what should have been kept back, whatever was paid.
          - Until the advance of {advance} is used up, {recoupable} of the royalty for each quarter (to the nearest cent, and never more than what is left of the advance) is applied against it. The remainder is due in cash. A wrong cash payment does not change what is left of the advance.
    evidence:
      - in: advance_units
        table:
          title: Every quarter since first shipment
          columns:
            Statement | Content statement | Statement no.: "{entry}"
            License | Content from | Agreement: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Copies shipped | Copies | Units shipped: "{copies}"
      - in: advance_mail
        say:
          - On statement {entry} for the {subject} we paid {paid}.
          - For the {subject}, the cash sent with {entry} was {paid}.
          - The wire for {entry} ({subject}) came to {paid}.
    checks:
      label: cash royalty
      each: quarters
      required: earned - min(may_recoup, advance - recouped_before)
      observed: paid
      bound: exactly
      values: {required: cash due for the quarter, observed: cash paid}
      slips: [earned]

  - id: royalty-stacking
    label: royalty stacking offset
    subject: stacked_license
    facts:
      royalty_rate: 3% to 7% by 0.25%
      offset: 30% to 60% by 5%
      lowest: 55% to 80% by 5%
    series:
      quarters:
        prefix: PS
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          net_sales: $600,000.00 to $2,400,000.00
          to_others: = net_sales * royalty_rate * draw("20% to 110%")
          paid: observed
        steps:
          full: net_sales * royalty_rate
          reduction: {is: "min(to_others * offset, full * (1 - lowest))", link: cure, ignored: money(0)}
    labels:
      royalty_rate: running royalty rate
      offset: deductible share of third-party royalties
      lowest: minimum share of the unreduced royalty payable
      began: first day of the quarter
      net_sales: net sales for the quarter
      to_others: royalties paid to other patent owners
      paid: royalty paid to the licensor
      full: royalty before the stacking deduction
      reduction: stacking deduction allowed
    amendable:
      - {fact: royalty_rate, for: quarters beginning, by: began}
      - {fact: offset, for: quarters beginning, by: began}
    requirement:
      - in: stacked_agreement
        under: royalties
        caption: Running Royalty
        say:
          - Subject to the Stacking clause, Licensee shall pay {royalty_rate} of its net sales of Licensed Products for each calendar quarter.
          - The royalty for a calendar quarter is {royalty_rate} of the net sales of Licensed Products, before the reduction under the Stacking clause.
      - in: stacked_agreement
        under: royalties
        caption: Stacking
        say:
          - Licensee shall deduct {offset} of what it pays other patent owners on the same products for the same quarter; provided that the royalty is never less than {lowest} of what it would otherwise be. A deduction that cannot be used is lost.
          - A quarter's royalty is reduced by {offset} of that quarter's royalties to others on the Licensed Products, but not below {lowest} of the unreduced royalty. Nothing is carried to another quarter.
    evidence:
      - in: stacked_reports
        table:
          title: Quarterly statements to platform licensors
          columns:
            Statement | Platform statement | Statement no.: "{entry}"
            License | Paid under | Agreement: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Net sales | Net sales of licensed products | Royalty base: "{net_sales}"
            Royalty paid | Remitted | Amount paid: "{paid}"
      - in: stacked_others
        table:
          title: Paid to others on the same products and quarters
          columns:
            Same quarter as | Platform statement | Statement no.: "{entry}"
            Products under | Platform license | Agreement: "{subject}"
            Paid to others | Third-party royalties | Other royalties: "{to_others}"
    checks:
      label: royalty after stacking
      each: quarters
      required: full - reduction
      observed: paid
      bound: exactly
      values: {required: royalty due, observed: royalty paid}
      slips: [full - to_others * offset, full * lowest]

  - id: seat-true-up
    label: seat true-up
    subject: seat_license
    facts:
      bought: 200 to 600 by 10
      seat_price: $180 to $640 by 10
    series:
      counts:
        prefix: TU
        rows: 3 to 5
        order_by: counted_on
        facts:
          counted_on: = workday(today - 520 + 90 * index + draw("0 to 6"))
          robots: 6 to 30
          accounts: = robots + floor(bought * (1 + 0.07 * index) * draw("95% to 106%"))
          billed: observed
        steps:
          users: {is: accounts - robots, link: defined_term, ignored: accounts}
          peak: max(users, prior(peak, bought))
          licensed: {is: "prior(peak, bought)", link: fed_result, ignored: bought}
    labels:
      bought: number of seats first licensed
      seat_price: fee per added seat
      counted_on: date of the count
      robots: number of service accounts
      accounts: total number of accounts
      billed: true-up invoiced
      users: number of users excluding service accounts
      peak: seats licensed after the count
      licensed: seats licensed before the count
    amendable:
      - {fact: seat_price, for: counts taken, by: counted_on}
    requirement:
      - in: seat_agreement
        under: seats
        caption: Licensed Seats
        say:
          - Licensee starts with {bought} seats. When a count shows more Users than seats, the seats rise to that number for good, whatever is invoiced. A "User" is any account but a service account.
          - The license is at first for {bought} seats, and afterward for the highest number of Users that any count has shown, if that is more. Service accounts are not "Users"; all other accounts are.
      - in: seat_agreement
        under: seats
        caption: True-Up
        say:
          - After each count Licensor shall invoice {seat_price}, once, for each seat that the count adds. There is no refund when Users fall.
          - Each seat that a count adds costs a single fee of {seat_price}, which Licensor shall invoice. A count that adds none costs nothing and earns no credit.
    evidence:
      - in: seat_counts
        table:
          title: Every count since each license began
          columns:
            Count | True-up | Count no.: "{entry}"
            License | Software under | Agreement: "{subject}"
            Taken | Count date | Counted on: "{counted_on}"
            All accounts | Accounts | Total accounts: "{accounts}"
            Of which service accounts | Service accounts included | Of which service: "{robots}"
      - in: seat_invoices
        table:
          title: Invoices after each count
          columns:
            For count | True-up | Count no.: "{entry}"
            License | Billed under | Agreement: "{subject}"
            Invoiced | Amount invoiced | True-up charge: "{billed}"
    checks:
      label: true-up invoice
      each: counts
      required: seat_price * max(users - licensed, 0)
      observed: billed
      bound: exactly
      values: {required: true-up due, observed: amount invoiced}
      also: {required: "max(users - licensed, 0)", observed: number(billed / seat_price)}

  - id: examination-costs
    label: bill after a royalty examination
    subject: audited_license
    facts:
      tolerance: 4% to 10% by 0.5%
      surcharge: 5% to 15% by 1%
    series:
      exams:
        prefix: EX
        rows: 2 to 4
        order_by: finished
        facts:
          finished: = workday(today - 380 + 70 * index + draw("0 to 30"))
          found_due: $140,000.00 to $620,000.00
          estimated: = found_due * (1 - tolerance * draw("50% to 190%"))
          exam_fee: $9,000 to $28,000
          billed: observed
        steps:
          short: found_due - estimated
          extras: {is: "short > found_due * tolerance ? exam_fee + short * surcharge : money(0)", link: fed_result, ignored: money(0)}
    labels:
      tolerance: threshold for a material difference
      surcharge: surcharge rate on a material difference
      finished: date the examination was finished
      found_due: royalties found due
      estimated: royalties paid on estimate
      exam_fee: fee of the examiner
      billed: total billed
      short: shortfall in royalties paid
      extras: examination fee and surcharge to be added
    such_that:
      - count(exams, .extras > 0) > 0
    amendable:
      - {fact: tolerance, for: examinations finished, by: finished}
      - {fact: surcharge, for: examinations finished, by: finished}
    requirement:
      - in: audited_agreement
        under: royalties
        caption: Settling Up
        say:
          - After an examination Licensor shall bill the difference between the royalties found due and those paid on estimate. A low estimate is no breach. It is a Material Difference if it is more than {tolerance} of the royalties found due.
          - An estimate that proves low is not a default, and Licensor shall bill the balance once the books are examined. A balance above {tolerance} of what the examiner finds due is a Material Difference.
      - in: audited_agreement
        under: royalties
        caption: Costs
        say:
          - The bill for a Material Difference shall add the examiner's fee and a charge of {surcharge} of the difference. Otherwise Licensor bears the fee and adds nothing.
          - Licensor pays its examiner, except that where there is a Material Difference it shall include in its bill both that fee and {surcharge} of the difference.
    evidence:
      - in: audit_results
        table:
          title: Examinations finished
          columns:
            Examination | Report | Examination no.: "{entry}"
            License | Books of | Agreement: "{subject}"
            Finished | Report date | Completed: "{finished}"
            Found due | Royalties found due | Examiner's figure: "{found_due}"
            Paid on estimate | Already paid | Licensee had paid: "{estimated}"
            Examiner's fee | Fee | Cost of examination: "{exam_fee}"
      - in: audit_bills
        table:
          title: Bills to brand licensees
          columns:
            Examination | After report | Examination no.: "{entry}"
            License | Billed under | Agreement: "{subject}"
            Total billed | Amount billed | Bill total: "{billed}"
    checks:
      label: bill after an examination
      each: exams
      required: short + extras
      observed: billed
      bound: exactly
      values: {required: amount to be billed, observed: amount billed}
      slips: [short + exam_fee]
