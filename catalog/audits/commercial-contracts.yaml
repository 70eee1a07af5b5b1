workflow: commercial-contracts

amendable:
  agreements: [supply_agreement, purchase_agreement, distribution_agreement, master_services_agreement, blanket_order]
  policies: [contracting_policy]

principals:
  supply_agreement: {forms: [supply, commercial, general], words: {Seller: Supplier, Buyer: Customer, Goods: Products}, keep: [supply_recitals, supply_definitions, testimonium]}
  purchase_agreement: {forms: [supply, commercial, general], keep: [purchase_recitals, purchase_scope, testimonium]}
  master_services_agreement: {forms: [services, commercial, general], words: {Customer: Client}, keep: [msa_scope, msa_payment, msa_term, testimonium], replaced: {Term: [Initial Term, Commencement, Committed Period]}}
  volume_agreement: {forms: [supply, commercial, general]}
  offtake_agreement: {forms: [supply, commercial, general]}
  indexed_agreement: {forms: [supply, commercial, general]}
  hosting_agreement: {forms: [services, commercial, general]}

subjects:
  volume_deal: {name: "{party} volume purchase agreement", party: supplier}
  favored_deal: {name: "{party} preferred pricing agreement", party: customer}
  hosting_deal: {name: "{party} hosting agreement", party: provider}
  offtake_deal: {name: "{party} offtake agreement", party: customer}
  indexed_deal: {name: "{party} materials agreement", party: supplier}

records:
  - id: volume_agreement
    folder: Supplier agreements
    about: volume_deal
    standing: agreement
    custodian: procurement_lead
    formats: [md, txt, html]
    title: "Volume Purchase Agreement: {company} and {party}"
    body: |
      This Volume Purchase Agreement is made on {date} between {party.legal}, a {party.form} ("Seller"), and {company.legal} ("Buyer"), for the supply of {purchase} (the "Goods").
      1. Orders
      1.1 Purchase Orders. Buyer orders Goods by purchase order. Terms printed on either party's forms add nothing to this Agreement.
      1.1 Inspection. Buyer inspects each delivery at the {site}. Goods that it rejects are returned at Seller's cost and are not invoiced.
      1. Price
      @terms price
      1. General
      @terms with boilerplate 2-3
      @draw governing_law 1
      @sign coo contact

  - id: volume_receipts
    folder: Procurement
    custodian: procurement_lead
    formats: [csv, json, xml]
    title: Orders and receipts under volume agreements
    fields:
      Source: Purchasing system
    body: |
      @terms

  - id: volume_invoices
    folder: Pricing and billing
    custodian: payables_lead
    formats: [csv, html]
    title: Invoices from volume suppliers
    fields:
      Source: Accounts payable
    body: |
      @terms

  - id: favored_agreement
    folder: Customer agreements
    about: favored_deal
    standing: agreement
    custodian: sales_lead
    formats: [md, txt, html]
    title: "Preferred Pricing Agreement: {company} and {party}"
    body: |
      This Preferred Pricing Agreement is made on {date} between {company.legal} ("Seller"), and {party.legal}, a {party.form} ("Buyer"). It covers a grade of {product} that is made to Buyer's drawings (the "Goods").
      1. Price protection
      @terms price
      1. General
      @terms with boilerplate 2-3
      @sign sales_lead contact
  - {id: favored_comparison, folder: Pricing and billing, custodian: pricing_analyst, formats: [csv, html], title: Quarterly price comparison, body: "@terms"}
  - {id: favored_credits, folder: Claims and credits, custodian: credit_manager, formats: [csv, json], title: Price protection credits, body: "@terms"}

  - id: hosting_agreement
    folder: Service agreements
    about: hosting_deal
    standing: agreement
    custodian: it_lead
    formats: [md, txt, html]
    title: "Hosting Agreement: {company} and {party}"
    body: |
      This Hosting Agreement is made on {date} between {party.legal}, a {party.form} ("Provider"), and {company.legal} ("Customer"). Provider will run the systems that serve Customer's {site} (the "Services").
      1. Service levels
      @terms levels
      1. General
      @terms with boilerplate 2-3
      @sign it_lead contact
  - {id: hosting_outages, folder: Quality and delivery, custodian: it_lead, formats: [csv, json, xml], title: Hosted systems outage summary, body: "@terms"}
  - {id: hosting_credits, folder: Claims and credits, custodian: payables_lead, formats: [csv, html], title: Credits on hosting invoices, body: "@terms"}

  - id: offtake_agreement
    folder: Customer agreements
    about: offtake_deal
    standing: agreement
    custodian: sales_lead
    formats: [md, txt, html]
    title: "Offtake Agreement: {company} and {party}"
    body: |
      This Offtake Agreement is made on {date} between {company.legal} ("Seller"), and {party.legal}, a {party.form} ("Buyer"). Seller will hold a line at the {site} for Buyer's orders of {product} (the "Goods").
      1. Take or pay
      @terms take
      1. General
      @terms with boilerplate 2-3
      @sign coo contact
  - {id: offtake_volumes, folder: Quality and delivery, custodian: quality_lead, formats: [csv, xml], title: Offtake volumes by quarter, body: "@terms"}
  - {id: offtake_billing, folder: Pricing and billing, custodian: credit_manager, formats: [csv, html], title: Deficiency billing, body: "@terms"}

  - id: indexed_agreement
    folder: Supplier agreements
    about: indexed_deal
    standing: agreement
    custodian: procurement_lead
    formats: [md, txt, html]
    title: "Materials Agreement: {company} and {party}"
    body: |
      This Materials Agreement is made on {date} between {party.legal}, a {party.form} ("Seller"), and {company.legal} ("Buyer"), for the supply of {purchase} (the "Goods"). "Index" means the cost index that Seller's trade association publishes for the Goods.
      1. Price
      @terms price
      1. General
      @terms with boilerplate 2-3
      @sign procurement_lead contact
  - {id: index_readings, folder: Procurement, custodian: pricing_analyst, formats: [csv, json], title: Index readings for price resets, body: "@terms"}
  - id: reset_mail
    folder: Notices and renewals
    custodian: procurement_lead
    formats: [eml]
    title: Supplier price resets
    body: |
      @message pricing_analyst -> procurement_lead
      {procurement_lead.first}, these are the prices that the suppliers set, as we loaded them.
      @terms
      {pricing_analyst.first}

