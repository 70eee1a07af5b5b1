# Distribution agreements call the company "Manufacturer" and the other party "Distributor".
issues:
  - id: territory-exclusivity
    label: territorial exclusivity
    check: ceiling
    subject: distributor_contract
    severity: [high, critical]
    owners: [sales_lead, channel_lead]
    required: most that the company may sell directly in the territory in a calendar year
    observed: total of Shipped and Invoiced direct orders in the last calendar year
    facts:
      limit: $120,000 to $480,000
    requirement:
      in: distributor_agreements/distribution_agreement
      under: appointment
      caption: Exclusivity
      say:
        - >-
          The appointment is exclusive, except that Manufacturer may make Direct Sales of up to {limit} in a calendar
          year. An order counts once it is shipped or invoiced; quotations and canceled orders do not.
        - >-
          Manufacturer shall appoint no other distributor for the Territory, and shall keep its own Direct Sales,
          measured by orders shipped or invoiced, at or below {limit} for each calendar year.
        - >-
          Distributor alone may sell the Products in the Territory. As the only exception, Manufacturer may ship or
          invoice Direct Sales worth not more than {limit} in total in any calendar year.
    evidence:
      in: channel_sales/territory_ledger
      table:
        title: "Direct Sales in distributor territories, calendar year {last_year}"
        rows: 36 to 48
        counts: [Shipped, Invoiced]
        ignores: [Canceled, Quoted]
        columns:
          Order | Sales order | Order no.: "{serial: DS}"
          Date | Order date | Entered on: "{day}"
          Territory under | Territory agreement | In the territory of: "{subject}"
          Product | Product line | Goods: "{product}"
          Status | Order status | Stage: "{status}"
          Order value | Net sale | Value: "{amount}"
    consequence: >-
      Direct sales above the allowance breach {party}'s exclusivity and expose {company} to a claim for lost margin.
    action: "route further orders in the territory to {party} and refer its claim for lost margin to the legal department"

  - id: volume-rebate
    label: annual rebate
    check: rate
    apply: share
    subject: distributor_contract
    severity: [medium, high]
    owners: [controller, channel_lead]
    required: exact rebate due for the last calendar year, neither more nor less
    observed: rebate paid for that year
    facts:
      share: 1.5% to 5% by 0.25%
      price: $1,400,000.00 to $3,800,000.00
    labels: {price: year's net purchases, share: rebate rate}
    requirement:
      in: distributor_agreements/distribution_agreement
      under: price
      caption: Annual Rebate
      say:
        - >-
          After each calendar year Manufacturer shall pay Distributor a rebate of exactly {share} of its Net Purchases for
          that year, counted from the first dollar.
        - >-
          Distributor earns {share} of each calendar year's Net Purchases as a rebate, payable in one sum. No employee
          of Manufacturer may agree to a higher or lower figure.
        - >-
          The rebate for a calendar year is Net Purchases multiplied by {share}. Manufacturer shall pay that sum, no
          more and no less, separately from any other allowance.
    evidence:
      in: pricing_billing/rebate_register
      table:
        title: "Distributor rebates paid for calendar year {last_year}"
        rows: 10 to 14
        columns:
          Payment | Payment no. | Remittance: "{serial: RB}"
          Agreement | Program agreement | Paid under: "{subject}"
          Net Purchases | Net Purchases for year | Annual Net Purchases: "{price}"
          Rebate paid | Amount remitted | Rebate payment: "{amount}"
          Method | Paid by | Form of payment: "{pick: ACH | Check | Wire}"
          Prepared by | Preparer | Entered by: "{pick: Channel finance | Sales accounting | Accounts payable}"
    consequence: >-
      The rebate paid to {party} differs from the rebate due, so one side owes the other the difference.
    action: "recompute the rebate and settle the difference with {party}"

  - id: coop-reconciliation
    label: co-op advertising reconciliation
    check: reconciliation
    subject: distributor_contract
    severity: [low, medium]
    owners: [channel_lead, controller]
    required: co-op spending that the distributor certified for the last calendar year
    observed: total of Approved and Reimbursed co-op claims for that year
    facts:
      stated: $12,000.00 to $42,000.00
    requirement:
      in: channel_sales/coop_memo
      say:
        - >-
          The year-end certificate under the {subject} puts qualifying co-op spending at {stated}. That figure must
          equal the distributor's approved and reimbursed claims for the year.
        - >-
          For the {subject}, the distributor's finance officer has certified co-op spending of {stated} and represents
          that it is the exact sum of the year's claims that we approved or reimbursed.
        - >-
          We have a signed statement of {stated} in co-op advertising for the year under the {subject}. The program
          requires it to match the claims in approved or reimbursed status, leaving out those rejected or withdrawn.
    evidence:
      in: channel_sales/coop_ledger
      table:
        title: "Co-op advertising claims, calendar year {last_year}"
        rows: 34 to 46
        counts: [Approved, Reimbursed]
        ignores: [Rejected, Withdrawn]
        columns:
          Claim | Claim no. | Portal reference: "{serial: CO}"
          Submitted | Claim date | Filed on: "{day}"
          Agreement | Claimed under | Distributor contract: "{subject}"
          Activity | Promotion | Spent on: "{coop_activity}"
          Status | Claim status | Disposition: "{status}"
          Amount | Amount claimed | Claim value: "{amount}"
    consequence: >-
      {party}'s certificate does not agree with its claims, so the year's co-op account cannot be closed on it.
    action: "reconcile the co-op claims with {party} and obtain a corrected certificate"

  - id: audit-window
    label: audit rights
    check: deadline
    subject: distributor_contract
    severity: [medium, high]
    owners: [controller, gc]
    required: last permitted date for the distributor to receive the audit notice
    observed: date the distributor received the audit notice
    facts:
      period: 2 to 6 months
    labels: {period: time allowed for the audit notice, trigger: date the resale report was received}
    requirement:
      in: distributor_agreements/distribution_agreement
      under: records
      caption: Audit
      say:
        - >-
          Manufacturer may audit the books behind a Resale Report if its audit notice reaches Distributor within
          {period} after Manufacturer received that report. Otherwise the report is final.
        - >-
          A Resale Report becomes conclusive unless, no later than {period} after it is delivered to Manufacturer,
          Distributor receives written notice that Manufacturer will audit it. The audit is at Manufacturer's expense.
        - >-
          Distributor shall open its sales records to Manufacturer's accountants on written notice. Manufacturer has
          {period} after receiving a Resale Report to deliver that notice, and may not examine the report on a later
          one.
    evidence:
      in: channel_sales/distributor_audit_letter
      say:
        - >-
          Under the {subject}, you are to test the Resale Report that we received on {trigger}. The distributor received
          our audit notice on {event}.
        - >-
          Our notice of audit under the {subject} was delivered to {contact} on {event}. It concerns the Resale Report
          that came in to us on {trigger}.
        - >-
          The Resale Report selected for the {subject} reached us on {trigger}. We gave written notice that we would
          audit it, and the distributor signed for that notice on {event}.
    consequence: >-
      The report became final before the notice arrived, so {party} can refuse the audit and any adjustment from it.
    action: "obtain {party}'s written agreement to the audit before fieldwork begins"

  - id: guarantor-name
    label: name of guarantor
    check: name_of_record
    subject: distributor_contract
    severity: [medium, high]
    owners: [credit_manager, treasurer]
    required: guarantor that the agreement names
    observed: entity that signed the guaranty
    requirement:
      in: distributor_agreements/distribution_agreement
      under: price
      caption: Guaranty
      say:
        - >-
          Distributor shall deliver and keep in force a guaranty of its payment obligations from {name}, signed in that
          exact legal name.
        - >-
          Manufacturer sells on open account in reliance on the financial statements of {name}, and Distributor shall cause that
          entity to sign a guaranty of the account. A guaranty from any other member of Distributor's group will not do.
        - >-
          Credit under this Agreement is conditioned on a continuing guaranty of payment executed by {name} as
          guarantor, on Manufacturer's form.
    evidence:
      in: insurance_credit/guaranty_memo
      say:
        - >-
          The guaranty for the {subject} is an ink original, executed by {used} and witnessed.
        - >-
          For the {subject}, the safe holds one guaranty. Its first page and its signature block both give the guarantor
          as {used}, and no page is missing.
        - >-
          An officer of {used} signed the guaranty that supports the {subject}, in that company's name. We hold the
          electronic original with its signing certificate.
    consequence: >-
      The entity whose credit {company} relied on has signed no guaranty of {party}'s account. Naming it in the distribution
      agreement does not bind it, and a guaranty must ordinarily be in a writing that the guarantor signs.
    action: "require {party} to deliver a guaranty from the named guarantor"
