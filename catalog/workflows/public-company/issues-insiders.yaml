# Trading, reporting and holding by insiders, affiliates and locked-up holders.
issues:
  - id: blackout-sale
    label: sale after trading window closed
    check: term_in_force
    subject: window_sale
    severity: [high, critical]
    owners: [securities_counsel, gc]
    required: last day of the trading window
    observed: trade date of the sale
    facts:
      period: 21 to 45 days
    labels: {period: length of the trading window, start: first day of the trading window}
    requirement:
      in: insider_trading/window_notice
      caption: Open Period
      say:
        - >-
          The trading window opens on {start} and stays open for {period}, counting that day. The blackout resumes when the market
          closes on the last of them.
        - >-
          Designated Persons may buy or sell in the market during a window of {period} whose first day is {start}. An order that
          is filled after the window's last day is a trade in a blackout.
        - >-
          The blackout is lifted for a term of {period} beginning on {start}. Every market trade must be executed within that term,
          whenever it settles.
    evidence:
      in: insider_trading/trade_blotter
      table:
        title: Selected market sales by Designated Persons
        rows: 12 to 16
        columns:
          Confirmation | Confirm no. | Execution ID: "{serial: TC}"
          Transaction | Order | Sale: "{subject}"
          Trade date | Executed on | Date filled: "{event}"
          Shares sold | Quantity | Shares: "{number: 300 to 9,000 by 50}"
          Average price | Price per share | Fill price: "{money: $12.20 to $13.90}"
          Entered by | Order channel | Placed through: "{pick: Web portal | Mobile app | Telephone desk}"
    consequence: "{person} sold during a blackout, in breach of the insider trading policy. That alone is not a violation of the securities laws, which turns on whether the seller was aware of material nonpublic information."
    action: "preserve the records, interview {person} about the sale under an Upjohn warning and report it to the Audit Committee"

  - id: pre-clearance
    label: pre-clearance of insider transaction
    check: order_of_events
    subject: cleared_trade
    severity: [medium, high]
    owners: [securities_counsel, gc]
    required: earliest permitted date for the transaction, which is the day that it was pre-cleared
    observed: date the transaction took place
    requirement:
      in: insider_trading/clearance_memo
      say:
        - >-
          I granted pre-clearance for the {subject} on {approved}, for use on or after that day.
        - >-
          I approved the request for the {subject} in writing on {approved}. The transaction could not go ahead any earlier.
        - >-
          Clearance of the {subject} dates from {approved}, when my written approval went out through the portal.
    evidence:
      in: ownership_reports/transfer_thread
      say:
        - >-
          The {subject} was carried out on {event}, according to the confirmation in the participant's file.
        - >-
          Our plan system shows {event} as the transaction date of the {subject}.
        - >-
          On {event} the {subject} went through, in a single lot.
    consequence: "{person} dealt in company stock before anyone had checked for material nonpublic information, so the control did not operate."
    action: "establish, in an interview under an Upjohn warning, what {person} knew on the transaction date and record the breach of policy"

  # The period is the company's own. It always exceeds the 120 days at which Rule 10b5-1 caps an officer's wait.
  - id: cooling-off
    label: Rule 10b5-1 cooling-off period
    check: advance_notice
    subject: trading_plan
    severity: [high, critical]
    owners: [securities_counsel, gc]
    required: latest adoption date that leaves the policy's full cooling-off period before the first trade
    observed: date the plan was adopted
    facts:
      period: 125 to 180 days by 5
    labels: {period: cooling-off period, trigger: date of the first trade under the plan}
    requirement:
      in: insider_trading/trading_policy
      under: plans
      caption: Cooling-Off Period
      say:
        - >-
          An executive officer's Trading Plan must have been adopted at least {period} before the first trade is made under it.
        - >-
          The Company requires a cooling-off period for every executive officer. The day on which the officer adopts a Trading Plan
          must precede its first trade by {period} or more.
        - >-
          No broker may make the first trade under an executive officer's Trading Plan unless the plan was adopted no later than
          {period} before the day of that trade.
    evidence:
      in: insider_trading/plan_letter
      say:
        - >-
          The {subject} was adopted on {event}. Our desk made the first sale under it on {trigger}.
        - >-
          Selling under the {subject} began on {trigger}, on instructions that the officer adopted on {event}.
        - >-
          For the {subject}, our file gives an adoption date of {event} and a first execution on {trigger}.
    consequence: "{person}'s plan began trading sooner than the policy allows. The Rule 10b5-1 defense is unavailable if the rule's own shorter cooling-off period was also missed, and otherwise the breach invites a challenge to the seller's good faith."
    action: "test {person}'s first sale against the rule's own period and confirm the company's Item 408 disclosure of the plan"

  - id: form-4
    label: Form 4 filing deadline
    check: deadline
    subject: insider_account
    severity: [medium, high]
    owners: [securities_counsel, stock_admin]
    required: last permitted date for filing the Form 4
    observed: date it was filed
    facts:
      period: 2 business days
    labels: {period: time allowed for the Form 4, trigger: date of the transaction}
    requirement:
      in: ownership_reports/reporting_manual
      caption: When Form 4 Is Due
      say:
        - >-
          Under Section 16(a) of the Exchange Act and Rule 16a-3(g), a Form 4 must be filed within {period} after the day on which
          the transaction is executed.
        - >-
          Rule 16a-3(g) gives a Reporting Person {period} following the date of a reportable transaction to file Form 4. The clock
          runs from execution, not from settlement.
        - >-
          A change in beneficial ownership is reported on Form 4 no later than {period} after the transaction date, as Section
          16(a) requires. The SEC grants no extension.
    evidence:
      in: ownership_reports/ownership_filing_log
      table:
        title: Form 4 reports in the sample
        rows: 10 to 12
        columns:
          Job no. | Filing job | Agent reference: "{ref: FJ}"
          Holdings | Reported for | Change in: "{subject}"
          Nature | Reported change | Kind of transaction: "{form_4_change}"
          Transaction date | Date of transaction | Executed: "{trigger}"
          Form 4 filed | Filing date | Accepted by the SEC: "{event}"
          Shares | Share amount | Securities: "{number: 400 to 6,000}"
    consequence: "The report missed the manual's deadline. Unless an SEC holiday intervened, it was late under Section 16(a) too, and Item 405 of Regulation S-K requires the company to name {person} as a delinquent filer."
    action: "check {person}'s report against the SEC's calendar and draft, for counsel's approval, any disclosure of delinquent Section 16(a) reports"

  - id: stock-ownership
    label: stock ownership guideline
    check: floor
    subject: insider_account
    severity: [low, medium]
    owners: [stock_admin, hr_lead]
    required: value of stock that the officer must hold
    observed: total year-end value of the Owned outright and Held in trust lots
    facts:
      share: 150% to 400% by 25%
      base: $290,000 to $590,000 by $2,500
    labels: {share: holding required as a share of salary, base: reference salary}
    requirement:
      in: stockholders/ownership_guidelines
      under: levels
      caption: Required Level
      say:
        - >-
          At each fiscal year end the {subject} must include Qualifying Shares worth at least {share} of a reference salary of {base}.
        - >-
          The {subject} are measured against a reference salary of {base}, and the year-end value of the Qualifying Shares among them may not be
          less than {share} of that salary.
        - >-
          Qualifying Shares with a year-end value of {share} of reference salary, or more, must form part of the {subject}. That
          salary is fixed at {base}.
    evidence:
      in: stockholders/holdings_report
      table:
        title: "Holdings of selected officers at {fiscal_year_end}"
        rows: 48 to 60
        counts: [Owned outright, Held in trust]
        ignores: [Unvested units, Unexercised options]
        columns:
          Lot | Lot no. | Lot ID: "{serial: LOT}"
          Holdings | Part of | Credited to: "{subject}"
          Verified from | Evidence | Source document: "{pick: Account statement | Officer's confirmation | Administrator's report}"
          Form of holding | Holding type | Held as: "{status}"
          Year-end value | Value at year end | Value: "{amount}"
    consequence: "{person} holds less than the guidelines require, so the proxy statement cannot say that every officer meets them."
    action: "apply the share retention rule to {person} and tell the Compensation Committee"

  - id: rule-144-volume
    label: Rule 144 volume limit
    check: ceiling
    subject: resale
    severity: [high, critical]
    owners: [securities_counsel, gc]
    required: most shares that Rule 144 allowed the holder to sell in the three months
    observed: total shares in its Filled and Settled orders
    facts:
      limit: 650,000 to 1,400,000 by 100
    requirement:
      in: ownership_reports/resale_memo
      say:
        - >-
          For the {subject}, the greater measure was average weekly trading volume, which set the three-month limit at {limit}
          shares.
        - >-
          Reported volume averaged {limit} shares a week in the four calendar weeks before the Form 144 for the {subject}. That is
          the most that the holder could sell in the three months.
        - >-
          The {subject} was capped at {limit} shares over three months, that being the four-week average and the higher of the two
          measures.
    evidence:
      in: ownership_reports/resale_ledger
      table:
        title: Sell orders of affiliates under Rule 144
        rows: 20 to 26
        counts: [Filled, Settled]
        ignores: [Canceled, Expired unfilled]
        columns:
          Ticket | Order ticket | Broker ticket: "{serial: OT}"
          Resale | Part of | Sold under: "{subject}"
          Manner of sale | Method | How offered: "{pick: Brokers' transaction | To a market maker | Riskless principal}"
          Order status | Outcome | State of order: "{status}"
          Shares | Order size | Number of shares: "{amount}"
    consequence: "The excess falls outside Rule 144, so {party} may have sold as an underwriter without registration, on legends that the company agreed to remove."
    action: "stop further legend removals for {party} and obtain its counsel's analysis of the excess"

  - id: lock-up-allowance
    label: sales under lock-up allowance
    check: ceiling
    subject: lockup
    severity: [high, critical]
    owners: [gc, secretary]
    required: most shares that the holder may sell during the lock-up
    observed: shares that it has sold
    facts:
      share: 5% to 25% by 2.5%
      base: 600,000 to 1,800,000 by 1,000
    labels: {share: largest share that may be sold, base: number of Closing Shares}
    requirement:
      in: offering/lockup_agreement
      under: restrictions
      caption: Liquidity Allowance
      say:
        - >-
          During the Lock-Up Period, Holder may sell in total no more than {share} of the Closing Shares.
        - >-
          As the only exception for sales, up to {share} of the Closing Shares may be sold over the whole of the Lock-Up Period, at
          one time or several.
        - >-
          The Company will clear Holder's sales until, added together from the start of the Lock-Up Period, they equal {share} of the
          Closing Shares. No further sale is permitted.
    evidence:
      in: offering/transfer_agent_letter
      under: sales
      say:
        - >-
          The {subject} covers {base} Closing Shares, of which {amount} have been sold to date.
        - >-
          Sales recorded against the {subject} come to {amount} shares. We issued {base} Closing Shares to that holder.
        - >-
          Of the {base} Closing Shares first legended under the {subject}, the holder has sold a total of {amount} into the market.
    consequence: "{party} has sold more than its lock-up allows, and the prospectus would misdescribe the shares eligible for future sale."
    action: "place a stop on {party}'s remaining shares and inform the underwriter"

  - id: lock-up-transfer-notice
    label: notice of transfer under lock-up
    check: advance_notice
    subject: lockup
    severity: [low, medium]
    owners: [secretary, gc]
    required: last date on which the company could receive notice of the affiliate transfer
    observed: date the company received it
    facts:
      period: 5 to 20 business days
    labels: {period: notice required of a transfer, trigger: date of the transfer}
    requirement:
      in: offering/lockup_agreement
      under: transfers
      caption: Transfers to Affiliates
      say:
        - >-
          Holder may transfer Closing Shares to an affiliate for no value if the Company receives written notice at least {period}
          before the transfer.
        - >-
          A transfer without consideration to an affiliate of Holder is permitted only when notice of it has reached the Company
          {period} or more ahead of the day on which it is made.
        - >-
          No later than {period} before moving Closing Shares to an affiliate, Holder shall have a written notice naming the
          transferee in the Company's hands.
    evidence:
      in: offering/transfer_agent_letter
      under: transfers
      say:
        - >-
          Shares under the {subject} were transferred to an affiliate on {trigger}. The holder's notice bears the Company's receipt
          stamp of {event}.
        - >-
          The Company received notice of an affiliate transfer under the {subject} on {event}, and the transfer was made on
          {trigger}.
        - >-
          On {trigger} part of the position under the {subject} passed to an affiliate, on a notice that was delivered to the
          Company on {event}.
    consequence: "The transfer was not one that the lock-up permits, so {party} is in breach and the company must decide whether to recognize it."
    action: "obtain from {party} and its transferee a signed ratification of the lock-up"
