# How the business is run until the closing, and what the buyer is told about its assets and exposures.
issues:
  - id: capital-spending
    label: interim capital spending limit
    check: ceiling
    subject: capital_project
    severity: [medium, high]
    owners: [cfo, deal_lead]
    required: limit on spending for one project after signing
    observed: total of the project's Paid and Accrued costs after signing
    facts:
      limit: $300,000 to $1,200,000
    requirement:
      in: transaction/merger_agreement
      under: conduct
      caption: Capital Expenditures
      say:
        - >-
          During the Interim Period the Company shall not spend more than {limit} on any one capital project, counting amounts
          paid and amounts accrued.
        - >-
          Capital expenditures paid or accrued in the Interim Period are limited to {limit} for each project, whatever the
          Company's budget provides.
        - >-
          The Company may continue its capital projects, so long as no single project's paid and accrued costs for the Interim
          Period add up to more than {limit}.
    evidence:
      in: finance/capital_ledger
      table:
        title: Capital project costs since the merger agreement was signed
        rows: 36 to 48
        counts: [Paid, Accrued]
        ignores: [Reversed, Quote only]
        columns:
          Voucher | Entry no. | Cost line: "{serial: CIP}"
          Posted | Posting date | Cost date: "{day}"
          Project | Charged to | Capital job: "{subject}"
          Work | Cost type | Scope: "{capital_work}"
          Status | Entry status | Treatment: "{status}"
          Cost | Amount charged | Line total: "{amount}"
    consequence: "The overspend on {party}'s project breaches an interim covenant, and bears on closing cash and, if material, on the closing condition. The buyer may enforce or waive the covenant, but directing the company's purchases before the closing would risk gun-jumping under the antitrust laws."
    action: "put the overspend on {party}'s project to the buyer for a written waiver or a reservation of rights"

  - id: contract-approval
    label: buyer's approval of new contract
    check: authority
    among: buyer_officer
    subject: new_contract
    severity: [medium, high]
    owners: [gc, deal_lead]
    required: person whose approval the contract's value calls for
    observed: person who approved it
    facts:
      threshold: $100,000 to $250,000
      threshold2: $400,000 to $900,000
    labels: {amount: total value of the contract}
    requirement:
      in: transaction/merger_agreement
      under: conduct
      caption: New Service Contracts
      say:
        - >-
          A new service contract needs the approval, for Parent, of {approver1} if its total value is {threshold} or less, of
          {approver2} if it is higher but not above {threshold2}, and of {approver3} if it is higher still. None of them may act
          for another.
        - >-
          Parent approves each new service contract through one designee only, chosen by total value. The designee is {approver1}
          up to and including {threshold}, then {approver2} up to and including {threshold2}, and above that {approver3}.
        - >-
          The Company shall submit a new service contract worth no more than {threshold} to {approver1}, one worth more than that
          but no more than {threshold2} to {approver2}, and any larger one to {approver3}. The designees were screened to receive the Company's
          pricing, so approval by anyone else does not bind Parent.
    evidence:
      in: transaction/approval_thread
      say:
        - >-
          The {subject} has a total value of {amount}. We signed it after {approver} approved it by email.
        - >-
          Approval for the {subject} came from {approver}, on a request that put its full value at {amount}.
        - >-
          We committed {amount} in all under the {subject}, and the consent form bears the signature of {approver}.
    consequence: "The contract with {party} was made without the approval that the merger agreement requires, in breach of an interim covenant."
    action: "submit the contract with {party} to the proper designee for ratification"

  - id: retention-bonus
    label: retention bonus limit
    check: ceiling
    subject: retention_award
    severity: [medium, high]
    owners: [hr_lead, deal_lead]
    required: largest retention bonus allowed on the employee's salary
    observed: retention bonus awarded
    facts:
      share: 20% to 60% by 5%
      base: $130,000 to $290,000 by $500
    labels: {share: largest share of salary, base: annual base salary}
    requirement:
      in: transaction/merger_agreement
      under: conduct
      caption: Retention Bonuses
      say:
        - >-
          The Company may award an employee a retention bonus of up to {share} of that employee's annual base salary, and no more.
        - >-
          No retention award made in the Interim Period may exceed {share} of the recipient's yearly base pay.
        - >-
          Bonuses for staying through the Closing are permitted, each capped at {share} of the annual base salary of the person
          who receives it.
    evidence:
      in: employment/compensation_minutes
      say:
        - >-
          RESOLVED, that the {subject} is fixed at {amount}, the recipient's annual base salary being {base}.
        - >-
          The Committee noted an annual base salary of {base} and, on motion, made the {subject} in the sum of {amount}.
        - >-
          After discussion of the work that depends on this employee, the {subject} was approved at {amount} on yearly base pay of
          {base}.
    consequence: "The award to {person} exceeds what the merger agreement allows, and the buyer can ask that the sellers bear the excess. If the award has been promised, the company may not be able to cut it without the employee's consent."
    action: "seek the parties' written agreement to charge the excess in {person}'s award to the sellers as a transaction expense"

  - id: invention-assignments
    label: invention assignments
    check: coverage
    among: employee
    subject: development_program
    severity: [high, critical]
    owners: [engineering_lead, gc]
    required: number of contributors who must assign their rights in the program
    observed: number of those contributors with a Signed or Recorded assignment for it
    labels: {roster: contributors who must assign, member: people who gave an assignment}
    requirement:
      in: intellectual_property/inventorship_memo
      say:
        - >-
          Clear title to the {subject} requires an assignment from each of {roster}.
        - >-
          The notebooks show inventive work on the {subject} by {roster}. Each must assign that work to the Company.
        - >-
          We need assignments from {roster}, all of whom contributed to the {subject}.
    evidence:
      in: intellectual_property/assignment_register
      table:
        title: Program-specific invention assignments
        rows: 44 to 58
        counts: [Signed, Recorded]
        ignores: [Requested, Unsigned]
        columns:
          Instrument | Assignment no. | File no.: "{serial: IA}"
          Assignor | Contributor | Individual: "{member}"
          Program | Covers | Work assigned: "{subject}"
          Status | Execution status | Stage: "{status}"
          Kept in | File location | Repository: "{pick: Legal vault | Personnel file | Signature portal | Patent counsel's file}"
    consequence: "A contributor who has not assigned may own part of the work done with {party}, and could license it to a competitor."
    action: "obtain signed assignments from the remaining contributors to the {subject}"

  - id: related-party-payments
    label: related-party payment limit
    check: ceiling
    subject: affiliate_arrangement
    severity: [medium, high]
    owners: [controller, gc]
    required: approved limit for a calendar year
    observed: total of last calendar year's Cleared and Offset payments
    facts:
      limit: $90,000 to $420,000
    requirement:
      in: corporate/related_party_policy
      under: approved
      caption: Annual Limit
      say:
        - >-
          Payments under the {subject}, whether made in cash or by offset, may not exceed {limit} in a calendar year.
        - >-
          The disinterested directors have approved the {subject} up to {limit} for each calendar year, counting cleared payments
          and offsets alike.
        - >-
          No more than {limit} may be paid or offset from January through December on account of the {subject}.
    evidence:
      in: finance/affiliate_ledger
      table:
        title: "Disbursements to related parties, calendar year {last_year}"
        rows: 32 to 44
        counts: [Cleared, Offset]
        ignores: [Voided, Stopped]
        columns:
          Payment | Disbursement no. | Reference: "{serial: RP}"
          Issued | Payment date | Date drawn: "{day}"
          Arrangement | Related-party dealing | On account of: "{subject}"
          Basis | Billing basis | Supported by: "{pick: Monthly invoice | Quarterly statement | Usage report | Expense claim}"
          Status | Outcome | Bank status: "{status}"
          Amount | Payment amount | Sum: "{amount}"
    consequence: "The excess paid to {party} was never approved by disinterested directors, and undercuts the affiliate-dealings representation."
    action: "recover the excess from {party} or have the disinterested directors ratify it"

  - id: working-capital-receivable
    label: receivable in working capital estimate
    check: reconciliation
    subject: receivable
    severity: [medium, high]
    owners: [controller, cfo]
    required: balance that the working capital statement carries
    observed: total of Open and Past due invoices in the ledger
    facts:
      stated: $180,000 to $900,000
    requirement:
      in: finance/working_capital_statement
      say:
        - >-
          Receivables include {stated} for the {subject}, being all of its open and past-due invoices.
        - >-
          The {subject} is carried at {stated} before the general reserve, with collected and written-off invoices left out.
        - >-
          Unpaid invoices on the {subject} contribute {stated} to current assets in this estimate.
    evidence:
      in: finance/invoice_ledger
      table:
        title: "Invoices on sampled trade accounts, status at {balance_date}"
        rows: 38 to 50
        counts: [Open, Past due]
        ignores: [Collected, Written off]
        columns:
          Invoice | Invoice no. | Billing document: "{serial: SI}"
          Account | Trade account | Billed to: "{subject}"
          Goods | Product line | Shipped: "{product}"
          Customer order | Order reference | PO no.: "{ref: PO}"
          Status | Collection status | Standing: "{status}"
          Amount | Invoice amount | Face value: "{amount}"
    consequence: "The estimate for {party} is not supported by the ledger, and the difference moves the purchase price dollar for dollar."
    action: "reconcile {party}'s balance and reissue the working capital statement"

  - id: permit-term
    label: dewatering permit term
    check: term_in_force
    subject: permit
    severity: [high, critical]
    owners: [risk_lead, coo]
    required: last day of the permit's term
    observed: date of the final discharge
    facts:
      period: 4 to 12 months
    labels: {period: term of the permit, start: first day of the permit}
    requirement:
      in: risk/discharge_permit
      caption: Term
      say:
        - >-
          This permit takes effect on {start} and remains in force for {period}. Nothing may be discharged after it expires, even
          if the excavation is still open.
        - >-
          Authority to discharge lasts for a term of {period} beginning on {start}, and is not extended by a delay in the work.
        - >-
          The Permittee may release groundwater only during the permit term, which has {start} as its first day and runs for {period}.
    evidence:
      in: risk/monitoring_report
      say:
        - >-
          The final batch under the {subject} was released to the sewer on {event}, and the contractor then pulled the pumps.
        - >-
          Pumping under the {subject} went on until the excavation was backfilled. The settling tank was last emptied to the sewer
          on {event}.
        - >-
          The log for the {subject} ends with a final discharge on {event}. The rented tank has since been returned.
    consequence: "A discharge after the permit expired exposes the company to penalties from {party}, and makes the permits representation untrue."
    action: "have environmental counsel report the discharge to {party}, on notice to the buyer, and ask for a written closeout of the permit"

  - id: claim-notice
    label: notice of claim to insurer
    check: deadline
    subject: claim
    severity: [medium, high]
    owners: [risk_lead, gc]
    required: last permitted date for reporting the claim
    observed: date it was reported to the insurer
    facts:
      period: 20 to 60 days
    labels: {period: time allowed to report a claim, trigger: date the insured first received the claim}
    requirement:
      in: risk/liability_policy
      caption: Notice of Claim
      say:
        - >-
          As a condition of coverage, the Insured must report each Claim to the Insurer within {period} after first receiving it.
        - >-
          The Insurer has no duty to defend or pay a Claim that is reported more than {period} after the day the Insured first
          received it.
        - >-
          Once a Claim first reaches the Insured, the Insured has {period} to report it to the Insurer. A later report is not
          covered.
    evidence:
      in: risk/loss_run
      table:
        title: Product claims
        rows: 8 to 12
        columns:
          Claim no. | Carrier file | File reference: "{ref: CL}"
          Claim | Matter | Claim name: "{subject}"
          Allegation | Alleged cause | Nature of claim: "{claim_cause}"
          First received by insured | Demand received | Insured received claim: "{trigger}"
          Reported to insurer | Notice to carrier | Insurer notified: "{event}"
          Amount demanded | Demand | Sum claimed: "{money: $20,000 to $480,000}"
    consequence: "The insurer may deny {party}'s claim for late notice, leaving the buyer with an uninsured liability. Under a claims-made and reported policy it may not have to show prejudice, depending on the governing law."
    action: "ask the insurer to accept {party}'s claim in writing and, if it will not, refer the claim to the buyer for a special indemnity"
