# Who owns the company, who approved the deal, and what each holder is paid.
issues:
  - id: grant-before-approval
    label: board approval of option grant
    check: order_of_events
    subject: option_grant
    severity: [high, critical]
    owners: [secretary, gc]
    required: earliest permitted date of grant, being the date the board approved it
    observed: date the option was granted
    requirement:
      in: capitalization/grant_certificate
      say:
        - >-
          The Board approved the {subject} at a meeting held on {approved}, and the option could not validly be granted before
          that day.
        - >-
          Authority to make the {subject} dates from {approved}, when the last director signed the unanimous written consent.
        - >-
          By resolution adopted on {approved}, the directors authorized the {subject} to be made on or after that date.
    evidence:
      in: employment/grant_thread
      say:
        - >-
          The award agreement for the {subject} gives {event} as the date of grant.
        - >-
          We made the {subject} on {event}, and vesting is counted from that day.
        - >-
          The signed notice in the personnel file shows that the {subject} was made on {event}.
    consequence: "An option granted before the board acted may be invalid or mispriced for tax purposes, which clouds the payment due to {person} at the closing. Ratification under Section 204 of the Delaware General Corporation Law can cure the corporate defect, but should not be assumed to fix the grant date for tax."
    action: "put the grant to {person} before the board for ratification, with advice on its true grant date and without backdating"

  - id: exercise-price
    label: option exercise price
    check: floor
    subject: priced_option
    severity: [medium, high]
    owners: [cfo, stock_admin]
    required: fair market value of one share
    observed: exercise price per share
    facts:
      limit: $6.00 to $19.00 by $0.05
    requirement:
      in: capitalization/valuation_report
      caption: Conclusion of Value
      say:
        - >-
          We conclude that the fair market value of one share of common stock is {limit}. To be exempt from Section 409A, an
          option granted in reliance on this report must have an exercise price no lower than that.
        - >-
          In our opinion one common share is worth {limit} on a minority, nonmarketable basis. That is the lowest exercise price
          that this report supports under Section 409A.
        - >-
          An option is discounted for purposes of Section 409A if its exercise price is below fair market value, which we
          determine to be {limit} per common share.
    evidence:
      in: capitalization/option_memo
      say:
        - >-
          The {subject}, granted on {date: -318 to -300}, is exercisable at {amount} a share.
        - >-
          The award agreement for the {subject} gives {date: -318 to -300} as the grant date and sets a price of {amount} for each
          share purchased.
        - >-
          The {subject} was granted on {date: -318 to -300}. We will compute the spread from its strike price, which is {amount}
          per share.
    consequence: "A discounted option exposes {person} to additional tax under Section 409A, and the company to liability for failing to report and withhold. A price can be corrected only within the time that IRS guidance allows, and raising it needs the holder's consent."
    action: "refer {person}'s option to tax counsel for correction or, failing that, for a special indemnity in the buyer's favor"

  - id: share-count
    label: capitalization table against stock ledger
    check: reconciliation
    subject: stock_account
    severity: [high, critical]
    owners: [stock_admin, secretary]
    required: share count in the capitalization certificate
    observed: total of Outstanding and Pledged shares in the stock ledger
    facts:
      stated: 40,000 to 190,000
    requirement:
      in: capitalization/capitalization_certificate
      say:
        - >-
          The {subject} holds {stated} shares of common stock, including any that are pledged.
        - >-
          The capitalization table credits {stated} common shares to the {subject}, and merger consideration will be paid on that
          number.
        - >-
          Outstanding certificates in the {subject} represent a total of {stated} shares, whether held free or in pledge.
    evidence:
      in: capitalization/stock_ledger
      table:
        title: Common stock certificates, management and founder accounts
        rows: 40 to 52
        counts: [Outstanding, Pledged]
        ignores: [Canceled, Repurchased]
        columns:
          Certificate | Certificate no. | Cert. ID: "{serial: CS}"
          Account | Holder account | Registered to: "{subject}"
          Origin | How acquired | Source: "{pick: Subscription | Option exercise | Gift | Estate transfer | Stock bonus | Reissue}"
          Status | Standing | Certificate status: "{status}"
          Shares | Share count | Number of shares: "{amount}"
    consequence: "The capitalization representation is untrue as to {person}, and the merger consideration would be paid on the wrong number of shares."
    action: "trace {person}'s certificates and deliver a corrected capitalization table"

  - id: stockholder-notice
    label: notice to non-consenting stockholder
    check: deadline
    subject: stock_account
    severity: [medium, high]
    owners: [secretary, gc]
    required: last permitted date for mailing the information statement
    observed: date it was mailed
    facts:
      period: 10 to 30 days or business days
      trigger: signing
    labels: {period: time allowed to mail the information statement, trigger: date the merger agreement was signed}
    requirement:
      in: transaction/merger_agreement
      under: approval
      caption: Notice to Stockholders
      say:
        - >-
          Within {period} after {trigger}, the Company shall mail to each common stockholder who has not signed the Written
          Consent an information statement describing the Merger and any appraisal rights.
        - >-
          The information statement, with notice of the Written Consent and of appraisal rights, must be in the mail to every
          non-consenting common holder no later than {period} following {trigger}.
        - >-
          The Company has {period} after {trigger} in which to mail the information statement to the holders of common
          stock who did not consent to the Merger.
    evidence:
      in: closing/mailing_affidavit
      table:
        title: Information statements mailed to non-consenting holders
        rows: 20 to 28
        columns:
          Article no. | Mail piece | Postal receipt: "{serial: CM}"
          Holder's account | Sent for | Account of record: "{subject}"
          Mailed on | Date of mailing | Deposited in the mail: "{event}"
          Class | Mail service | Sent by: "{pick: Certified mail | Registered mail | First-class mail}"
    consequence: "The late mailing breaches a covenant. It does not undo the stockholders' consent, but {person}'s time to demand appraisal runs from the notice, and may therefore still be open at the closing."
    action: "establish when {person}'s time to demand appraisal ends and, if it is still open, ask for a voluntary written waiver"

  - id: written-consents
    label: written consents for preferred holding
    check: coverage
    among: participant
    subject: preferred_holding
    severity: [high, critical]
    owners: [secretary, gc]
    required: number of participants who must sign for the holding
    observed: number of those participants who signed for it
    labels: {roster: participants who must sign, covered: people who signed}
    requirement:
      in: corporate/voting_agreement
      under: participants
      caption: Participants
      say:
        - >-
          The {subject} may be voted for a Sale only on the written consent of each of {roster}.
        - >-
          The participants in the {subject} are {roster}. Every one of them must sign before it counts in favor of a Sale.
        - >-
          No consent to a Sale is complete for the {subject} until {roster} have all signed it.
    evidence:
      in: corporate/consent_thread
      say:
        - >-
          For the {subject}, I hold signature pages from {covered}.
        - >-
          The consent for the {subject} has been signed by {covered}.
        - >-
          The binder has consent pages signed for the {subject} by {covered}.
    consequence: "Without every participant's signature, {party}'s shares do not count as consenting, and the consent of every preferred holding is a condition of the closing."
    action: "collect the missing signatures for {party}'s shares"

  - id: escrow-contribution
    label: escrow contribution
    check: rate
    apply: share
    subject: preferred_holding
    severity: [medium, high]
    owners: [cfo, deal_lead]
    required: exact amount that the merger agreement requires to be withheld for escrow
    observed: amount withheld in the allocation schedule
    facts:
      share: 5% to 12.5% by 0.5%
      price: $2,000,000 to $9,000,000
    labels: {price: gross consideration, share: share withheld for escrow}
    requirement:
      in: transaction/merger_agreement
      under: price
      caption: Escrow Contribution
      say:
        - >-
          Parent shall withhold {share} of the gross consideration payable for each preferred holding and deposit it with the
          escrow agent.
        - >-
          Each preferred holding contributes to the Escrow Fund an amount equal to {share} of its gross consideration, before any
          tax or expense is deducted.
        - >-
          The Escrow Fund is formed by holding back, from every preferred holding, exactly {share} of the gross consideration that
          the Allocation Schedule shows for it.
    evidence:
      in: transaction/allocation_schedule
      table:
        title: Payments for preferred stock
        rows: 9 to 13
        columns:
          Payee no. | Line | Payment ID: "{serial: PAY}"
          Holding | Preferred holding | Paid for: "{subject}"
          Gross consideration | Gross merger consideration | Consideration before deductions: "{price}"
          Withheld for escrow | Escrow contribution | To Escrow Fund: "{amount}"
          Transmittal letter | Letter of transmittal | Holder paperwork: "{pick: Received | Received | Sent to holder | In review}"
    consequence: "The wrong sum would be withheld from {party}, misfunding the escrow that secures the buyer's indemnity."
    action: "see that the company reissues the allocation schedule with the right escrow contribution for {party}"
