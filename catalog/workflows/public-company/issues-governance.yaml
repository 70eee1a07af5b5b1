# Disclosure controls, the board, the auditor and what the proxy statement reports.
issues:
  - id: form-8-k
    label: Form 8-K filing deadline
    check: deadline
    subject: material_contract
    severity: [high, critical]
    owners: [reporting_lead, securities_counsel]
    required: last permitted date for filing the Form 8-K
    observed: date it was filed
    facts:
      period: 4 business days
    labels: {period: time allowed for the Form 8-K, trigger: date of entry into the agreement}
    requirement:
      in: disclosure_controls/disclosure_procedures
      under: current
      caption: Material Agreements
      say:
        - >-
          Item 1.01 of Form 8-K requires a report within {period} after the Company enters into a material definitive agreement
          outside the ordinary course of business.
        - >-
          When the Company signs a material definitive agreement that is not in the ordinary course, it has {period} following the
          day of signing to file a Form 8-K under Item 1.01.
        - >-
          Entry into a material definitive agreement outside the ordinary course must be reported on Form 8-K no later than {period}
          after it occurs. Form 12b-25 cannot extend that time.
    evidence:
      in: disclosure_controls/current_report_thread
      say:
        - >-
          We entered into the {subject} on {trigger}, and the Form 8-K was filed on {event}.
        - >-
          The current report on the {subject} has a filing date of {event}. Both sides signed that contract on {trigger}.
        - >-
          Signature pages for the {subject} were exchanged on {trigger}. Our Item 1.01 report went on file with the SEC on {event}.
    consequence: "The report of the contract with {party} was late under the company's procedures. A late Item 1.01 report does not forfeit Form S-3, but it bears on whether the officers can conclude that disclosure controls are effective."
    action: "put the late report on the contract with {party} before the Disclosure Committee"

  - id: signing-authority
    label: signing authority
    check: authority
    among: signatory
    subject: material_contract
    severity: [medium, high]
    owners: [gc, contracts_manager]
    required: person whose signature the contract's value calls for
    observed: person who signed it
    facts:
      threshold: $12,000,000 to $25,000,000
      threshold2: $35,000,000 to $70,000,000
    labels: {amount: total value of the agreement}
    requirement:
      in: governance/signing_policy
      under: authority
      caption: Strategic Contracts
      say:
        - >-
          A Strategic Contract with a total value of {threshold} or less is signed by {approver1}, one above that and up to and
          including {threshold2} by {approver2}, and any larger one by {approver3}. None of them may sign in another's band.
        - >-
          The Company designates one signatory for each size of Strategic Contract, to the exclusion of all other officers:
          {approver1} for a total value not over {threshold}, {approver2} for a higher value not over {threshold2}, and {approver3}
          for anything higher.
        - >-
          Only {approver3} may sign a Strategic Contract worth more than {threshold2}. Only {approver2} may sign one worth more than
          {threshold} but no more than that, and only {approver1} may sign the rest. Each reviews the others' approval files, so none may act as a substitute.
    evidence:
      in: annual_report/contract_register
      table:
        title: Selected Strategic Contracts
        rows: 9 to 12
        columns:
          Repository no. | Contract file | Index no.: "{serial: SC}"
          Contract | Strategic Contract | Instrument: "{subject}"
          Total value | Contract value | Value over full term: "{amount}"
          Signed for the Company by | Company signatory | Executed by: "{approver}"
          Original | Executed copy | Kept as: "{pick: Electronic | Paper in vault | Paper and scan}"
    consequence: "The contract with {party} was signed outside the board's delegation, though it probably binds the company through apparent authority. The lapse is a control deficiency, and clouds the representation that material contracts were duly authorized."
    action: "put the contract with {party} before the board for ratification"

  - id: sub-certifications
    label: year-end sub-certifications
    check: coverage
    among: certifier
    subject: reporting_unit
    severity: [high, critical]
    owners: [controller, reporting_lead]
    required: number of people who must sub-certify for the unit
    observed: number of those people with a Signed or Countersigned sub-certification for it
    labels: {roster: people who must certify, member: people with a certification record}
    requirement:
      in: disclosure_controls/certification_memo
      say:
        - >-
          Sub-certifications for the {subject} are required from {roster}.
        - >-
          The {subject} is not cleared for the annual report until each of {roster} has certified for it.
        - >-
          The process owners who must certify the year's results of the {subject} are {roster}.
    evidence:
      in: disclosure_controls/certification_register
      table:
        title: "Sub-certifications for the fiscal year ended {fiscal_year_end}"
        rows: 62 to 76
        counts: [Signed, Countersigned]
        ignores: [Opened only, Recalled]
        columns:
          Envelope | Form no. | Certification ID: "{serial: SUB}"
          Certifier | Process owner | Name: "{member}"
          Unit | Certifies for | Reporting unit: "{subject}"
          Status | Form status | Workflow state: "{status}"
          Sign-in | Authenticated by | Access method: "{pick: Single sign-on | Security key | One-time code}"
    consequence: "The chief executive and chief financial officer would give their Section 302 certifications without full support for the results of {party}."
    action: "collect the missing sub-certifications for {party} before the annual report is signed"

  - id: questionnaires
    label: return of questionnaires
    check: coverage
    among: respondent
    subject: questionnaire
    severity: [medium, high]
    owners: [secretary, securities_counsel]
    required: number of people who must return the questionnaire
    observed: number of those people who returned it
    labels: {roster: people who must return the questionnaire, covered: people who returned it signed}
    requirement:
      in: proxy_statement/questionnaire_memo
      say:
        - >-
          The {subject} must be completed and returned by {roster}.
        - >-
          We need a signed {subject} from each of {roster}.
        - >-
          Those who are required to answer the {subject} this year are {roster}.
    evidence:
      in: proxy_statement/questionnaire_thread
      say:
        - >-
          The {subject} has come back, signed, from {covered}.
        - >-
          I have completed copies of the {subject} from {covered}.
        - >-
          Signed answers from {covered} are in the portal folder for the {subject}.
    consequence: "Without every answer to the {subject}, the company lacks a reasonable basis for the related statements in its filings and to the underwriter."
    action: "obtain the outstanding answers to the {subject}"

  - id: auditor-pre-approval
    label: pre-approval of auditor's services
    check: order_of_events
    subject: engagement
    severity: [high, critical]
    owners: [controller, gc]
    required: earliest permitted date for engaging the auditor, which is the day that the Audit Committee or its chair approved the service
    observed: date the auditor was engaged and began work
    requirement:
      in: audit/preapproval_certificate
      say:
        - >-
          The Committee approved the {subject} on {approved}, and the auditor could not be engaged for it before that day.
        - >-
          Acting under delegated authority, the chair gave pre-approval for the {subject} on {approved}.
        - >-
          Approval of the {subject} took effect on {approved}, when the last member signed the Committee's written consent.
    evidence:
      in: audit/auditor_letter
      say:
        - >-
          We were retained for the {subject} on {event} and started work the same day.
        - >-
          Management signed our statement of work for the {subject} on {event}, which is also the date of our first time entry.
        - >-
          Our appointment to the {subject}, and our work on it, both began on {event}.
    consequence: "The {subject} began without the pre-approval that Section 10A of the Exchange Act requires, which puts the auditor's independence in question. Later approval does not cure that outside a narrow exception for small services, on which the company's policy does not rely."
    action: "report the {subject} to the Audit Committee and obtain the auditor's written independence analysis"

  - id: non-audit-fees
    label: non-audit fee ratio
    check: ratio
    bound: at most
    subject: reporting_unit
    severity: [medium, high]
    owners: [controller, cfo]
    required: highest permitted non-audit fees as a percentage of audit fees
    observed: unit's non-audit fees as a percentage of its audit fees for the fiscal year
    facts:
      limit: 20% to 50% by 1%
      denominator: $140,000 to $460,000
    labels: {numerator: non-audit fees, denominator: audit fees}
    requirement:
      in: audit/auditor_policy
      under: fees
      caption: Limit on Non-Audit Fees
      say:
        - >-
          For each reporting unit, the Auditor's non-audit fees for a fiscal year may not exceed {limit} of its audit fees for that
          unit and year.
        - >-
          A reporting unit's non-audit fees, divided by its audit fees for the same fiscal year, must come to {limit} or less. Room
          left by one unit cannot be used by another.
        - >-
          Management shall keep what any one reporting unit incurs with the Auditor for non-audit work in a fiscal year at or below
          {limit} of the audit fees charged to that unit.
    evidence:
      in: audit/fee_report
      table:
        title: "Auditor's fees for selected units, fiscal year ended {fiscal_year_end}"
        rows: 7 to 9
        columns:
          Billing code | Client code | Fee account: "{ref: BC}"
          Unit | Charged to | Reporting unit: "{subject}"
          Audit fees | Fees for audit services | Audit: "{denominator}"
          Non-audit fees | Fees for non-audit services | Non-audit: "{numerator}"
          Agreed by | Checked by | Reconciled by: "{certifier}"
    consequence: "Non-audit work for {party} exceeds the Audit Committee's limit, and the proxy statement cannot say that the policy was followed."
    action: "suspend new non-audit work for {party} and report the excess to the Audit Committee"

  - id: director-independence
    label: director independence payments test
    check: ceiling
    subject: director_tie
    severity: [high, critical]
    owners: [secretary, gc]
    required: most that the company could pay the vendor in its fiscal year with the director remaining independent
    observed: amount paid to the vendor in that year
    facts:
      share: 1% to 2% by 0.25%
      base: $24,000,000 to $88,000,000
    labels: {share: largest share of the vendor's revenues, base: vendor's consolidated gross revenues}
    requirement:
      in: governance/governance_guidelines
      under: independence
      caption: Business Relationships
      say:
        - >-
          A director is not independent if the director is an executive officer of a business to which the Company paid, in that
          business's last fiscal year, more than {share} of its consolidated gross revenues for the year.
        - >-
          A director who is an executive officer of a vendor remains independent only if the Company's payments in the vendor's
          latest fiscal year were no more than {share} of the vendor's consolidated gross revenues.
        - >-
          The Board treats purchases from a business that a director serves as an executive officer as immaterial up to {share} of
          that business's consolidated gross revenues for its last fiscal year. Any larger sum ends the director's independence.
    evidence:
      in: governance/independence_memo
      say:
        - >-
          In the {subject}, the Company paid {amount} during the vendor's last fiscal year. The vendor's consolidated gross revenues
          for that year were {base}.
        - >-
          As to the {subject}, that vendor reports consolidated gross revenues of {base} for its latest fiscal year, of which {amount}
          came from the Company.
        - >-
          Our payments through the {subject} totaled {amount} in the vendor's most recent fiscal year, against its consolidated
          gross revenues of {base}.
    consequence: "The director who is an officer of {party} fails the board's own test, and cannot be described as independent or sit on a committee that requires it."
    action: "ask the board to redetermine the independence and committee seats of the director at {party}"

  - id: related-person-amount
    label: related-person payments against proxy figure
    check: reconciliation
    subject: related_dealing
    after: year_opening
    severity: [medium, high]
    owners: [controller, securities_counsel]
    required: total that the ledger must match, which is the amount that the proxy statement reports for the fiscal year
    observed: total of the ledger's vouchers marked Paid by ACH or Paid by check
    facts:
      stated: $160,000 to $780,000
    requirement:
      in: proxy_statement/proxy_proof
      under: related
      say:
        - >-
          The Company paid {stated} during the fiscal year under the {subject}. That vendor is owned by a sibling of one of our
          executive officers.
        - >-
          Payments under the {subject}, in which a holder of more than five percent of our stock has an interest, were {stated} for
          the fiscal year.
        - >-
          We report the {subject} because an immediate family member of one of our officers controls that vendor. The amount that we paid
          in the fiscal year was {stated}.
    evidence:
      in: proxy_statement/related_ledger
      table:
        title: "Charges from related-person vendors, fiscal year ended {fiscal_year_end}"
        rows: 30 to 38
        counts: [Paid by ACH, Paid by check]
        ignores: [Voided, Duplicate]
        columns:
          Voucher | AP voucher | Document no.: "{serial: RV}"
          Booked | Ledger date | Entered on: "{day}"
          Arrangement | Related-person dealing | Incurred under: "{subject}"
          Cost center | Charged to site | Location: "{site}"
          Status | Voucher status | Posting state: "{status}"
          Amount | Charge | Voucher total: "{amount}"
    consequence: "The Item 404(a) disclosure about {party} does not agree with the books, and would be incorporated into the annual report and the prospectus."
    action: "reconcile the charges from {party} and correct the proxy statement before it is filed"

  - id: perquisites
    label: perquisites against proxy figure
    check: reconciliation
    subject: pay_package
    after: year_opening
    severity: [medium, high]
    owners: [controller, hr_lead]
    required: total that the ledger must match, which is the perquisites that the proxy statement reports for the officer
    observed: total of the officer's Personal use and Family use costs in the ledger
    facts:
      stated: $24,000 to $110,000
    requirement:
      in: proxy_statement/proxy_proof
      under: perquisites
      say:
        - >-
          Perquisites and other personal benefits under the {subject} had an aggregate incremental cost of {stated} for the fiscal
          year.
        - >-
          All Other Compensation includes {stated} of perquisites provided under the {subject}, counting both personal and family use.
        - >-
          We report {stated} as the year's cost to the Company of all personal benefits provided under the {subject}.
    evidence:
      in: proxy_statement/perquisite_ledger
      table:
        title: "Executive benefit costs, fiscal year ended {fiscal_year_end}"
        rows: 46 to 58
        counts: [Personal use, Family use]
        ignores: [Business use, Repaid by officer]
        columns:
          Entry | Cost entry | Line no.: "{serial: EB}"
          Posted | Cost date | Incurred: "{day}"
          Agreement | Officer's agreement | Provided under: "{subject}"
          Benefit | Item provided | Expense type: "{executive_benefit}"
          Classification | Treatment | Coded as: "{status}"
          Incremental cost | Cost to the Company | Cost: "{amount}"
    consequence: "The Summary Compensation Table would misstate {person}'s perquisites under Item 402 of Regulation S-K."
    action: "recompute {person}'s perquisites and correct the compensation table"

  - id: equity-grant-limit
    label: annual equity award limit
    check: ceiling
    subject: pay_package
    severity: [high, critical]
    owners: [stock_admin, gc]
    required: most shares that may be awarded to one participant in a fiscal year
    observed: total shares in the officer's Granted and Accepted awards for the fiscal year
    facts:
      limit: 60,000 to 180,000
    requirement:
      in: compensation/equity_plan
      under: limits
      caption: Individual Limit
      say:
        - >-
          No Participant may be granted Awards covering more than {limit} shares in one fiscal year, all types of Award being
          counted together.
        - >-
          The shares subject to all Awards made to any one Participant during a fiscal year are limited to {limit} in total.
        - >-
          The Committee has no power to grant a Participant an Award that would bring that person's Awards for the fiscal year above
          {limit} shares.
    evidence:
      in: compensation/award_ledger
      table:
        title: "Awards to selected executive officers, fiscal year ended {fiscal_year_end}"
        rows: 44 to 56
        counts: [Granted, Accepted]
        ignores: [Modeled only, Not approved]
        columns:
          Award no. | Grant ID | Award record: "{serial: AW}"
          Agreement | Officer's agreement | Recipient's terms: "{subject}"
          Award type | Instrument | Form of award: "{pick: Stock option | Restricted stock units | Performance units | Restricted stock}"
          Vests over | Vesting period | Service period: "{pick: Two years | Three years | Three years | Four years}"
          Status | Award status | Stage: "{status}"
          Shares | Shares covered | Underlying shares: "{amount}"
    consequence: "The awards to {person} exceed the plan's limit. The excess may be void, and invites a derivative claim against the directors who granted it."
    action: "put the excess shares awarded to {person} before the Compensation Committee for rescission, with the holder's written agreement"

  - id: bonus-formula
    label: annual bonus formula
    check: rate
    apply: share
    subject: pay_package
    severity: [medium, high]
    owners: [hr_lead, cfo]
    required: bonus that the employment letter yields on the year's salary
    observed: bonus that the Compensation Committee awarded
    facts:
      share: 40% to 95% by 5%
      price: $340,000 to $690,000
    labels: {price: base salary earned in the year, share: bonus rate}
    requirement:
      in: compensation/employment_letter
      under: pay
      caption: Annual Bonus
      say:
        - >-
          For each fiscal year in which the Company reaches its Performance Goal, your bonus will be {share} of the base salary that
          you earned in that year. The Committee may neither raise nor lower it.
        - >-
          If the Committee certifies that the Performance Goal was met, you will receive a cash bonus of exactly {share} of your
          base salary earned for the fiscal year.
        - >-
          Your annual incentive is set by formula and not by discretion. It equals the base salary paid to you for the fiscal year
          multiplied by {share}, and is earned when the Performance Goal is achieved.
    evidence:
      in: compensation/compensation_minutes
      say:
        - >-
          RESOLVED, that a bonus of {amount} is awarded under the {subject}, on base salary of {price} earned in the fiscal year.
        - >-
          Payroll reported {price} of base salary earned for the year under the {subject}. The Committee set the annual bonus at
          {amount}.
        - >-
          On motion, the year's cash incentive under the {subject} was fixed at {amount}, the officer having earned {price} in base
          salary.
    consequence: "The bonus is not what {person}'s letter provides, so either the payment or the proxy statement's account of the formula is wrong."
    action: "put {person}'s bonus before the Compensation Committee for correction ahead of the proxy statement"

  - id: nomination-notice
    label: advance notice of nomination
    check: advance_notice
    subject: nomination
    severity: [high, critical]
    owners: [secretary, gc]
    required: last date on which the company could receive the nomination notice
    observed: date the company received it
    facts:
      period: 90 to 150 days by 5
      trigger: meeting_anniversary
    labels: {period: notice required of a nomination, trigger: first anniversary of the preceding annual meeting}
    requirement:
      in: governance/bylaws
      under: nominations
      caption: Timely Notice
      say:
        - >-
          A stockholder may nominate a director only if the Secretary receives its notice at least {period} before the first
          anniversary of the preceding annual meeting.
        - >-
          To be timely, a stockholder's notice of nomination must be delivered to the Secretary no later than {period} ahead of the
          anniversary of the last annual meeting.
        - >-
          No stockholder's nominee is eligible for election unless written notice was in the Secretary's hands {period} or more
          before the day that falls one year after the prior annual meeting.
    evidence:
      in: stockholders/nomination_memo
      say:
        - >-
          The {subject} was delivered to me by hand on {event}. It proposes one candidate, and correctly gives the anniversary of
          our last annual meeting as {trigger}.
        - >-
          I received the {subject} by courier on {event}. The first anniversary of the preceding annual meeting falls on {trigger}.
        - >-
          With the anniversary of the last annual meeting coming on {trigger}, the {subject} reached my office on {event} and named
          two candidates.
    consequence: "The notice from {party} was untimely under the bylaws. The board must decide whether to reject it before the company settles its proxy card, and a court may review a rejection for inequitable conduct as well as against the bylaw's words."
    action: "put the untimely notice to the board and write to {party} with its decision"
