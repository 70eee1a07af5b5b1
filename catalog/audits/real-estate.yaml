workflow: real-estate

amendable:
  agreements: [construction_contract, loan_agreement, rooftop_license, lease, termination_agreement, shop_lease]
  policies: [change_order_policy]

principals:
  lease: {forms: [lease, general], words: {Agreement: Lease}, replaced: {Manner of Payment: [Payment], Events of Default: [Default]}}
  shop_lease: {forms: [lease, general], words: {Agreement: Lease}, replaced: {Demise: [Premises], Term: [Premises], Base Rent: [Minimum Rent], Landlord's Remedies: [Remedies]}}
  loan_agreement: {forms: [credit, general], replaced: {Extension of Credit: [Advance]}}
  office_lease_form: {forms: [lease, general], words: {Agreement: Lease}}
  restaurant_lease_form: {forms: [lease, general], words: {Agreement: Lease}}
  phased_lease_form: {forms: [lease, general], words: {Agreement: Lease}}

subjects:
  office_lease: {name: "{party} office lease", party: tenant}
  restaurant_lease: {name: "{party} restaurant lease", party: retailer}
  roofing_contract: {name: "{party} renovation contract", party: builder}
  phased_lease: {name: "{party} phased lease", party: tenant}
  outparcel_sale: {name: "{party} outparcel sale", party: neighbor}

records:
  - id: office_lease_form
    folder: Principal leases
    about: office_lease
    standing: agreement
    custodian: lease_admin
    formats: [md, txt, html]
    title: "Office Lease: {party}"
    body: |
      This Lease is made on {date} between {company.legal} ("Landlord") and {party.legal}, a {party.form} ("Tenant"), for space in an office building that keeps its own accounts (the "Premises").
      1. Operating expenses
      @terms expenses
      1. General
      @terms with boilerplate 2-3
      @sign leasing_lead contact
  - {id: office_costs, folder: Operating expenses, custodian: property_accountant, formats: [csv, html], title: Costs of the office buildings, body: "@terms"}
  - {id: office_trueups, folder: Rents and deposits, custodian: lease_admin, formats: [csv, json], title: Year-end bills to office tenants, body: "@terms"}

  - id: restaurant_lease_form
    folder: Shop leases
    about: restaurant_lease
    standing: agreement
    custodian: lease_admin
    formats: [md, txt, html]
    title: "Restaurant Lease: {party}"
    body: |
      This Lease is made on {date} between {company.legal} ("Landlord") and {party.legal}, a {party.form} ("Tenant"), for a restaurant pad at the {site} (the "Premises").
      1. Percentage rent
      @terms rent
      1. General
      @terms with boilerplate 2-3
      @sign leasing_lead contact
  - {id: restaurant_sales, folder: Rents and deposits, custodian: property_accountant, formats: [csv, html, xml], title: Restaurant sales and percentage rent, body: "@terms"}

  - id: renovation_contract
    folder: Construction
    about: roofing_contract
    standing: agreement
    custodian: construction_lead
    formats: [md, txt, html]
    title: "Renovation Contract: {company} and {party}"
    body: |
      This contract is made on {date} between {company.legal} ("Owner") and {party.legal}, a {party.form} ("Contractor"), for the renovation of common areas at the {site} (the "Work").
      1. Payment
      @terms payment
      1. General
      @terms with boilerplate 2-3
      @sign construction_lead contact
  - {id: renovation_applications, folder: Construction, custodian: construction_lead, formats: [csv, html], title: Certified renovation work, body: "@terms"}
  - id: renovation_mail
    folder: Construction
    custodian: property_accountant
    formats: [eml]
    title: Renovation draws paid
    body: |
      @message property_accountant -> construction_lead
      {construction_lead.first}, these are the checks as cut, net of what we held.
      @terms
      {property_accountant.first}

  - id: phased_lease_form
    folder: Principal leases
    about: phased_lease
    standing: agreement
    custodian: lease_admin
    formats: [md, txt, html]
    title: "Phased Lease: {party}"
    body: |
      This Lease is made on {date} between {company.legal} ("Landlord") and {party.legal}, a {party.form} ("Tenant"), for several suites at the {site} (the "Premises"), which Landlord will hand over as each is vacated.
      1. Start of rent
      @terms rent
      1. General
      @terms with boilerplate 2-3
      @sign leasing_lead contact
  - {id: phased_handover, folder: Permits and condition, custodian: property_manager, formats: [csv, json], title: Suites handed over under phased leases, body: "@terms"}
  - {id: phased_billing, folder: Rents and deposits, custodian: lease_admin, formats: [csv, html], title: First rent on phased suites, body: "@terms"}

  - id: outparcel_agreement
    folder: Title, easements and licenses
    about: outparcel_sale
    standing: agreement
    custodian: treasurer
    formats: [md, txt, html]
    title: "Outparcel Sale Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} ("Seller") and {party.legal}, a {party.form} ("Purchaser"), for the sale of vacant lots beside the {site}, each at its own closing.
      1. Prorations
      @terms prorations
      1. General
      @terms with boilerplate 2-3
      @sign cfo contact
  - {id: outparcel_taxes, folder: Taxes and asset management, custodian: property_accountant, formats: [csv, xml], title: Last tax bills on lots sold, body: "@terms"}
  - {id: outparcel_closings, folder: "Title, easements and licenses", custodian: treasurer, formats: [csv, html], title: Closing statements for lots sold, body: "@terms"}

chains:
  - id: capped-expense-true-up
    label: expense true-up with a cap and exclusions
    subject: office_lease
    facts:
      share: 6% to 24% by 0.25%
      base_costs: $400,000 to $900,000
      cap: 3% to 6% by 0.5%
    series:
      years:
        prefix: YE
        rows: 2 to 3
        order_by: began
        facts:
          began: = date(year(today - 100) - 4 + index, 1, 1)
          capital: = base_costs * draw("4% to 15%") + draw("$1.00 to $900.00")
          running: = capital + base_costs * (1 + 0.05 * index) * draw("96% to 106%")
          taxes: = base_costs * draw("40% to 55%") + draw("$1.00 to $900.00")
          estimates: = money(1200 * floor(number(share * base_costs) * draw("112% to 126%") / 1200))
          billed: observed
        steps:
          controllable: {is: running - capital, link: defined_term, ignored: running}
          ceiling: {is: "round(prior(allowed, base_costs) * (1 + cap))", link: fed_result, ignored: round(base_costs * (1 + cap))}
          allowed: min(controllable, ceiling)
    labels:
      share: tenant share of building expenses
      base_costs: agreed base for allowed costs
      cap: cap on annual increases in allowed costs
      began: first day of the year
      capital: cost of capital work
      running: total running costs
      taxes: taxes and insurance
      estimates: estimates paid by the tenant
      billed: year-end balance billed
      controllable: running costs excluding capital work
      ceiling: ceiling on allowed costs for the year
      allowed: allowed costs for the year
    such_that:
      - count(years, .controllable > .ceiling) > 0
    amendable:
      - {fact: cap, for: years beginning, by: began}
    requirement:
      - in: office_lease_form
        under: expenses
        caption: Tenant's Share
        say:
          - After each calendar year Landlord shall bill {share} of the sum of the building's Allowed Costs and its taxes and insurance, less the estimates that Tenant paid for that year.
          - Tenant's share is {share}. The year-end bill is that share of Allowed Costs, taxes and insurance together, with credit for the year's estimated payments.
      - in: office_lease_form
        under: expenses
        caption: Allowed Costs
        say:
          - >-
            "Allowed Costs" are the year's running costs other than capital work; provided that they may not exceed the previous year's Allowed Costs by more than {cap}, to the nearest cent.
            For the first year billed, the previous year's are taken as {base_costs}. Taxes and insurance are not capped.
          - >-
            Capital work is left out of running costs. The rest are "Allowed Costs" up to a ceiling, rounded to the cent, of {cap} above the Allowed Costs of the year before, which for the
            first year billed are agreed at {base_costs}. The ceiling does not apply to taxes or insurance.
    evidence:
      - in: office_costs
        table:
          title: Every year billed under each lease
          columns:
            Statement | Year-end statement: "{entry}"
            Building of | For lease: "{subject}"
            Year beginning | Year from: "{began}"
            Running costs | Total running costs: "{running}"
            Of which capital work | Capital work included: "{capital}"
            Taxes and insurance | Insurance and taxes: "{taxes}"
      - in: office_trueups
        table:
          title: Balances billed
          columns:
            Statement | Year-end statement | Statement no.: "{entry}"
            Lease | Billed under | Tenant: "{subject}"
            Estimates paid | Paid on account | Monthly estimates in all: "{estimates}"
            Balance billed | True-up billed | Year-end bill: "{billed}"
    checks:
      label: year-end bill
      each: years
      required: share * (allowed + taxes) - estimates
      observed: billed
      bound: exactly
      values: {required: balance due for the year, observed: balance billed}
      also: {required: share * (allowed + taxes), observed: billed + estimates}
      slips: [share * (controllable + taxes) - estimates]

  - id: cumulative-percentage-rent
    label: percentage rent over a breakpoint
    subject: restaurant_lease
    facts:
      rent_rate: 5% to 8% by 0.25%
      breakpoint: $600,000 to $1,300,000
    series:
      quarters:
        prefix: SR
        rows: 4 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          receipts: $520,000.00 to $880,000.00
          tips_and_tax: = receipts * draw("14% to 22%")
          paid: observed
        steps:
          gross_sales: {is: receipts - tips_and_tax, link: defined_term, ignored: receipts}
          sold_before: {is: "sum(earlier, .gross_sales)", link: running_total, ignored: money(0)}
    labels:
      rent_rate: percentage rent rate
      breakpoint: annual gross sales breakpoint
      began: first day of the quarter
      receipts: total receipts
      tips_and_tax: tips and sales tax included
      paid: percentage rent paid
      gross_sales: gross sales for the quarter
      sold_before: gross sales earlier in the year
    amendable:
      - {fact: rent_rate, for: quarters beginning, by: began}
    requirement:
      - in: restaurant_lease_form
        under: rent
        caption: Percentage Rent
        say:
          - For each quarter Tenant shall pay {rent_rate} of those of its Gross Sales that are made after Gross Sales for the calendar year have reached {breakpoint}.
          - The first {breakpoint} of Gross Sales in a calendar year bears no percentage rent. Tenant shall pay {rent_rate} of the rest, for the quarter in which they are made.
      - in: restaurant_lease_form
        under: rent
        caption: Gross Sales
        say:
          - '"Gross Sales" are all receipts at the Premises, except sales tax and tips that are passed on to staff.'
          - Tips for staff and sales tax are not "Gross Sales". Everything else that Tenant takes in at the Premises is.
    evidence:
      in: restaurant_sales
      table:
        title: Tenants' quarterly reports for the year
        columns:
          Report | Sales report | Report no.: "{entry}"
          Lease | Restaurant | Reported under: "{subject}"
          Quarter beginning | Quarter from | First day of quarter: "{began}"
          Receipts | Total receipts | All takings: "{receipts}"
          Of which tips and tax | Tips and tax included | Of which tax and tips: "{tips_and_tax}"
          Percentage rent paid | Rent remitted | Paid with report: "{paid}"
    checks:
      label: percentage rent for a quarter
      each: quarters
      required: rent_rate * min(gross_sales, max(sold_before + gross_sales - breakpoint, money(0)))
      observed: paid
      bound: exactly
      values: {required: percentage rent due, observed: amount paid}
      slips: [rent_rate * gross_sales]

  - id: stepped-retainage
    label: progress payment with stepped retainage
    subject: roofing_contract
    facts:
      contract_sum: $900,000 to $2,400,000
      early_hold: 8% to 12% by 1%
      late_hold: 2% to 5% by 0.5%
    series:
      draws:
        prefix: PA
        rows: 4 to 5
        order_by: certified
        facts:
          certified: = workday(today - 330 + 45 * index + draw("0 to 12"))
          work: = contract_sum * draw("13% to 19%") + draw("$1.00 to $900.00")
          paid: observed
        steps:
          done_before: {is: "sum(earlier, .work)", link: running_total, ignored: money(0)}
    labels:
      contract_sum: contract sum
      early_hold: initial retainage rate
      late_hold: reduced retainage rate
      certified: date the application was certified
      work: value of work certified in the application
      paid: progress payment made
      done_before: value of work certified in earlier applications
    such_that:
      - last(draws).done_before >= contract_sum / 2
    amendable:
      - {fact: late_hold, for: applications certified, by: certified}
      - {fact: early_hold, for: applications certified, by: certified}
    requirement:
      - in: renovation_contract
        under: payment
        caption: Progress Payments
        say:
          - The Contract Sum is {contract_sum}. On each application Owner shall pay the value of the Work certified in it, less retainage of {early_hold}.
          - Owner shall pay for the Work, whose Contract Sum is {contract_sum}, as it is certified, and shall hold back {early_hold} of each application.
      - in: renovation_contract
        under: payment
        caption: Reduced Retainage
        say:
          - Once the Work certified in earlier applications is half the Contract Sum or more, retainage on each new application is {late_hold} instead. Nothing already held is released before completion.
          - Retainage falls to {late_hold} for an application if those before it certified at least half of the Contract Sum. The application that reaches half is not affected, and sums already held stay held.
    evidence:
      - in: renovation_applications
        table:
          title: Every application so far
          columns:
            Application | Pay application | Application no.: "{entry}"
            Contract | Job | Made under: "{subject}"
            Certified | Date certified | Architect's date: "{certified}"
            Work in this application | Value this period | New work certified: "{work}"
      - in: renovation_mail
        say:
          - On {entry} for the {subject} we paid {paid}.
          - The check for application {entry} ({subject}) was {paid}.
          - Under the {subject}, the draw on {entry} came to {paid}.
    checks:
      label: progress payment
      each: draws
      required: "work * (1 - (done_before >= contract_sum / 2 ? late_hold : early_hold))"
      observed: paid
      bound: exactly
      values: {required: payment due, observed: amount paid}
      slips: [work * (1 - late_hold)]

  - id: rent-commencement
    label: start of rent for a suite
    subject: phased_lease
    facts:
      fit_out: 60 to 120 days
    series:
      suites:
        prefix: SU
        rows: 2 to 4
        order_by: handed_over
        facts:
          handed_over: = workday(today - 520 + 65 * index + draw("0 to 30"))
          delay: 4 to 24
          opened: = workday(handed_over + fit_out + delay + draw("0 to 50") - 16)
          first_billed: observed
        steps:
          excused: {is: delay, link: cure, ignored: "0"}
    labels:
      fit_out: fit-out period after handover
      handed_over: date the suite was handed over
      delay: days of landlord delay
      opened: date the tenant opened
      first_billed: date from which rent was billed
      excused: days added for landlord delay
    amendable:
      - {fact: fit_out, for: suites handed over, by: handed_over}
    requirement:
      - in: phased_lease_form
        under: rent
        caption: Rent Commencement
        say:
          - Rent for a suite starts on the day that Tenant opens in it or, if earlier, on the day that is {fit_out} after Landlord hands it over, whatever day of the week that is. Landlord shall bill from that day, and from no other.
          - Landlord shall charge rent for each suite from exactly the earlier of two days, business days or not. One is the day of opening, and the other falls {fit_out} after handover.
      - in: phased_lease_form
        under: rent
        caption: Landlord Delay
        say:
          - Each day by which Landlord holds up Tenant's work in a suite adds a day to the time after handover. That is Tenant's only remedy, and such a delay is no default.
          - A delay that Landlord causes to the fitting out is not a breach. It lengthens the time that runs from handover of that suite, day for day.
    evidence:
      - in: phased_handover
        table:
          title: Handover and opening
          columns:
            Suite file | Phase | File no.: "{entry}"
            Lease | Let under | Tenant: "{subject}"
            Handed over | Keys given | Handover date: "{handed_over}"
            Days of landlord delay | Days we held up the work | Our delay in days: "{delay}"
            Opened | Tenant opened | Opening date: "{opened}"
      - in: phased_billing
        table:
          title: First day charged
          columns:
            Suite file | Phase | File no.: "{entry}"
            Lease | Billed under | Tenant: "{subject}"
            Rent billed from | First day billed | Rent start in ledger: "{first_billed}"
    checks:
      label: first day of rent
      each: suites
      required: min(opened, handed_over + fit_out + excused)
      observed: first_billed
      bound: exactly
      earliest: handed_over
      values: {required: day on which rent starts, observed: day from which it was billed}
      slips: [opened, handed_over + fit_out + delay]

  - id: tax-proration
    label: tax proration at a closing
    subject: outparcel_sale
    facts:
      gross_up: 102% to 112% by 1%
    series:
      lots:
        prefix: LOT
        rows: 2 to 4
        order_by: closed
        facts:
          closed: = workday(date(year(today - 30) - 1, 1, 20) + 70 * index - 40 + draw("0 to 40"))
          tax_bill: $14,000.00 to $68,000.00
          abated: = tax_bill * draw("4% to 18%")
          credited: observed
        steps:
          net_tax: {is: tax_bill - abated, link: cure, ignored: tax_bill}
          owned: closed - date(year(closed), 1, 1)
    labels:
      gross_up: percentage applied to the last tax bill
      closed: closing date of the lot
      tax_bill: last annual tax bill as issued
      abated: reduction won on appeal
      credited: tax credit given
      net_tax: last annual tax bill after appeal
      owned: days of the year before closing
    amendable:
      - {fact: gross_up, for: closings held, by: closed}
    requirement:
      - in: outparcel_agreement
        under: prorations
        caption: Estimated Tax
        say:
          - A lot's tax for the year of closing is taken to be {gross_up} of its last annual bill, after any reduction of that bill on appeal.
          - The year's tax on a lot is estimated at {gross_up} of what the last annual bill came to once any appeal had reduced it.
      - in: outparcel_agreement
        under: prorations
        caption: Credit
        say:
          - At closing Seller shall credit Purchaser with one 365th of that estimate for each day from January 1 up to the day of closing, which is Purchaser's. Only the total is rounded, and it is final.
          - Seller bears the estimated tax from January 1 through the day before closing, on a year of 365 days, and shall give that sum as a credit. No daily rate is rounded, and there is no later adjustment.
    evidence:
      - in: outparcel_taxes
        table:
          title: Last annual bill before each closing
          columns:
            Lot | Parcel file | Lot no.: "{entry}"
            Sale | Sold under | Agreement: "{subject}"
            Bill as issued | Annual tax billed | Original bill: "{tax_bill}"
            Taken off on appeal | Reduction won | Appeal reduction: "{abated}"
      - in: outparcel_closings
        table:
          title: Tax credits given
          columns:
            Lot | Parcel file | Lot no.: "{entry}"
            Sale | Closed under | Agreement: "{subject}"
            Closing | Closed | Closing date: "{closed}"
            Tax credit | Credit for taxes | Proration credit: "{credited}"
    checks:
      label: tax credit at a closing
      each: lots
      required: net_tax * gross_up * owned / 365
      observed: credited
      bound: exactly
      values: {required: credit due, observed: credit given}
      slips: [net_tax * owned / 365, net_tax * gross_up * (owned + 1) / 365]
