# The incidents, the reports that the order calls for, and insurance. Only one issue gives an incident dates, so that none disagree.
issues:
  - id: consumer-notice
    label: breach notice to consumers
    check: deadline
    subject: breach
    severity: [high, critical]
    owners: [privacy_officer, gc]
    required: last date on which the order allowed the consumer notices to be sent
    observed: date the last of them was sent
    facts:
      period: 15 to 30 days
    labels: {period: time allowed for consumer notices, trigger: date the event was found to be a Covered Incident}
    requirement:
      in: order/consent_order
      under: incidents
      caption: Notice to Consumers
      say:
        - >-
          Respondent shall send written notice to every affected Consumer within {period} after it determines that a Covered
          Incident has occurred. Continuing forensic work does not extend that time.
        - >-
          Once Respondent has determined that an event is a Covered Incident, it has {period} in which to send the last of its
          notices to the Consumers affected.
        - >-
          All notices to Consumers of a Covered Incident must be sent no later than {period} following the day on which Respondent
          determines that the incident occurred. A notice is sent when it is mailed or transmitted.
    evidence:
      in: notifications/consumer_notice_thread
      say:
        - >-
          The response team determined on {trigger} that the {subject} was a Covered Incident. The last consumer notices for it went
          out on {event}.
        - >-
          For the {subject}, the mail house sent the final batch of notices on {event}. Our determination that a Covered Incident
          had occurred was made on {trigger}.
        - >-
          We finished sending consumer notices of the {subject} on {event}, having determined on {trigger} that it met the order's
          definition of a Covered Incident.
    consequence: "Late notice of the {subject} violates the consent order, and each consumer notified late may be counted as a separate violation."
    action: "document the cause of the delay for outside counsel to disclose in the response to the inquiry"

  - id: mailing-count
    label: affected-person count against mailing file
    check: reconciliation
    subject: breach
    severity: [high, critical]
    owners: [privacy_officer, rights_lead]
    required: number of affected consumers in the incident report
    observed: total of Mailed and Emailed notices in the mailing file
    facts:
      stated: 18,000 to 96,000
    requirement:
      in: incidents/incident_report
      under: population
      say:
        - After duplicates were merged, the affected population is {stated} consumers. Each was owed one notice, by mail or by email.
        - >-
          The review identified {stated} distinct consumers whose information was taken, and the notices mailed and emailed should
          together equal that number.
        - >-
          Our final count is {stated} individuals. That figure is the control total for the notification, at one letter or one email
          a person.
    evidence:
      in: notifications/mailing_file
      table:
        title: Consumer notice batches
        rows: 18 to 26
        counts: [Mailed, Emailed]
        ignores: [Spoiled, Canceled]
        columns:
          Batch | Job no. | Production run: "{serial: NB}"
          Incident | Notice of | Campaign: "{subject}"
          Version | Letter version | Template: "{pick: Current account | Closed account | Guest user | Dormant account}"
          Status | Batch result | Disposition: "{status}"
          Notices | Pieces | Recipient count: "{amount}"
          Checked by | Proofed by | Released by: "{pick: Account manager | Shift lead | Quality desk}"
    consequence: "Either some people were missed or the count for the {subject} is wrong, and the company cannot swear to both figures."
    action: "match the mailing file to the affected list for the {subject} and notify anyone left out"

  - id: state-filings
    label: breach filings with state regulators
    check: coverage
    among: filing_state
    subject: breach
    severity: [high, critical]
    owners: [gc, privacy_officer]
    required: number of states in which the incident report calls for a filing
    observed: number of those states in which one was made
    labels: {roster: states whose regulator needed notice, covered: states where notice was filed}
    requirement:
      in: incidents/incident_report
      under: states
      say:
        - >-
          On counsel's review of where the affected consumers live, a filing with the state regulator was required in each of
          {roster}.
        - The residency analysis called for notice to the regulator in each of {roster}. No other state had to be told.
        - >-
          Given the data involved and the number of residents affected, the Company had to report this incident to the authorities of
          {roster}.
    evidence:
      in: notifications/state_filing_memo
      say:
        - For the {subject}, we filed in {covered}.
        - The binder for the {subject} holds proof of filing from {covered}.
        - Regulators in {covered} received our report of the {subject}.
    consequence: "A state that was owed a report of the {subject} did not get one, and may open its own investigation on learning of it."
    action: "prepare notice of the {subject} for each remaining state, with an explanation of the delay, and have counsel review and file it"

  - id: monitoring-charges
    label: credit monitoring charges
    check: rate
    apply: discount
    bound: at most
    subject: breach
    severity: [low, medium]
    owners: [controller, privacy_officer]
    required: highest fee that the agreement allows for the incident's enrollees, after the discount
    observed: fee that the provider billed
    facts:
      price: $14.00 to $38.00
      share: 5% to 20% by 2.5%
      quantity: 900 to 6,400
    labels: {price: list price for an enrollee, share: discount on the list price, quantity: enrollees}
    requirement:
      in: notifications/monitoring_agreement
      caption: Enrollment Fee
      say:
        - >-
          Client shall pay a one-time fee for each Enrollee. The fee may not exceed Provider's list price of {price} less a discount
          of {share}, rounded to the cent before it is multiplied by the number of Enrollees.
        - >-
          Provider guarantees Client {share} off its standard charge of {price} per Enrollee. The reduced unit charge, taken to the
          nearest cent, is the most that Provider may bill for each Enrollee, and any promotional credit comes off it.
        - >-
          The charge for an incident may not be more than the number of its Enrollees times the net unit price. The net unit price
          is {price} reduced by {share} and rounded to a whole cent.
    evidence:
      in: notifications/monitoring_statement
      say:
        - Enrollment for the {subject} stands at {quantity} people, for whom the provider has billed {amount}.
        - The provider's invoice for the {subject} comes to {amount} and covers {quantity} enrollees.
        - >-
          We were charged {amount} for monitoring after the {subject}. The activation report behind that charge lists {quantity}
          enrollees.
    consequence: "The company was overcharged for the {subject}, and would overstate its remediation cost to the regulator and the insurer."
    action: "obtain a corrected monitoring invoice and a credit for the {subject}"

  - id: assessment-report
    label: independent assessment report
    check: deadline
    subject: assessment
    severity: [high, critical]
    owners: [gc, ciso]
    required: last date on which the agency could receive the report
    observed: date the agency received it
    facts:
      period: 20 to 60 days or business days
    labels: {period: time allowed for the report, trigger: date the fieldwork closed}
    requirement:
      in: order/consent_order
      under: assessments
      caption: Delivery of Reports
      say:
        - >-
          Respondent shall see that the Agency receives the report of each Assessment within {period} after the Assessor closes
          fieldwork on it.
        - >-
          The report of an Assessment is due at the Agency no later than {period} following the last day of the Assessor's
          fieldwork, whether or not management has finished its comments.
        - >-
          Counting from the close of fieldwork on an Assessment, Respondent has {period} to place the Assessor's signed report in
          the Agency's hands.
    evidence:
      in: governance/filing_declaration
      say:
        - The assessor closed fieldwork on the {subject} on {trigger}. The Agency received the report on {event}.
        - The Agency's portal receipt for the report of the {subject} is dated {event}. The last day of fieldwork was {trigger}.
        - On {event} the Agency received from me the signed report of the {subject}, for which fieldwork had ended on {trigger}.
    consequence: "The late report of the {subject} violates the order on the face of the agency's own file, and no officer can certify otherwise."
    action: "give outside counsel the history of the late report of the {subject} to disclose to the agency with a request that it be accepted"

  - id: response-costs
    label: response costs without insurer's consent
    check: ceiling
    subject: breach
    severity: [medium, high]
    owners: [risk_lead, cfo]
    required: limit on response costs that the company may incur for one incident on its own authority
    observed: total of the incident's Paid and Payable response costs
    facts:
      limit: $250,000 to $900,000
    requirement:
      in: insurance/cyber_policy
      under: conditions
      caption: Spending Authority
      say:
        - >-
          The Insured may incur Response Costs of up to {limit} for any one Security Event on its own authority, counting sums paid
          and sums payable. Costs above that figure need the Insurer's prior written consent.
        - >-
          For each Security Event, the Insurer consents in advance to paid and payable Response Costs that total no more than
          {limit}. Anything further is a voluntary payment unless the Insurer first approves it in writing.
        - >-
          Without the Insurer's prior written consent, the Insured shall not pay or become liable for more than {limit} in Response
          Costs arising from a single Security Event.
    evidence:
      in: insurance/response_cost_ledger
      table:
        title: Response costs by incident
        rows: 18 to 26
        counts: [Paid, Payable]
        ignores: [Estimate only, Voided]
        columns:
          Voucher | Entry no. | Cost item: "{serial: RC}"
          Incident | Charged to | Security event: "{subject}"
          Work | Service | Description: "{response_work}"
          Vendor invoice | Vendor reference | Source document: "{ref: VI}"
          Status | Payment status | Treatment: "{status}"
          Amount | Cost | Line amount: "{amount}"
    consequence: "{carrier} may refuse the excess spent on the {subject} as a voluntary payment."
    action: "ask {carrier} to ratify the excess response costs of the {subject}"

  - id: claim-notice
    label: notice of privacy claim to insurer
    check: deadline
    subject: claim
    severity: [medium, high]
    owners: [risk_lead, gc]
    required: last permitted date for giving the insurer notice
    observed: date notice was given
    facts:
      period: 15 to 45 days or business days
    labels: {period: time allowed to notify the insurer, trigger: date the legal department received the claim}
    requirement:
      in: insurance/cyber_policy
      under: conditions
      caption: Reporting a Privacy Claim
      say:
        - >-
          Written notice of a Privacy Claim must be given to the Insurer within {period} after the Insured's legal department
          receives it. Timely notice is a condition precedent to coverage.
        - >-
          When a Privacy Claim reaches its legal department, the Insured shall tender it to the Insurer no later than {period}
          afterward, even if it thinks the claim groundless.
        - >-
          The Insurer may decline any Privacy Claim of which it is not notified in the {period} following the day of its receipt by
          the Insured's legal department.
    evidence:
      in: insurance/claim_register
      table:
        title: Privacy claims tendered
        rows: 8 to 11
        columns:
          Legal file | File no. | Docket: "{ref: LF}"
          Claim | Tendered matter | File name: "{subject}"
          Complaint | Theory | Alleges: "{claim_theory}"
          Received by legal department | Reached legal department | Legal department receipt: "{trigger}"
          Notice given to insurer | Tendered to insurer | Insurer given notice: "{event}"
          Form | Asserted by | Stage: "{pick: Putative class action | Arbitration demand | Individual suit}"
    consequence: "{carrier} may disclaim coverage of {person}'s claim for late notice and, where the law allows, seek back what it has advanced. Some states would require it to show prejudice, though fewer do under a claims-made policy."
    action: "ask {carrier} to confirm in writing that it will not raise late notice of {person}'s claim"

  - id: defense-share
    label: insurer's share of defense costs
    check: rate
    apply: share
    bound: at least
    subject: claim
    severity: [low, medium]
    owners: [risk_lead, controller]
    required: least amount that the policy requires the insurer to pay on the accepted defense costs
    observed: amount that the insurer paid
    facts:
      share: 60% to 90% by 5%
      price: $24,000.00 to $140,000.00
    labels: {price: accepted defense costs, share: insurer's least share}
    requirement:
      in: insurance/cyber_policy
      under: coverage
      caption: Defense Costs
      say:
        - >-
          The Insurer will pay no less than {share} of the defense costs that it accepts as reasonable for a Privacy Claim, from the
          first dollar, even if some of the allegations are not covered.
        - >-
          Accepted costs of defending a Privacy Claim are allocated between covered and uncovered allegations, but the Insurer's
          part is never less than {share} of the whole. No retention is deducted.
        - >-
          For each Privacy Claim the Insured is reimbursed at least {share} of its accepted defense costs, without any retention.
          The Insurer may agree to a higher allocation.
    evidence:
      in: insurance/coverage_letter
      say:
        - On the {subject}, we accept defense costs of {price} as reasonable and have paid you {amount}.
        - Our payment on the {subject} was {amount}. It is figured on accepted defense invoices of {price} in all.
        - Bill review accepted {price} of defense costs for the {subject}, against which we have wired {amount}.
    consequence: "{carrier} has paid less than its minimum share on {person}'s claim, and the company is carrying the shortfall."
    action: "demand from {carrier} the balance of its share of the costs of defending {person}'s claim"
