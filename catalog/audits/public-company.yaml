workflow: public-company

amendable:
  agreements: [employment_letter, repurchase_agreement, lockup_agreement]
  policies: [signing_policy, trading_policy, ownership_guidelines]

principals:
  venture_agreement: {forms: [credit, general], words: {Borrower: Parent}}

subjects:
  swing_account: {name: "{party} short-swing agreement", party: institution}
  leak_out: {name: "{party} leak-out agreement", party: former_owner}
  accelerated_buyback: {name: "{party} accelerated repurchase", party: broker}
  share_award: {name: "performance shares of {person}", person: designated}
  venture: {name: "{party} joint venture", party: counterparty}

records:
  - id: swing_agreement
    folder: Section 16 and Rule 144
    about: swing_account
    standing: agreement
    custodian: securities_counsel
    formats: [md, txt, html]
    title: "Short-Swing Profit Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} ("Issuer") and {party.legal} ("Holder"), whose group owns more than a tenth of a class of Issuer's preferred stock. Holder is free to trade, and is not under Issuer's trading policy.
      1. Profits
      @terms profits
      1. General
      @terms with boilerplate 2-3
      @sign gc contact
  - {id: swing_sales, folder: Section 16 and Rule 144, custodian: stock_admin, formats: [csv, html], title: Preferred stock sold by large holders, body: "@terms"}
  - id: swing_mail
    folder: Section 16 and Rule 144
    custodian: securities_counsel
    formats: [eml]
    title: Preferred stock bought by large holders
    body: |
      @message stock_admin -> securities_counsel
      {securities_counsel.first}, each holder has made just the one purchase, and it was larger than all its sales together.
      @terms
      {stock_admin.first}

  - id: leak_agreement
    folder: Offering and lock-ups
    about: leak_out
    standing: agreement
    custodian: securities_counsel
    formats: [md, txt, html]
    title: "Leak-Out Agreement: {company} and {party}"
    body: |
      This Leak-Out Agreement is made on {date} between {company.legal} ("Issuer") and {party.legal} ("Holder"), which took a series of warrants for its business. It alone limits Holder's sales of those warrants.
      1. Sales
      @terms sales
      1. General
      @terms with boilerplate 2-3
      @sign cfo contact
  - {id: leak_market, folder: Stockholders and stock ownership, custodian: ir_lead, formats: [csv, json], title: Market in each series of warrants, body: "@terms"}
  - {id: leak_sales, folder: Offering and lock-ups, custodian: stock_admin, formats: [csv, xml], title: Warrant sales under leak-out agreements, body: "@terms"}

  - id: accelerated_agreement
    folder: Share repurchases
    about: accelerated_buyback
    standing: agreement
    custodian: treasurer
    formats: [md, txt, html]
    title: "Accelerated Repurchase Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} ("Issuer") and {party.legal} ("Dealer"). It covers a series of preferred stock that no other agreement does. The board has approved it apart from any open-market program, and no limit of such a program applies to it. Issuer prepays each tranche, and Dealer delivers shares in two lots.
      1. Settlement
      @terms settlement
      1. General
      @terms with boilerplate 2-3
      @sign treasurer contact
  - {id: accelerated_tranches, folder: Share repurchases, custodian: treasurer, formats: [csv, html], title: Accelerated repurchase tranches, body: "@terms"}
  - {id: accelerated_deliveries, folder: Stockholders and stock ownership, custodian: stock_admin, formats: [csv, json], title: Shares delivered by dealers, body: "@terms"}

  - id: share_agreement
    folder: Executive compensation
    about: share_award
    standing: agreement
    custodian: stock_admin
    formats: [md, txt, html]
    title: "Performance Share Agreement: {person}"
    body: |
      On {date}, {company.legal} (the "Company") grants {person} ("Employee") performance shares in tranches. Each tranche is measured on its own goal, which the Compensation Committee certifies.
      1. Payout
      @terms
      @sign hr_lead person
  - {id: share_results, folder: Executive compensation, custodian: pay_chair, formats: [csv, html], title: Certified results for performance shares, body: "@terms"}
  - {id: share_issues, folder: Proxy statement and backup, custodian: stock_admin, formats: [csv, json], title: Performance shares issued, body: "@terms"}

  - id: venture_agreement
    folder: Notes and indentures
    about: venture
    standing: agreement
    custodian: treasurer
    formats: [md, txt, html]
    title: "Joint Venture Funding Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} ("Parent") and {party.legal} ("Lender"), which lends to Parent to fund a company that they own together (the "Venture"). Parent manages the Venture.
      1. Restricted payments
      @terms payments
      1. General
      @terms with boilerplate 2-3
      @sign cfo contact
  - {id: venture_income, folder: Annual report and backup, custodian: reporting_lead, formats: [csv, html], title: Income of joint ventures, body: "@terms"}
  - {id: venture_payments, folder: Notes and indentures, custodian: treasurer, formats: [csv, json], title: Distributions by joint ventures, body: "@terms"}

