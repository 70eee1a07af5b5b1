workflow: internal-investigations

amendable:
  agreements: [agency_agreement, consulting_agreement]
  policies: [authority_policy, hotline_procedure, gifts_policy]

principals:
  agency_agreement: {forms: [services, commercial, general], words: {Customer: Company, Provider: Agent}, keep: [agency_recitals, integrity_clauses], replaced: {Term: [Term of Appointment], Engagement: [Territory], Books and Records: [Books, Audit]}}
  consulting_agreement: {forms: [services, commercial, general], words: {Customer: Company, Provider: Consultant}, keep: [consulting_recitals, integrity_clauses], replaced: {Term: [Duration], Books and Records: [Books, Audit]}}
  standing_agreement: {forms: [supply, commercial, general]}
  schedule_agreement: {forms: [supply, commercial, general], words: {Seller: Supplier, Buyer: Customer}}

subjects:
  courtesy_pact: {name: "{party} business courtesies agreement", party: customer}
  standing_supply: {name: "{party} standing supply agreement", party: vendor}
  price_schedule: {name: "{party} price schedule agreement", party: customer}
  finder_deal: {name: "{party} finder agreement", party: intermediary}
  incentive_award: {name: "incentive award to {person}", person: seller}

records:
  - id: courtesy_agreement
    folder: Gifts, travel and donations
    about: courtesy_pact
    standing: agreement
    custodian: compliance_lead
    formats: [md, txt, html]
    title: "Business Courtesies Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} ("Supplier") and {party.legal} ("Customer"), a private company that asks all its suppliers to limit what they spend on its staff.
      1. Courtesies
      @terms limits
      1. General
      @terms with boilerplate 2-3
      @sign compliance_lead contact
  - {id: courtesy_spending, folder: Petty cash and expenses, custodian: payables_lead, formats: [csv, json], title: Spending on private customers' staff, body: "@terms"}
  - {id: courtesy_agents, folder: Sales agents, custodian: channel_lead, formats: [csv, html], title: Entertainment reported by resellers, body: "@terms"}

  - id: standing_agreement
    folder: Procurement and payments
    about: standing_supply
    standing: agreement
    custodian: sourcing_lead
    formats: [md, txt, html]
    title: "Standing Supply Agreement: {company} and {party}"
    body: |
      This Standing Supply Agreement is made on {date} between {party.legal}, a {party.form} ("Seller"), and {company.legal} ("Buyer"), for {purchase} (the "Goods"). Buyer calls for Goods by release, and this Agreement alone says who approves a release.
      1. Releases
      @terms releases
      1. General
      @terms with boilerplate 2-3
      @sign sourcing_lead contact
  - {id: release_log, folder: Procurement and payments, custodian: sourcing_lead, formats: [csv, xml, html], title: Releases under standing agreements, body: "@terms"}

  - id: schedule_agreement
    folder: Public sector sales
    about: price_schedule
    standing: agreement
    custodian: sales_lead
    formats: [md, txt, html]
    title: "Price Schedule Agreement: {company} and {party}"
    body: |
      This Price Schedule Agreement is made on {date} between {company.legal} ("Supplier") and {party.legal} ("Customer"), a prime contractor that bills Supplier's goods on to public bodies.
      1. Overcharges
      @terms refunds
      1. General
      @terms with boilerplate 2-3
      @sign sales_lead contact
  - {id: overcharge_log, folder: Hotline, custodian: audit_lead, formats: [csv, json], title: Overcharges found by Internal Audit, body: "@terms"}
  - id: refund_mail
    folder: Procurement and payments
    custodian: treasurer
    formats: [eml]
    title: Refunds to prime contractors
    body: |
      @message treasurer -> accountant
      {accountant.first}, I went back through the bank file for the ones on your list.
      @terms
      {treasurer.first}

  - id: finder_agreement
    folder: Sales agents
    about: finder_deal
    standing: agreement
    custodian: channel_lead
    formats: [md, txt, html]
    title: "Finder Agreement: {company} and {party}"
    body: |
      This Finder Agreement is made on {date} between {company.legal} (the "Company") and {party.legal} ("Finder"), which will introduce buyers of {product}.
      1. Fees
      @terms fees
      1. General
      @terms with boilerplate 2-3
      @sign sales_lead contact
  - {id: finder_receipts, folder: Public sector sales, custodian: controller, formats: [csv, html], title: Collections from introduced buyers, body: "@terms"}
  - {id: finder_payments, folder: Procurement and payments, custodian: payables_lead, formats: [csv, json], title: Finder fees paid, body: "@terms"}

  - id: recovery_policy
    folder: Personnel and training
    standing: policy
    custodian: hr_lead
    formats: [md, txt, html]
    title: Recovery of Sales Incentives
    body: |
      {company.legal} adopts this policy on {date}. It applies, without regard to fault, when sales on which an incentive was paid are later reversed.
      1. Recovery
      @terms
      @sign ceo
  - {id: reversed_sales, folder: Audit committee, custodian: accountant, formats: [csv, html], title: Sales reversed in the review, body: "@terms"}
  - {id: recovery_demands, folder: Personnel and training, custodian: hr_lead, formats: [csv, json], title: Incentive recovery demands, body: "@terms"}

chains:
  - id: courtesy-aggregate
    label: limit on business courtesies
    subject: courtesy_pact
    facts:
      limit: $1,500 to $4,000 by 100
    series:
      quarters:
        prefix: BC
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          passed_on: = limit * draw("12% to 40%")
          spent: observed
        steps:
          indirect: {is: passed_on, link: defined_term, ignored: money(0)}
    labels:
      limit: quarterly limit on courtesies
      began: first day of the quarter
      passed_on: amount spent by resellers for the company
      spent: amount the company spent directly
      indirect: reseller spending counted toward the limit
    amendable:
      - {fact: limit, for: quarters beginning, by: began}
    requirement:
      - in: courtesy_agreement
        under: limits
        caption: Quarterly Limit
        say:
          - Courtesies to Customer's staff may not come to more than {limit} in a calendar quarter.
          - In no calendar quarter shall the Courtesies given to Customer's people, taken together, exceed {limit}.
          - Supplier shall keep each calendar quarter's Courtesies within {limit}, for all of Customer's staff together.
      - in: courtesy_agreement
        under: limits
        caption: Courtesies
        say:
          - '"Courtesies" are meals, gifts and tickets, whether Supplier pays for them itself or a reseller does so on its behalf.'
          - A meal, gift or ticket is one of the "Courtesies" if it is paid for by Supplier or by any reseller that is acting for Supplier.
    evidence:
      - in: courtesy_spending
        table:
          title: Meals, gifts and tickets that we paid for ourselves
          columns:
            Return | Quarterly return | Return no.: "{entry}"
            Agreement | Customer's staff under | Reported under: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Our spending | Paid directly | Own spending: "{spent}"
      - in: courtesy_agents
        table:
          title: Meals, gifts and tickets that resellers paid for on our behalf
          columns:
            For return | Quarterly return | Return no.: "{entry}"
            Agreement | Customer's staff under | Relates to: "{subject}"
            Resellers' spending | Paid by resellers | Spent for us: "{passed_on}"
    checks:
      label: courtesies in a quarter
      each: quarters
      required: limit - indirect
      observed: spent
      bound: at most
      values: {required: room left for our own spending, observed: our own spending}
      also: {required: limit, observed: spent + indirect}

  - id: split-releases
    label: approval of split orders
    subject: standing_supply
    facts:
      threshold: $20,000 to $50,000 by 2,500
      window: 20 to 40 days
      opening: = today - draw("200 to 300 days")
    series:
      releases:
        prefix: RL
        rows: 3 to 6
        order_by: issued
        facts:
          issued: = workday(opening + 19 * index + draw("0 to 12"))
          value: = threshold * draw("35% to 125%") + draw("$1.00 to $90.00")
          approved_by: observed
        steps:
          recent: {is: "sum(filter(earlier, .issued >= issued - window), .value)", link: running_total, ignored: money(0)}
    labels:
      threshold: approval limit of the Controller
      window: look-back period for combining releases
      issued: date the release was issued
      value: value of the release
      approved_by: officer who approved the release
      recent: value of earlier releases in the look-back period
    such_that:
      - count(releases, .value + .recent > threshold) > 0
    amendable:
      - {fact: threshold, for: releases issued, by: issued}
      - {fact: window, for: releases issued, by: issued}
    requirement:
      - in: standing_agreement
        under: releases
        caption: Approval
        say:
          - A release must be approved by Buyer's Controller if its Combined Value is {threshold} or less, by its President if that is more than twice this figure, and otherwise by its Treasurer. None may act for another.
          - Each release has one proper approver at Buyer. It is the Controller for a Combined Value of up to and including {threshold}, the Treasurer for up to and including double that, and the President for more.
      - in: standing_agreement
        under: releases
        caption: Combined Value
        say:
          - The "Combined Value" of a release is its own value plus that of every earlier release under this Agreement that was issued no more than {window} before it.
          - So that orders are not split, a release's "Combined Value" adds to it all earlier releases under this Agreement dated {window} or fewer before its own date.
    evidence:
      in: release_log
      table:
        title: Every release under each agreement
        columns:
          Release | Release no. | Call-off: "{entry}"
          Agreement | Issued under | Contract: "{subject}"
          Issued | Release date | Date issued: "{issued}"
          Value | Release value | Amount: "{value}"
          Approved by | Approver | Signed off by: "{approved_by}"
    checks:
      label: approver of a release
      each: releases
      required: 'value + recent > 2 * threshold ? "President" : (value + recent > threshold ? "Treasurer" : "Controller")'
      observed: approved_by
      bound: exactly
      values: {required: officer who had to approve, observed: officer who approved}
      slips: ['"Treasurer"', '"Controller"', '"President"']

  - id: overcharge-refund
    label: refund of an overcharge
    subject: price_schedule
    facts:
      refund_time: 30 to 60 days
      inquiry_time: 15 to 30 days
    series:
      overcharges:
        prefix: OC
        rows: 2 to 4
        order_by: reported
        facts:
          reported: = workday(today - 400 + 55 * index + draw("0 to 30"))
          quantified: = workday(reported + draw("8 to 48"))
          refunded: observed
        steps:
          identified: {is: "min(quantified, reported + inquiry_time)", link: defined_term, ignored: quantified}
    labels:
      refund_time: time to refund an overcharge
      inquiry_time: time until an overcharge is deemed identified
      reported: date of the first internal report
      quantified: date the overcharge was quantified
      refunded: date of the refund
      identified: date the overcharge counts as identified
    such_that:
      - count(overcharges, .identified < .quantified) > 0
    amendable:
      - {fact: refund_time, for: overcharges first reported, by: reported}
      - {fact: inquiry_time, for: overcharges first reported, by: reported}
    requirement:
      - in: schedule_agreement
        under: refunds
        caption: Refunds
        say:
          - Supplier shall refund an overcharge within {refund_time} after it is Identified. Every day counts, and the last day stays where it falls.
          - An overcharge must be repaid no later than {refund_time} after the day on which it is Identified, even if that time ends on a weekend or a holiday.
      - in: schedule_agreement
        under: refunds
        caption: Identified
        say:
          - An overcharge is "Identified" on the day that Supplier works out its amount or, if that is sooner, {inquiry_time} after it was first reported within Supplier. Supplier is not bound to have the amount by then.
          - Supplier may take as long as it needs to quantify an overcharge. But the overcharge counts as "Identified" {inquiry_time} after the first internal report of it, unless it was quantified earlier, in which case it is Identified on that earlier day.
    evidence:
      - in: overcharge_log
        table:
          title: Confirmed overcharges
          columns:
            Item | Overcharge | Finding no.: "{entry}"
            Agreement | Billed under | Contract: "{subject}"
            First reported | Raised internally | First internal report: "{reported}"
            Amount worked out | Quantified | Quantified on: "{quantified}"
      - in: refund_mail
        say:
          - The refund for {entry}, under the {subject}, went out on {refunded}.
          - We repaid {entry} ({subject}) on {refunded}, by wire.
          - On the {subject}, overcharge {entry} was returned in full on {refunded}.
    checks:
      label: refund of an overcharge
      each: overcharges
      required: identified + refund_time
      observed: refunded
      bound: at most
      earliest: quantified
      values: {required: last day to refund, observed: day of the refund}

  - id: finder-fee
    label: finder's fee on net receipts
    subject: finder_deal
    facts:
      fee_rate: 3% to 8% by 0.5%
      cap: $40,000 to $90,000
    series:
      receipts:
        prefix: CR
        rows: 3 to 5
        order_by: collected_on
        facts:
          collected_on: = workday(today - 350 + 50 * index + draw("0 to 30"))
          collected: $180,000.00 to $460,000.00
          pass_through: = collected * draw("5% to 16%")
          paid: observed
        steps:
          net_receipt: {is: collected - pass_through, link: defined_term, ignored: collected}
          earned: round(net_receipt * fee_rate)
          earned_before: {is: "sum(earlier, .earned)", link: running_total, ignored: money(0)}
    labels:
      fee_rate: fee rate on net receipts
      cap: ceiling on total fees
      collected_on: date of collection
      collected: gross sum collected
      pass_through: tax and freight included
      paid: fee paid to the finder
      net_receipt: receipt net of tax and freight
      earned: fee on the receipt before the ceiling
      earned_before: fees on earlier receipts before the ceiling
    such_that:
      - sum(receipts, .earned) > cap and last(receipts).earned_before < cap
    amendable:
      - {fact: fee_rate, for: sums collected, by: collected_on}
    requirement:
      - in: finder_agreement
        under: fees
        caption: Fee
        say:
          - The Company shall pay Finder {fee_rate} of each Net Receipt, rounded to the cent, and nothing more. A "Net Receipt" is a sum collected from an introduced buyer, less the tax and freight in it.
          - Finder's only pay is {fee_rate} of every sum that the Company collects from a buyer whom Finder introduced, after tax and freight are taken out (a "Net Receipt"). Each fee is rounded to the cent.
      - in: finder_agreement
        under: fees
        caption: Ceiling
        say:
          - Fees stop when those due under this Agreement reach {cap} in all, and the fee that would pass that sum is cut to fit. The count is of what was due, not of what was paid.
          - Subject to an overall ceiling of {cap}, each fee is payable in full. A fee is reduced so far as it and the fees properly due before it would exceed the ceiling, whatever was in fact paid on those.
    evidence:
      - in: finder_receipts
        table:
          title: Every collection from an introduced buyer
          columns:
            Receipt | Cash receipt | Receipt no.: "{entry}"
            Introduced under | Finder | Agreement: "{subject}"
            Collected | Date received | Banked: "{collected_on}"
            Amount | Gross receipt | Sum collected: "{collected}"
            Of which tax and freight | Tax and freight included | Of which freight and tax: "{pass_through}"
      - in: finder_payments
        table:
          title: Fees by receipt
          columns:
            For receipt | Cash receipt | Receipt no.: "{entry}"
            Paid under | Finder | Agreement: "{subject}"
            Fee paid | Amount wired | Paid to finder: "{paid}"
    checks:
      label: finder's fee
      each: receipts
      required: min(earned, max(cap - earned_before, money(0)))
      observed: paid
      bound: exactly
      values: {required: fee due, observed: fee paid}

  - id: incentive-clawback
    label: recovery of an incentive
    subject: incentive_award
    facts:
      gate: $400,000 to $700,000
      incentive_rate: 1% to 3% by 0.25%
    series:
      quarters:
        prefix: IA
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 240) - 1, 3 * index - 2, 1)
          credited: = gate * draw("104% to 150%") + draw("$1.00 to $900.00")
          reversed: = credited * draw("6% to 26%")
          demanded: observed
        steps:
          forfeits: {is: "credited - reversed < gate ? credited : reversed", link: fed_result, ignored: reversed}
    labels:
      gate: minimum quarterly sales for an incentive
      incentive_rate: incentive rate
      began: first day of the quarter
      credited: sales first credited
      reversed: sales since reversed
      demanded: amount demanded back
      forfeits: sales on which the incentive is forfeited
    such_that:
      - count(quarters, .forfeits > .reversed) > 0
    requirement:
      - in: recovery_policy
        caption: How Incentives Were Earned
        say:
          - A quarter's incentive is {incentive_rate} of all the sales credited for it, provided that they are at least {gate}. Below that figure there is none.
          - Nothing is earned for a quarter with credited sales under {gate}. At or above it, the seller earns {incentive_rate} of every dollar credited.
      - in: recovery_policy
        caption: Amount to Recover
        say:
          - The company shall demand, for each quarter, exactly the difference between the incentive on the sales first credited and the incentive that those sales would have earned without the reversed ones.
          - Each quarter's incentive is worked out again with the reversed sales left out. The demand for that quarter must equal the incentive as first worked out, less the new one.
    evidence:
      - in: reversed_sales
        table:
          title: Sales credited and since reversed
          columns:
            Item | Award line | Line no.: "{entry}"
            Award | Credited to | Seller's award: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Sales first credited | Credited at the time | Original sales: "{credited}"
            Since reversed | Reversed | Of which reversed: "{reversed}"
      - in: recovery_demands
        table:
          title: Demands sent
          columns:
            Item | Award line | Line no.: "{entry}"
            Award | Demand concerns | Seller's award: "{subject}"
            Demanded | Amount demanded | Repayment sought: "{demanded}"
    checks:
      label: amount demanded back
      each: quarters
      required: forfeits * incentive_rate
      observed: demanded
      bound: exactly
      values: {required: amount to recover, observed: amount demanded}
      slips: [credited * incentive_rate]
