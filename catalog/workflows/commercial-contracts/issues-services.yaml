# Services agreements call the company "Client" and the other party "Provider". Statements of work have no instrument
# of their own: the contracting policy governs them all.
issues:
  - id: renewal-notice
    label: non-renewal notice
    check: advance_notice
    subject: service_contract
    severity: [high, critical]
    owners: [contracts_manager, procurement_lead]
    required: last date for the provider to receive notice of non-renewal
    observed: date the provider received the notice
    facts:
      period: 30 to 120 days
    labels: {period: notice required of non-renewal, trigger: renewal date}
    requirement:
      in: service_agreements/master_services_agreement
      under: term
      caption: Renewal
      say:
        - >-
          On the Renewal Date this Agreement renews for two years unless Provider has received Client's notice of
          non-renewal at least {period} before that date. After such a notice the Services continue from month to month.
        - >-
          Client may prevent renewal, and move to month-to-month service, by written notice that reaches Provider no
          fewer than {period} before the Renewal Date. Otherwise Client is committed for a further two years.
        - >-
          A new fixed term of two years begins automatically on the Renewal Date. To take the Services month to month
          instead, Client must deliver notice of non-renewal to Provider {period} or more ahead of that date.
    evidence:
      in: notices/renewal_thread
      say:
        - >-
          The Renewal Date for the {subject} is {trigger}. The provider received our notice of non-renewal on {event},
          going by the signed return card.
        - >-
          We had the non-renewal letter for the {subject} delivered by hand on {event}. The start-of-service certificate
          fixes the Renewal Date at {trigger}.
        - >-
          On the {subject}, both sides have {trigger} as the Renewal Date. Our notice of non-renewal got to {contact} on
          {event}, and I have the acknowledgment.
    consequence: >-
      The notice came too late to stop the renewal, so {party} can hold {company} to another fixed term, unless it has waived the
      delay or the governing state's law restricts automatic renewal of such a contract.
    action: "negotiate a release from the renewal term with {party}"

  - id: provider-insurance
    label: provider's liability insurance
    check: floor
    waivable: false
    subject: service_contract
    severity: [medium, high]
    owners: [risk_manager, contracts_manager]
    required: minimum unimpaired aggregate limit
    observed: unimpaired aggregate limit that the provider's broker confirmed
    facts:
      limit: $1,500,000 to $4,500,000 by $100,000
    requirement:
      in: service_agreements/master_services_agreement
      under: risk
      caption: Insurance
      say:
        - >-
          Provider shall carry general liability insurance with at least {limit} of its aggregate limit unimpaired by
          paid or reserved claims at all times, and shall name Client as an additional insured.
        - >-
          If claims erode Provider's general liability coverage, Provider shall reinstate it so that the unimpaired
          aggregate limit is never less than {limit}. Its broker shall confirm the balance on request.
        - >-
          Provider may work at the Sites only while its general liability policy has an unimpaired aggregate limit,
          after payments and reserves, of {limit} or more.
    evidence:
      in: insurance_credit/insurance_review
      say:
        - >-
          The provider's broker for the {subject} confirms an unimpaired general liability aggregate of {amount}, after
          deducting paid claims and open reserves.
        - >-
          For the {subject}, we obtained a certificate and a current loss run from the provider's broker. They leave
          {amount} of the general liability aggregate unimpaired.
        - >-
          General liability policy {ref: GL} stands behind the {subject}. The broker's letter puts its unimpaired
          aggregate limit at {amount}, with our additional insured endorsement attached.
    consequence: >-
      {party} is working with less insurance than it promised, so a serious loss could fall on {company}'s own program.
    action: "require {party} to reinstate its aggregate limit and send a new certificate"

  - id: service-credit
    label: service credit
    check: rate
    apply: share
    bound: at least
    subject: service_contract
    severity: [low, medium]
    owners: [payables_lead, controller]
    required: minimum service credit due for the month reported
    observed: service credit that the provider issued
    facts:
      share: 2% to 6% by 0.5%
      price: $24,000 to $72,000 by $100
      quantity: 2 to 5
    labels: {price: monthly fee, share: credit rate for each missed service level, quantity: service levels missed}
    requirement:
      in: service_agreements/master_services_agreement
      under: fees
      caption: Service Credits
      say:
        - >-
          For each Service Level that it misses in a month, Provider shall credit Client with no less than {share} of
          that month's fee. Credits are cumulative.
        - >-
          The minimum credit for a month is {share} of the monthly fee, multiplied by the number of Service Levels
          missed in it. The credit adjusts the price to the service received and is not a penalty.
        - >-
          Every missed Service Level earns Client a credit of at least {share} of the fee for the month of the miss.
          Provider shall issue the credit without waiting for a claim.
    evidence:
      in: claims_credits/service_credit_report
      table:
        title: Service credits for each provider's latest month with a missed Service Level
        rows: 10 to 14
        columns:
          Credit memo | Memo no. | Provider document: "{ref: CM}"
          Agreement | Service contract | Issued under: "{subject}"
          Monthly fee | Fee for the month | Month's fee before credit: "{price}"
          Service Levels missed | Missed Service Levels | Number of misses: "{quantity}"
          Credit issued | Credit received | Total credit: "{amount}"
          Business owner | Reviewed by | Service manager: "{manager}"
    consequence: >-
      {party} credited less than the agreement requires, so {company} overpaid for the month.
    action: "claim the balance of the service credit from {party}"

  - id: invoice-dispute
    label: invoice dispute notice
    check: deadline
    subject: service_contract
    severity: [low, medium]
    owners: [payables_lead, contracts_manager]
    required: last permitted date for the provider to receive the dispute notice
    observed: date the provider received the dispute notice
    facts:
      period: 10 to 30 business days
    labels: {period: time allowed to dispute an invoice, trigger: date the invoice was delivered}
    requirement:
      in: service_agreements/master_services_agreement
      under: fees
      caption: Disputed Charges
      say:
        - >-
          Client may withhold a charge that it disputes in good faith if its written objection reaches Provider within
          {period} after Client receives the invoice. A charge not disputed in that time is accepted.
        - >-
          An invoice is final unless Provider receives a notice of dispute, giving reasons, no later than {period} after
          the invoice was delivered to Client.
        - >-
          Client has {period} after receipt of an invoice to deliver written notice of any charge that it contests. The
          parties' managers shall then meet to resolve it.
    evidence:
      in: pricing_billing/invoice_dispute_thread
      say:
        - >-
          We received the contested invoice under the {subject} on {trigger}. It bills overtime that nobody here
          ordered, and the provider got our written dispute on {event}.
        - >-
          Our notice of dispute under the {subject} was delivered on {event}. It challenges the travel charges on an
          invoice that reached us on {trigger}.
        - >-
          On the {subject}, invoice {ref: INV} came in on {trigger} with a surcharge we don't recognize. Our written
          objection reached {contact} on {event}.
    consequence: >-
      The objection was late, so {party} can treat the charge as accepted and demand payment.
    action: "ask {party} to review the contested charge despite the late notice"

  - id: subcontractor-undertakings
    label: subcontractor confidentiality undertakings
    check: coverage
    among: subcontractor
    subject: service_contract
    severity: [medium, high]
    owners: [contracts_manager, it_lead]
    required: number of subcontractors that the agreement names
    observed: number of those with a Signed undertaking under that agreement
    labels: {roster: subcontractors that the agreement names, member: subcontractors that gave an undertaking}
    requirement:
      in: service_agreements/master_services_agreement
      under: services
      caption: Subcontractors
      say:
        - >-
          Client approves these subcontractors: {roster}. Provider shall obtain from each a signed confidentiality
          undertaking that is specific to this Agreement.
        - >-
          Provider intends to delegate parts of the Services to {roster}. Provider shall have every one of them sign Client's
          confidentiality undertaking for this Agreement, whatever it has signed for other work.
        - >-
          A signed confidentiality undertaking, given under this Agreement, is required from each of {roster}. Provider
          answers for their work as for its own.
    evidence:
      in: service_agreements/subcontractor_register
      table:
        title: Subcontractor confidentiality undertakings
        rows: 40 to 54
        counts: [Signed]
        ignores: [Sent, Declined]
        columns:
          Envelope | Request no. | Undertaking: "{serial: CU}"
          Subcontractor | Firm | Requested from: "{member}"
          Agreement | Prime contract | Given under: "{subject}"
          Status | Signature status | Envelope status: "{status}"
    consequence: >-
      At least one of {party}'s named subcontractors has given {company} no enforceable promise of confidentiality.
    action: "require {party} to deliver the missing undertakings"

  - id: signing-authority
    label: signing authority
    check: authority
    subject: work_statement
    severity: [medium, high]
    owners: [cfo, gc]
    required: person whom the policy designates to approve a commitment of that value
    observed: person who approved it
    facts:
      threshold: $30,000 to $80,000 by $5,000
      threshold2: $150,000 to $350,000 by $25,000
    labels: {amount: value of the statement of work}
    requirement:
      in: governance/contracting_policy
      under: approval
      caption: Authority for Statements of Work
      say:
        - >-
          A statement of work worth up to and including {threshold} must be approved by {approver1}; one above that, up
          to and including {threshold2}, by {approver2}; and any larger one by {approver3}. No approver may act in
          another's band, higher or lower.
        - >-
          Each statement of work has exactly one authorized approver. It is {approver1} if the value does not exceed
          {threshold}, then {approver2} if it does not exceed {threshold2}, and otherwise {approver3}. The three review one
          another's approvals, so none may substitute for another.
        - >-
          Only {approver3} may approve a statement of work valued above {threshold2}. Only {approver1} may approve one
          valued at {threshold} or less. Those in between are reserved to {approver2} alone.
    evidence:
      in: procurement/approval_log
      table:
        title: Approved statements of work
        rows: 18 to 26
        columns:
          Requisition | Request | Workflow no.: "{serial: RQ}"
          Commitment | Document | Statement of work: "{subject}"
          Purpose | Project | Scope: "{consulting_project}"
          Value | Total value | Committed amount: "{amount}"
          Approved by | Approver | Approval given by: "{approver}"
    consequence: >-
      The commitment to {party} lacks the approval that the policy requires, although {company} is probably bound by it.
    action: "put the {subject} before the designated approver for ratification"

  - id: legal-review
    label: legal review before signing
    check: advance_notice
    subject: work_statement
    severity: [low, medium]
    owners: [gc, contracts_manager]
    required: last date for the Legal Department to receive the draft
    observed: date the Legal Department received the draft
    facts:
      period: 3 to 12 business days
    labels: {period: time required for legal review, trigger: date the statement of work was signed}
    requirement:
      in: governance/contracting_policy
      under: review
      caption: Legal Review of Statements of Work
      say:
        - >-
          The Legal Department must receive the draft of every statement of work at least {period} before it is signed,
          whatever its value and whichever side wrote it.
        - >-
          No statement of work may be signed unless the sponsor delivered it to the Legal Department {period} or more
          before the signing date. A consultant's deadline is not a reason to shorten the review.
        - >-
          Sponsors shall plan for legal review by getting each draft statement of work to the Legal Department not less
          than {period} ahead of signature.
    evidence:
      in: governance/contract_committee_minutes
      say:
        - >-
          The {subject} was signed on {trigger}. The intake queue shows that the Legal Department received the draft on
          {event}.
        - >-
          The sponsor delivered the draft of the {subject} to the Legal Department on {event}. Signing took place on
          {trigger}, and the executed copy is in the repository.
        - >-
          Legal opened its file on the {subject} when the draft arrived on {event}. The committee noted that the
          document was executed on {trigger} on the consultant's form.
    consequence: >-
      The terms agreed with {party} were signed without the review time that the policy requires. The lapse is internal, and does
      not affect whether they bind {company}.
    action: "have a company lawyer review the signed {subject} and report any unacceptable terms to its sponsor"