chains:
  - id: short-swing-profit
    label: short-swing profit
    subject: swing_account
    facts:
      bought_on: = workday(today - draw("330 to 370 days"))
      cost: $21.00 to $48.00
    series:
      sales:
        prefix: SS
        rows: 3 to 5
        order_by: sold_on
        facts:
          sold_on: = workday(bought_on + 52 * index - 30 + draw("0 to 20"))
          shares: 2,000 to 14,000 by 100
          sale_price: = cost * draw("98% to 128%")
          commission: $180.00 to $900.00
          repaid: observed
        steps:
          gain: max(shares * (sale_price - cost) - commission, money(0))
          profit: {is: "sold_on < bought_on + months(6) - 1 ? gain : money(0)", link: defined_term, ignored: gain}
    labels:
      bought_on: date of the purchase
      cost: purchase price per share
      sold_on: date of the sale
      shares: number of shares sold
      sale_price: sale price per share
      commission: commission on the sale
      repaid: profit paid over to the issuer
      gain: gain on the sale after commission
      profit: recoverable short-swing profit
    such_that:
      - count(sales, .sold_on > bought_on + months(6) - 5 and .sold_on < bought_on + months(6) + 5) == 0
      - count(sales, .profit < .gain) > 0
    requirement:
      - in: swing_agreement
        under: profits
        caption: Payment of Profit
        say:
          - Holder shall pay Issuer its profit on each Matched Sale, and nothing on any other sale. The profit is the shares sold, multiplied by the sale price less the purchase price, less the commission on the sale. A loss counts as nothing and offsets nothing.
          - For every Matched Sale, taken alone, Holder shall hand over any excess of the proceeds, net of commission, over what it paid for that number of shares. Issuer shall accept nothing on any other sale.
      - in: swing_agreement
        under: profits
        caption: Matched Sales
        say:
          - A "Matched Sale" is one that Holder makes less than six months before or after a purchase of the same class.
          - A sale is a "Matched Sale" if it and a purchase of that class by Holder fall within a period of less than six months.
    evidence:
      - in: swing_mail
        say:
          - Under the {subject}, the holder bought on {bought_on}, and the price per share was {cost}.
          - The purchase that bears on the {subject} was made on {bought_on} at {cost} a share.
      - in: swing_sales
        table:
          title: Sales, and the profit paid over
          columns:
            Sale | Trade | Sale no.: "{entry}"
            Agreement | Holder | Reported under: "{subject}"
            Trade date | Sold | Date of sale: "{sold_on}"
            Shares | Shares sold | Quantity: "{shares}"
            Price | Price per share | Sale price: "{sale_price}"
            Commission | Broker's commission | Commission paid: "{commission}"
            Paid to us | Profit paid over | Received from holder: "{repaid}"
    checks:
      label: profit paid over
      each: sales
      required: profit
      observed: repaid
      bound: exactly
      values: {required: profit due, observed: amount paid over}
      slips: ["max(shares * (sale_price - cost), money(0))"]

  - id: leak-out-volume
    label: leak-out volume
    subject: leak_out
    facts:
      of_series: 1% to 3% by 0.25%
    series:
      quarters:
        prefix: LO
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          outstanding: = 4000000 - 60000 * index + 1000 * draw("0 to 40")
          four_weeks: = 400 * floor(outstanding * of_series * draw("70% to 140%") / 100)
          by_donees: = 100 * floor(outstanding * of_series * draw("8% to 30%") / 100)
          sold: observed
        steps:
          limit: floor(max(outstanding * of_series, four_weeks / 4))
          attributed: {is: by_donees, link: defined_term, ignored: "0"}
    labels:
      of_series: percentage of outstanding warrants saleable each quarter
      began: first day of the quarter
      outstanding: warrants outstanding when the quarter began
      four_weeks: total trading volume in the look-back weeks
      by_donees: warrants sold by donees
      sold: warrants sold by the holder itself
      limit: warrants the holder group could sell
      attributed: donee sales counted toward the limit
    amendable:
      - {fact: of_series, for: quarters beginning, by: began}
    requirement:
      - in: leak_agreement
        under: sales
        caption: Quarterly Limit
        say:
          - In a calendar quarter the Holder Group may sell no more than the greater of {of_series} of the series outstanding when it begins and the average weekly volume in the four weeks before it, in whole warrants.
          - Sales by the Holder Group in any calendar quarter are limited to {of_series} of the warrants of the series outstanding on the quarter's first day or, if more, one week's average trading over the four weeks before that day. Fractions are dropped.
      - in: leak_agreement
        under: sales
        caption: Holder Group
        say:
          - The "Holder Group" is Holder together with everyone to whom it has given warrants.
          - Holder's donees are part of the "Holder Group", and their sales are added to its own.
    evidence:
      - in: leak_market
        table:
          title: At the start of each quarter
          columns:
            Period | Leak-out period | Period no.: "{entry}"
            Series held under | Agreement | Holder: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Outstanding | Warrants outstanding | Size of series: "{outstanding}"
            Traded in prior four weeks | Total volume, four weeks before | Four weeks' volume: "{four_weeks}"
      - in: leak_sales
        table:
          title: Warrants sold in each period
          columns:
            Period | Leak-out period | Period no.: "{entry}"
            Agreement | Sold under | Holder: "{subject}"
            By the holder | Holder's own sales | Sold by holder: "{sold}"
            By its donees | Donees' sales | Sold by donees: "{by_donees}"
    checks:
      label: sales in a quarter
      each: quarters
      required: limit - attributed
      observed: sold
      bound: at most
      values: {required: warrants that the holder itself could sell, observed: warrants that it sold}
      also: {required: limit, observed: sold + attributed}

  - id: accelerated-settlement
    label: final delivery of an accelerated repurchase
    subject: accelerated_buyback
    facts:
      discount: $0.20 to $0.90
      usual_price: $28.00 to $70.00
    series:
      tranches:
        prefix: TR
        rows: 2 to 4
        order_by: settled
        facts:
          settled: = workday(today - 380 + 75 * index + draw("0 to 20"))
          prepaid: $2,000,000 to $9,000,000 by 250,000
          average_price: = usual_price * draw("92% to 110%")
          first_lot: = 100 * floor(prepaid / usual_price * draw("65% to 80%") / 100)
          last_lot: observed
        steps:
          total_shares: floor(prepaid / (average_price - discount))
          delivered: {is: first_lot, link: cure, ignored: "floor(total_shares * 0.8)"}
    labels:
      discount: per-share discount from the average market price
      settled: settlement date of the tranche
      prepaid: amount prepaid
      average_price: average market price
      first_lot: shares delivered in the first lot
      last_lot: shares delivered in the final lot
      total_shares: total shares due for the tranche
      delivered: shares credited as already delivered
    amendable:
      - {fact: discount, for: tranches settled, by: settled}
    requirement:
      - in: accelerated_agreement
        under: settlement
        caption: Number of Shares
        say:
          - The shares due for a tranche are its prepayment divided by the Forward Price, rounded down to a whole share. The "Forward Price" is the average market price over the tranche, less {discount}.
          - Take {discount} off the average market price for the tranche, divide the prepayment by the result, and drop any fraction. That is the number of shares that Issuer has bought.
      - in: accelerated_agreement
        under: settlement
        caption: Final Delivery
        say:
          - At settlement Dealer shall deliver that number, less the shares that it in fact delivered at the start of the tranche. The first lot may be of any size.
          - Dealer chooses the size of the first lot. Its final lot must be exactly the rest of the shares for that tranche.
    evidence:
      - in: accelerated_tranches
        table:
          title: Tranches settled
          columns:
            Tranche | Confirmation | Tranche no.: "{entry}"
            Agreement | Dealer | Bought under: "{subject}"
            Settled | Settlement date | Final settlement: "{settled}"
            Prepayment | Prepaid | Amount prepaid: "{prepaid}"
            Average market price | Average price | Volume-weighted average: "{average_price}"
      - in: accelerated_deliveries
        table:
          title: Shares received, from the transfer agent
          columns:
            Tranche | Confirmation | Tranche no.: "{entry}"
            Agreement | Dealer | Delivered under: "{subject}"
            First lot | Initial shares | At the start: "{first_lot}"
            Final lot | Final shares | At settlement: "{last_lot}"
    checks:
      label: final lot
      each: tranches
      required: total_shares - delivered
      observed: last_lot
      bound: exactly
      values: {required: shares due at settlement, observed: shares delivered}
      also: {required: total_shares, observed: first_lot + last_lot}
      slips: [floor(prepaid / average_price) - first_lot]

  - id: performance-payout
    label: performance share payout
    subject: share_award
    facts:
      slope: 2 to 5
      most: 150% to 200% by 10%
    series:
      tranches:
        prefix: PT
        rows: 2 to 4
        order_by: certified
        facts:
          certified: = workday(today - 420 + 85 * index + draw("0 to 12"))
          target: 1,200 to 9,000 by 100
          attained: 90% to 126% by 0.5%
          stock_return: [Positive, Negative]
          issued: observed
        steps:
          scaled: min(1 + slope * (attained - 1), most)
          payout: {is: 'stock_return == "Negative" ? min(scaled, percent(1)) : scaled', link: fed_result, ignored: scaled}
    labels:
      slope: payout points per point of attainment
      most: maximum payout as a percentage of target
      certified: date the result was certified
      target: target number of shares
      attained: percentage of the goal attained
      stock_return: total stockholder return for the period
      issued: number of shares issued
      scaled: payout percentage before the stockholder return test
      payout: final payout as a percentage of target
    such_that:
      - count(tranches, .payout < .scaled) > 0
    amendable:
      - {fact: slope, for: tranches certified, by: certified}
    requirement:
      - in: share_agreement
        caption: Scale
        say:
          - A tranche pays its target shares when its goal is exactly attained. Each point of attainment above or below that moves the payout by {slope} points the same way, and part of a point in proportion, up to {most} of target. Fractions of a share are dropped.
          - The payout is the whole of target at full attainment, and rises or falls in a straight line by {slope} percentage points for each point over or under. It never exceeds {most} of target, and is rounded down to a whole share.
      - in: share_agreement
        caption: Stockholder Return
        say:
          - Notwithstanding the Scale clause, a tranche pays no more than target if total stockholder return over its period was negative.
          - If stockholders had a negative total return for a tranche's period, any payout above target is cut to target.
    evidence:
      - in: share_results
        table:
          title: Results as certified
          columns:
            Tranche | Award tranche | Tranche no.: "{entry}"
            Award | Part of | Grant: "{subject}"
            Certified | Date certified | Committee date: "{certified}"
            Target shares | Target | Shares at target: "{target}"
            Goal attained | Attainment | Result against goal: "{attained}"
            Stockholder return | Total return for its period | Return to stockholders: "{stock_return}"
      - in: share_issues
        table:
          title: Shares issued, before tax withholding
          columns:
            Tranche | Award tranche | Tranche no.: "{entry}"
            Award | Issued under | Grant: "{subject}"
            Shares issued | Gross shares | Paid out: "{issued}"
    checks:
      label: shares issued for a tranche
      each: tranches
      required: floor(number(target * payout))
      observed: issued
      bound: exactly
      values: {required: shares earned, observed: shares issued}
      slips: [floor(number(target * attained)), target]

  - id: builder-basket
    label: restricted payments basket
    subject: venture
    facts:
      starter: $200,000 to $600,000
      builds_at: 40% to 60% by 5%
    series:
      quarters:
        prefix: JV
        rows: 3 to 4
        order_by: began
        facts:
          began: = date(year(today - 60) - 1, 3 * index - 2, 1)
          income: $900,000 to $2,400,000
          gains: = money(floor(number(income) * draw("5% to 22%")))
          distributed: observed
        steps:
          adjusted: income - gains
          built: starter + builds_at * (adjusted + sum(earlier, .adjusted))
          used: prior(used, money(0)) + prior(distributed, money(0))
          room: {is: "max(built - used, money(0))", link: running_total, ignored: starter + builds_at * adjusted}
    labels:
      starter: opening amount of the basket
      builds_at: share of adjusted income added to the basket
      began: first day of the quarter
      income: net income for the quarter
      gains: gains on asset sales
      distributed: amount distributed
      adjusted: adjusted income for the quarter
      built: size of the basket before deducting distributions
      used: total of earlier distributions
      room: room left in the basket
    amendable: [builds_at, starter]
    requirement:
      - in: venture_agreement
        under: payments
        caption: Basket
        say:
          - The Venture may make one distribution after each quarter. Parent shall see that it is no more than {starter}, plus {builds_at} of all Adjusted Income through that quarter, less every distribution actually made before.
          - Parent shall not let the distribution for a quarter exceed the room in the basket. The basket opens at {starter}, grows by {builds_at} of the Adjusted Income of that and each earlier quarter, and shrinks by all that has in fact been distributed.
      - in: venture_agreement
        under: payments
        caption: Adjusted Income
        say:
          - '"Adjusted Income" is the Venture''s net income without its gains on sales of assets.'
          - Gains from selling assets are taken out of the Venture's net income to give its "Adjusted Income".
    evidence:
      - in: venture_income
        table:
          title: Every quarter since each venture began trading
          columns:
            Report | Venture report | Report no.: "{entry}"
            Venture | Entity | Reported for: "{subject}"
            Quarter beginning | Quarter from | First day of quarter: "{began}"
            Net income | Reported net income | Profit: "{income}"
            Of which gains on asset sales | Asset sale gains included | Of which from selling assets: "{gains}"
      - in: venture_payments
        table:
          title: Every distribution
          columns:
            After report | Venture report | Report no.: "{entry}"
            Venture | Paid by | Entity: "{subject}"
            Distributed | Distribution | Amount paid out: "{distributed}"
    checks:
      label: distribution for a quarter
      each: quarters
      required: room
      observed: distributed
      bound: at most
      values: {required: room in the basket, observed: amount distributed}
      also: {required: built, observed: used + distributed}
      slips: [room + builds_at * gains]
