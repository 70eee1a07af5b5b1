# Buybacks and the notes.
issues:
  - id: repurchase-cap
    label: repurchase dollar limit
    check: ceiling
    subject: repurchase_program
    severity: [high, critical]
    owners: [treasurer, cfo]
    required: most that may be spent under the program
    observed: total cost of the Settled and Delivered purchases on the broker's statement
    facts:
      limit: $8,000,000 to $20,000,000
    requirement:
      in: repurchases/repurchase_agreement
      under: limits
      caption: Program Amount
      say:
        - >-
          Broker shall not spend more than {limit} in all under this Agreement, commissions included. That is the part of the
          Board's authorization allotted to Broker.
        - >-
          The total cost of Shares bought under this Agreement, with commissions, may not exceed {limit}. A trade that is broken or
          canceled does not count.
        - >-
          Issuer's directors have authorized purchases through Broker up to an aggregate cost of {limit} including commissions, and
          Broker has no authority beyond it.
    evidence:
      in: repurchases/broker_statement
      table:
        title: All purchases since the program began, by batch
        rows: 8 to 14
        counts: [Settled, Delivered]
        ignores: [Broken, Canceled]
        columns:
          Batch | Batch no. | Settlement batch: "{serial: BB}"
          Batch closed | Closing date | Through: "{day}"
          Routing | Order handling | Strategy: "{pick: Volume-weighted | Time-weighted | Passive limit | Percent of volume}"
          Status | Batch status | Result: "{status}"
          Cost with commissions | Total cost with commissions | Batch cost with commissions: "{amount}"
    consequence: "{party} bought stock beyond the amount that the board authorized, and the annual report's repurchase table would misstate the authority remaining."
    action: "ask the board to ratify the excess purchases made through {party}"

  - id: repurchase-volume
    label: Rule 10b-18 daily volume
    check: ceiling
    subject: repurchase_program
    severity: [medium, high]
    owners: [treasurer, securities_counsel]
    required: most shares that could be bought on the program's heaviest day
    observed: shares bought that day
    facts:
      share: 25%
      base: 130,000 to 280,000 by 4
    labels: {share: daily limit as a share of trading volume, base: four-week average daily trading volume}
    requirement:
      in: repurchases/repurchase_agreement
      under: manner
      caption: Daily Volume
      say:
        - >-
          As Rule 10b-18 provides, purchases on any one day may not exceed {share} of the average daily trading volume of the Shares
          for the four calendar weeks before the week of the purchase.
        - >-
          To keep within the volume condition of Rule 10b-18, Broker shall buy on a single day no more than {share} of the Shares'
          average daily trading volume over the four preceding calendar weeks.
        - >-
          Broker shall hold each day's purchases to the Rule 10b-18 limit, which is {share} of average daily trading volume in the
          four calendar weeks preceding that week.
    evidence:
      in: repurchases/broker_statement
      under: volume
      say:
        - >-
          On the program's heaviest day we bought {amount} shares. Average daily trading volume for the four calendar weeks before
          that week was {base} shares.
        - >-
          Our largest single day's purchases came to {amount} shares, in a week for which the four-week average daily trading volume
          stood at {base} shares.
        - >-
          The four-week average daily trading volume that applied to our heaviest day of buying was {base} shares, and that day's
          fills totaled {amount} shares.
    consequence: "All of that day's purchases through {party} fall outside the Rule 10b-18 safe harbor, and the excess breaches the repurchase agreement. Losing the safe harbor raises no presumption of manipulation."
    action: "obtain {party}'s trading records for that day for securities counsel to assess"

  - id: repurchase-termination
    label: address for termination of repurchase program
    check: notice_address
    subject: repurchase_program
    severity: [medium, high]
    owners: [treasurer, gc]
    required: address that the agreement sets for a notice of termination
    observed: address to which the notice was sent
    requirement:
      in: repurchases/repurchase_agreement
      under: ending
      caption: Notice of Termination
      say:
        - >-
          Issuer may end this Agreement by written notice, which is effective only if it is sent to Broker at {address}.
        - >-
          A notice of termination must be addressed to Broker's compliance department at {address}. One sent to any other office has
          no effect.
        - >-
          Broker's authority continues until Issuer revokes it by a letter directed to {address}, the only address at which Broker
          accepts such a letter.
    evidence:
      in: offering/wind_down_thread
      say:
        - >-
          The letter ending the {subject} went by overnight courier to {used}.
        - >-
          For the {subject}, the airbill on our termination notice reads {used}.
        - >-
          I sent our notice closing the {subject} to {used}, signature required.
    consequence: "The notice is ineffective under the agreement, so {party} may still have authority to bid for the stock. A bid or purchase for the company during the offering's restricted period would violate Rule 102 of Regulation M."
    action: "serve the termination again at the address that {party} designated and obtain its acknowledgment"

  - id: coverage-covenant
    label: fixed charge coverage covenant
    check: ratio
    bound: at least
    subject: indenture
    severity: [high, critical]
    owners: [cfo, treasurer]
    required: lowest permitted ratio of EBITDA to fixed charges
    observed: ratio of the Restricted Group's EBITDA to its fixed charges for the fiscal year
    facts:
      limit: 1.75x to 3.25x by 0.05x
      denominator: $13,000,000 to $19,000,000
    labels: {numerator: year's EBITDA, denominator: year's fixed charges}
    requirement:
      in: debt/indenture
      under: covenants
      caption: Fixed Charge Coverage
      say:
        - >-
          The Company shall not permit the Restricted Group's EBITDA for any fiscal year, divided by its fixed charges for that year, to
          be less than {limit}.
        - >-
          As of each fiscal year end, the ratio of EBITDA to fixed charges of the Restricted Group for the year then ended must be
          {limit} or higher.
        - >-
          While any Note is outstanding, the Restricted Group shall earn in every fiscal year EBITDA that covers its fixed charges by at
          least {limit}.
    evidence:
      in: debt/coverage_certificate
      say:
        - >-
          The Restricted Group under the {subject} had EBITDA of {numerator} and fixed charges of {denominator} for the fiscal year.
        - >-
          As defined in the {subject}, the year's fixed charges were {denominator}. EBITDA of the same Restricted Group was
          {numerator}.
        - >-
          For the {subject}, the fiscal year closed with Restricted Group EBITDA at {numerator}, to be set against {denominator} in
          fixed charges.
    consequence: "The shortfall breaches the {subject}, and allows acceleration if it is not cured or waived within the time allowed after a written demand. It may require the notes to be classified as current, and must be addressed in the annual report's discussion of liquidity."
    action: "seek the holders' waiver under the {subject} and revise the liquidity disclosure"

  - id: trustee-notice
    label: notice of asset sale to trustee
    check: deadline
    subject: indenture
    severity: [medium, high]
    owners: [treasurer, gc]
    required: last permitted date for the trustee to receive notice of the asset sale
    observed: date the trustee received it
    facts:
      period: 10 to 40 days or business days
    labels: {period: time allowed to notify the trustee, trigger: date the asset sale closed}
    requirement:
      in: debt/indenture
      under: covenants
      caption: Notice of Asset Sales
      say:
        - >-
          Within {period} after an Asset Sale closes, the Company shall deliver to the Trustee an officer's certificate describing
          it. The certificate is delivered when the Trustee receives it.
        - >-
          Written notice of each Asset Sale, stating the net proceeds, must reach the Trustee no later than {period} following the
          closing of the sale.
        - >-
          The Company has {period} from the closing of an Asset Sale to put notice of it, signed by an officer, in the Trustee's
          hands.
    evidence:
      in: annual_report/disposition_thread
      say:
        - >-
          The Asset Sale under the {subject} closed on {trigger}, and the trustee received our notice of it on {event}.
        - >-
          For the {subject}, the trustee's receipt for the officer's notice is dated {event}. That sale had closed on {trigger}.
        - >-
          Notice under the {subject} reached the corporate trust office on {event}, covering the disposal that we completed on
          {trigger}.
    consequence: "The late notice breached the {subject}, though its delivery has probably cured the breach before any Event of Default arose. It still qualifies the compliance statements that the company must give to the trustee and the underwriter."
    action: "obtain the trustee's written acknowledgment that it has the notice under the {subject} and that no demand to cure is outstanding"

  - id: guarantor-name
    label: name of subsidiary guarantor
    check: name_of_record
    subject: indenture
    severity: [low, medium]
    owners: [reporting_lead, secretary]
    required: subsidiary guarantor that the indenture names
    observed: guarantor listed in Exhibit 22 to the annual report
    requirement:
      in: debt/indenture
      under: guarantee
      caption: The Guarantor
      say:
        - >-
          The Notes are fully and unconditionally guaranteed by {name} (the "Guarantor"), a wholly owned subsidiary of the Company.
        - >-
          "Guarantor" means {name} and no other subsidiary. It guarantees to each Holder the punctual payment of principal and
          interest.
        - >-
          The Company's subsidiary {name} is the sole Guarantor, and is liable as a primary obligor for every amount due on the
          Notes.
    evidence:
      in: annual_report/exhibit_proof
      say:
        - >-
          Securities issued under the {subject} are guaranteed by {used}, a consolidated subsidiary of the registrant.
        - >-
          The subsidiary guarantor under the {subject} is {used} and the registrant is the issuer.
        - >-
          Under the {subject}, the registrant's obligations have the benefit of a guarantee from {used} on a senior unsecured basis.
    consequence: "Exhibit 22 would name the wrong guarantor under the {subject}, and the summarized guarantor financial information may cover the wrong entity."
    action: "correct Exhibit 22 and recheck the guarantor financial information for the {subject}"