chains:
  - id: volume-discount
    label: volume discount
    subject: volume_deal
    facts:
      price: $14.00 to $48.00
      discount: 4% to 12% by 0.5%
      threshold: 4,000 to 9,000 by 500
      opening: = monthStart(today - draw("300 to 360 days"))
    series:
      orders:
        prefix: PO
        rows: 3 to 6
        order_by: ordered
        facts:
          ordered: = workday(opening + 35 * (index - 1) + draw("2 to 25"))
          delivered: 1,800 to 4,200 by 20
          rejected: = floor(delivered * draw("0% to 22%") / 10) * 10
          billed: observed
        steps:
          accepted: delivered - rejected
          bought_before:
            is: sum(earlier, .accepted)
            link: running_total
            ignored: "0"
          unit_price: "bought_before >= threshold ? round(price * (1 - discount)) : price"
    labels:
      price: unit price before any discount
      discount: volume discount rate
      threshold: units needed for the discount
      ordered: date the order was placed
      delivered: units delivered
      rejected: units rejected on inspection
      billed: amount invoiced
      accepted: units accepted
      bought_before: units accepted on earlier orders
      unit_price: unit price for the order
    such_that:
      - last(orders).bought_before >= threshold
    amendable:
      - {fact: price, for: orders placed, by: ordered}
      - {fact: discount, for: orders placed, by: ordered}
    requirement:
      - in: volume_agreement
        under: price
        caption: Unit Price
        say:
          - Buyer shall pay {price} for each unit that it accepts, freight included.
          - The price of the Goods is {price} per accepted unit, delivered. Seller shall add no other charge.
          - Seller shall invoice each order at {price} a unit, counting only the units that Buyer has accepted.
      - in: volume_agreement
        under: price
        caption: Volume Discount
        say:
          - >-
            Once the units accepted on Buyer's earlier orders under this Agreement total {threshold} or more, the unit price of
            every later order is reduced by {discount} and rounded to the nearest cent. The order that reaches that total is not discounted.
          - >-
            An order earns a discount of {discount} if Buyer accepted at least {threshold} units in all on the orders that it placed
            under this Agreement before that one. The discounted unit price is rounded to the nearest cent, and is not applied to past orders.
          - >-
            Seller shall keep a running count of accepted units from the first order. For each order placed after the one that brings the
            count to {threshold} or beyond, it shall take {discount} off the unit price and round the result to the nearest cent.
    evidence:
      - in: volume_receipts
        table:
          title: Every order since each agreement began
          columns:
            Order | PO number | Purchase order: "{entry}"
            Agreement | Placed under | Contract: "{subject}"
            Placed | Order date | Date placed: "{ordered}"
            Units delivered | Quantity received | Units in: "{delivered}"
            Units rejected | Quantity rejected | Rejected on inspection: "{rejected}"
      - in: volume_invoices
        table:
          title: Invoices by purchase order
          columns:
            Invoice | Invoice no. | Supplier reference: "{ref: INV}"
            Agreement | Billed under | Contract: "{subject}"
            For order | PO billed | Purchase order: "{entry}"
            Amount invoiced | Invoice total | Amount billed: "{billed}"
    checks:
      - label: invoice at the contract price
        each: orders
        required: accepted * unit_price
        observed: billed
        bound: exactly
        values: {required: amount due for the order, observed: amount invoiced}
        also:
          - {required: unit_price, observed: billed / accepted}
        slips:
          - delivered * unit_price

  - id: favored-customer-credit
    label: most-favored-customer credit
    subject: favored_deal
    facts:
      price: $30.00 to $90.00
    series:
      quarters:
        prefix: MFC
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          units: 2,000 to 9,000 by 10
          other_price: = price * draw("90% to 101%")
          other_rebate: = price * draw("2% to 7%")
          credited: observed
        steps:
          net_price: {is: other_price - other_rebate, link: defined_term, ignored: other_price}
    labels:
      price: contract price per unit
      began: first day of the quarter
      units: units bought in the quarter
      other_price: unit price invoiced to the other customer
      other_rebate: unit rebate given to the other customer
      credited: credit issued
      net_price: net price to the other customer
    amendable:
      - {fact: price, for: quarters beginning, by: began}
    requirement:
      - in: favored_agreement
        under: price
        caption: Contract Price
        say:
          - The Contract Price of the Goods is {price} a unit.
          - Seller shall sell the Goods to Buyer at a Contract Price of {price} for each unit.
          - For every unit of the Goods, Buyer pays the Contract Price, which is {price}.
      - in: favored_agreement
        under: price
        caption: Most Favored Customer
        say:
          - >-
            If the lowest Net Price at which Seller sells like goods to another customer in a calendar quarter is below the Contract Price, Seller shall credit
            Buyer with the difference on every unit that Buyer bought in that quarter. "Net Price" means the invoiced unit price less any rebate on the unit.
          - >-
            After each calendar quarter Seller shall issue a credit equal to the units that Buyer bought in it, multiplied by any excess of the Contract Price over the
            best Net Price given to another customer for like goods. A "Net Price" is what remains of the invoiced unit price once rebates are taken off.
    evidence:
      - in: favored_comparison
        table:
          title: Best terms given to another customer for like goods, in each quarter
          columns:
            Review | Comparison | Review no.: "{entry}"
            Protected agreement | Compared for | Agreement: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Invoiced unit price | Other customer's unit price | Unit price invoiced: "{other_price}"
            Rebate per unit | Other customer's rebate per unit | Unit rebate: "{other_rebate}"
      - in: favored_credits
        table:
          title: Credits issued after each review
          columns:
            Review | Comparison | Review no.: "{entry}"
            Agreement | Account | Issued under: "{subject}"
            Units bought | Buyer's units | Units in the quarter: "{units}"
            Credit issued | Credit memo amount | Amount credited: "{credited}"
    checks:
      label: price protection credit
      each: quarters
      required: units * max(price - net_price, money(0))
      observed: credited
      bound: exactly
      values: {required: credit due for the quarter, observed: credit issued}
      slips: [units * other_rebate]

  - id: repeat-outage-credit
    label: service credit for repeated outages
    subject: hosting_deal
    facts:
      fee: $18,000 to $90,000
      allowance: 40 to 120 by 10
      credit_rate: 3% to 10% by 0.5%
      opening: = monthStart(today - draw("270 to 330 days"))
    series:
      periods:
        prefix: SLA
        rows: 3 to 6
        order_by: began
        facts:
          began: = date(year(opening), month(opening) + index - 1, 1)
          planned: 20 to 90 by 5
          unavailable: = planned + floor(allowance * draw("60% to 260%"))
          credited: observed
        steps:
          downtime: {is: unavailable - planned, link: defined_term, ignored: unavailable}
          misses: "downtime > allowance ? 1 : 0"
          multiple: {is: "1 + prior(misses, 0)", link: fed_result, ignored: "1"}
    labels:
      fee: monthly fee
      allowance: monthly downtime threshold in minutes
      credit_rate: service credit rate
      began: first day of the month
      planned: minutes of planned maintenance
      unavailable: total minutes of unavailability
      credited: service credit given
      downtime: minutes of downtime excluding planned maintenance
      misses: number of credits the month earns before doubling
      multiple: multiplier for consecutive credit months
    such_that:
      - count(periods, .misses * .multiple == 2) > 0
    amendable:
      - {fact: credit_rate, for: months beginning, by: began}
      - {fact: allowance, for: months beginning, by: began}
    requirement:
      - in: hosting_agreement
        under: levels
        caption: Downtime
        say:
          - A calendar month is a Credit Month if Downtime in it is more than {allowance} minutes. "Downtime" is the time for which the Services are unavailable, less planned maintenance. Provider gives no other promise of availability, and a Credit Month is no breach.
          - Minutes of unavailability, other than planned maintenance, are "Downtime". A calendar month with over {allowance} minutes of Downtime is a Credit Month. That is not a breach of this Agreement; its one effect is the credit below.
      - in: hosting_agreement
        under: levels
        caption: Service Credits
        say:
          - For each Credit Month, Provider shall credit {credit_rate} of the monthly fee of {fee}. The credit is doubled, and never more than doubled, if the month before was also a Credit Month.
          - The monthly fee is {fee}. Provider shall give a credit of {credit_rate} of it for a Credit Month, or twice that for a Credit Month that directly follows another. No credit is due for any other month.
    evidence:
      - in: hosting_outages
        table:
          title: Every month since each service went live
          columns:
            Report | SLA report | Report no.: "{entry}"
            Agreement | Service | Hosted under: "{subject}"
            Month beginning | Month from | First day of month: "{began}"
            Minutes unavailable | Total minutes down | Outage minutes: "{unavailable}"
            Of which planned maintenance | Planned minutes included | Of which planned: "{planned}"
      - in: hosting_credits
        table:
          title: Service credits received
          columns:
            Invoice | Provider's invoice | Bill: "{ref: INV}"
            Agreement | Service | Billed under: "{subject}"
            For report | SLA report | Month's report: "{entry}"
            Credit given | Service credit | Amount credited: "{credited}"
    checks:
      label: service credit
      each: periods
      required: fee * credit_rate * misses * multiple
      observed: credited
      bound: exactly
      values: {required: credit due for the month, observed: credit given}
      slips: [fee * credit_rate]

  - id: take-or-pay
    label: take-or-pay deficiency
    subject: offtake_deal
    facts:
      minimum: 8,000 to 20,000 by 500
      unit_fee: $2.00 to $9.00
    series:
      quarters:
        prefix: TP
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          taken: = floor(minimum * draw("55% to 112%") / 10) * 10
          unfilled: = floor(minimum * draw("0% to 9%") / 10) * 10
          billed: observed
        steps:
          counted: {is: taken + unfilled, link: cure, ignored: taken}
          surplus: max(counted - minimum, 0)
          carried: {is: "prior(surplus, 0)", link: running_total, ignored: "0"}
    labels:
      minimum: quarterly quantity in units
      unit_fee: deficiency charge per unit
      began: first day of the quarter
      taken: units shipped to the buyer
      unfilled: units ordered but not supplied
      billed: deficiency billed
      counted: units that count as taken
      surplus: units above the quarterly quantity
      carried: excess units carried from the previous quarter
    such_that:
      - count(quarters, .carried > 0 and .counted + .carried < minimum) > 0
    amendable:
      - {fact: unit_fee, for: quarters beginning, by: began}
      - {fact: minimum, for: quarters beginning, by: began}
    requirement:
      - in: offtake_agreement
        under: take
        caption: Quarterly Quantity
        say:
          - The Quarterly Quantity is {minimum} units. Buyer is free to take less, and then pays under the Deficiency Payment clause. Units that Buyer ordered and Seller could not supply count as taken.
          - Buyer may take as few units as it likes, but pays a deficiency on a calendar quarter in which it takes fewer than {minimum} (the Quarterly Quantity). An order that Seller leaves unfilled is treated as taken.
      - in: offtake_agreement
        under: take
        caption: Deficiency Payment
        say:
          - Seller shall bill {unit_fee} for each unit by which a calendar quarter falls short of the Quarterly Quantity. If the units that count as taken in the quarter just before exceeded that quarter's Quarterly Quantity, the excess first reduces the shortfall. It is carried no further.
          - The deficiency for a calendar quarter is {unit_fee} for every unit short, which Seller shall bill. Units taken or treated as taken above one quarter's Quarterly Quantity are set against a shortfall in the next quarter, and in no other.
    evidence:
      - in: offtake_volumes
        table:
          title: Every quarter since each line started up
          columns:
            Statement | Quarter statement | Statement no.: "{entry}"
            Agreement | Line held under | Contract: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Units shipped | Units delivered | Shipped to buyer: "{taken}"
            Ordered but not supplied | Units we could not supply | Unfilled units: "{unfilled}"
      - in: offtake_billing
        table:
          title: Deficiency charges
          columns:
            Statement | For statement | Quarter statement: "{entry}"
            Agreement | Billed under | Contract: "{subject}"
            Deficiency billed | Charge | Amount billed: "{billed}"
    checks:
      label: deficiency charge
      each: quarters
      required: unit_fee * max(minimum - counted - carried, 0)
      observed: billed
      bound: exactly
      values: {required: deficiency due for the quarter, observed: amount billed}

  - id: indexed-price
    label: indexed price with a collar
    subject: indexed_deal
    facts:
      first_price: $120.00 to $480.00
      first_reading: 140 to 260
      collar: 2% to 6% by 0.5%
    series:
      resets:
        prefix: PR
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          reading: = floor(first_reading * (1 + 0.04 * index) * draw("95% to 104%"))
          reset_price: observed
        steps:
          old_price: {is: "prior(reset_price, first_price)", link: fed_result, ignored: first_price}
          moved: old_price * reading / prior(reading, first_reading)
    labels:
      first_price: opening price per ton
      first_reading: opening index reading
      collar: limit on the price change at a reset
      began: effective date of the reset
      reading: index reading at the reset
      reset_price: price charged after the reset
      old_price: price charged before the reset
      moved: indexed price before applying the limit
    amendable:
      - {fact: collar, for: resets taking effect, by: began}
    requirement:
      - in: indexed_agreement
        under: price
        caption: Opening Price
        say:
          - Until the first reset the price is {first_price} a ton, which reflects an Index reading of {first_reading}.
          - The parties have priced the Goods at {first_price} a ton on an Index of {first_reading}. Those are the starting figures for the first reset.
      - in: indexed_agreement
        under: price
        caption: Price Resets
        say:
          - At each reset Seller shall multiply the price that it was actually charging just before, right or wrong, by the new Index reading and divide by the previous one. No reset may move the price up or down by more than {collar}. The result is rounded to the cent.
          - A reset changes the price last charged, whether or not that was correctly set, in the same proportion as the Index has changed since the previous reading, but by no more than {collar} either way. Seller shall charge exactly the result, to the nearest cent.
    evidence:
      - in: index_readings
        table:
          title: Every reset so far
          columns:
            Reset | Reset no. | Price reset: "{entry}"
            Agreement | Materials contract | Applies to: "{subject}"
            Takes effect | Effective | In effect from: "{began}"
            Index reading | Index | Published index: "{reading}"
      - in: reset_mail
        say:
          - Reset {entry} under the {subject} took the price of a ton to {reset_price}.
          - On the {subject}, the price per ton charged from reset {entry} was {reset_price}.
          - For the {subject}, reset {entry} came through at {reset_price}, and we have been billed on that basis.
    checks:
      label: reset price
      each: resets
      required: max(min(moved, old_price * (1 + collar)), old_price * (1 - collar))
      observed: reset_price
      bound: exactly
      values: {required: price after the reset, observed: price charged}
      slips: [moved, old_price * (1 + collar)]
