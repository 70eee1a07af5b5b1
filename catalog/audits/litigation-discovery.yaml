workflow: litigation-discovery

amendable:
  agreements: [nonparty_agreement, tolling_agreement]
  policies: [litigation_policy, hold_policy]

principals:
  standstill_agreement: {forms: [services, commercial, general]}

subjects:
  production_deal: {name: "{party} production stipulation", party: nonparty}
  witness_deal: {name: "{party} deposition stipulation", party: nonparty}
  standstill: {name: "{party} standstill agreement", party: provider}
  payment_deal: {name: "{party} payment stipulation", party: customer}
  cost_deal: {name: "{party} cost-sharing stipulation", party: nonparty}

records:
  - id: production_stipulation
    folder: Nonparty subpoenas
    about: production_deal
    standing: agreement
    custodian: senior_associate
    dated: ground_rules
    formats: [md, txt, html]
    title: "Production Stipulation: {company} and {party}"
    body: |
      On {date}, {company.legal} ("Requester") and {party.legal} ("Nonparty") agree that Requester will ask for documents by letter, in place of subpoenas. This Stipulation alone sets the time to respond to such a letter.
      1. Responses
      @terms
      @sign house_counsel contact
  - {id: letter_requests, folder: Nonparty subpoenas, custodian: paralegal, formats: [csv, html], title: Letter requests to nonparties, body: "@terms"}
  - {id: letter_extensions, folder: Written discovery, custodian: senior_associate, formats: [csv, json], title: Extensions given to nonparties, body: "@terms"}

  - id: witness_stipulation
    folder: Depositions
    about: witness_deal
    standing: agreement
    custodian: senior_associate
    dated: ground_rules
    formats: [md, txt, html]
    title: "Deposition Stipulation: {company} and {party}"
    body: |
      On {date}, {company.legal} ("Requester") and {party.legal} ("Nonparty") agree on the examination of Nonparty's designees. This Stipulation alone limits its length.
      1. Time
      @terms
      @sign house_counsel contact
  - {id: witness_times, folder: Depositions, custodian: reporter, formats: [csv, html, xml], title: Reporter's time sheets for nonparty designees, body: "@terms"}

  - id: standstill_agreement
    folder: Related claims and settlement
    about: standstill
    standing: agreement
    custodian: house_counsel
    formats: [md, txt, html]
    title: "Services and Standstill Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} ("Customer") and {party.legal} ("Provider"). It governs Provider's maintenance work for Customer, and Customer's claims over that work, all of which go to arbitration.
      1. Time for claims
      @terms claims
      1. General
      @terms with boilerplate 2-3
      @sign gc contact
  - {id: standstill_claims, folder: Related claims and settlement, custodian: paralegal, formats: [csv, html], title: Arbitration demands against providers, body: "@terms"}
  - id: mediation_mail
    folder: Related claims and settlement
    custodian: house_counsel
    formats: [eml]
    title: Mediations with providers
    body: |
      @message house_counsel -> partner
      {partner.first}, for your chronology.
      @terms
      {house_counsel.first}

  - id: payment_stipulation
    folder: Related claims and settlement
    about: payment_deal
    standing: agreement
    custodian: house_counsel
    dated: ground_rules
    formats: [md, txt, html]
    title: "Payment Stipulation: {company} and {party}"
    body: |
      On {date}, {company.legal} ("Creditor") and {party.legal} ("Debtor") settle Creditor's suit for unpaid invoices. Debtor may pay in such amounts and at such times as it is able.
      1. The debt
      @terms
      @sign gc contact
  - {id: payment_account, folder: Related claims and settlement, custodian: controller, formats: [csv, html], title: Statements sent to stipulated debtors, body: "@terms"}

  - id: cost_stipulation
    folder: Vendors and costs
    about: cost_deal
    standing: agreement
    custodian: senior_associate
    dated: ground_rules
    formats: [md, txt, html]
    title: "Cost-Sharing Stipulation: {company} and {party}"
    body: |
      On {date}, {company.legal} ("Requester") and {party.legal} ("Nonparty") agree how to share Nonparty's expense of producing documents, so that no motion is needed.
      1. Expense
      @terms
      @sign house_counsel contact
  - {id: cost_statements, folder: Vendors and costs, custodian: support_lead, formats: [csv, xml], title: Nonparties' statements of expense, body: "@terms"}
  - {id: cost_payments, folder: Vendors and costs, custodian: controller, formats: [csv, json], title: Reimbursements to nonparties, body: "@terms"}

chains:
  - id: letter-response-time
    label: response to a letter request
    subject: production_deal
    facts:
      response_time: 14 to 35 days
      mail_time: 3 to 6 days
    series:
      requests:
        prefix: LR
        rows: 2 to 4
        order_by: sent
        facts:
          sent: = workday(today - 380 + 55 * index + draw("0 to 30"))
          method: [Mail, Email, Courier, Mail]
          granted: = 7 * draw("0 to 2")
          responded: observed
        steps:
          for_mail: 'method == "Mail" ? length(mail_time) : 0'
          extension: {is: granted, link: cure, ignored: "0"}
    labels:
      response_time: time to respond to a request
      mail_time: extra time for a mailed request
      sent: date the request was sent
      method: method of sending
      granted: days of extension granted
      responded: date of the response
      for_mail: days added for mailing
      extension: days added by extension
    such_that:
      - sum(requests, .granted) > 0
    amendable:
      - {fact: response_time, for: requests sent, by: sent}
    requirement:
      - in: production_stipulation
        caption: Time to Respond
        say:
          - Nonparty shall respond within {response_time} after a request is sent, plus any days that Requester grants.
          - A response is due {response_time} after the day on which Requester sends the request. An extension adds its days to that time.
      - in: production_stipulation
        caption: Computing Time
        say:
          - If the request goes by mail, and not by email or courier, {mail_time} more are allowed. All these are calendar days and are added together. Only then, if the last is not a business day, does the time run to the next one that is.
          - Sending by mail adds {mail_time}; email and courier add nothing. When every calendar day allowed has been counted, a last day that is not a business day moves to the next business day.
    evidence:
      - in: letter_requests
        table:
          title: Requests and responses
          columns:
            Request | Letter | Request no.: "{entry}"
            Stipulation | Sent under | Nonparty: "{subject}"
            Sent | Date sent | Letter date: "{sent}"
            By | Method | Sent by: "{method}"
            Response | Responded | Response served: "{responded}"
      - in: letter_extensions
        table:
          title: All extensions, by request
          columns:
            Request | Letter | Request no.: "{entry}"
            Stipulation | Given under | Nonparty: "{subject}"
            Days granted | Extra days | Extension in days: "{granted}"
    checks:
      label: response to a request
      each: requests
      required: workday(sent + response_time + for_mail + extension)
      observed: responded
      bound: at most
      earliest: sent + 3
      values: {required: last day to respond, observed: day of the response}

  - id: designee-time
    label: time with a designee
    subject: witness_deal
    facts:
      allowed: 180 to 360 by 15
      uplift: 25% to 75% by 5%
    series:
      sittings:
        prefix: DS
        rows: 2 to 4
        order_by: held
        facts:
          held: = workday(today - 330 + 50 * index + draw("0 to 30"))
          language: [English, English, Interpreted]
          breaks: 35 to 95
          others: 10 to 55
          elapsed_time: observed
        steps:
          limit: 'language == "Interpreted" ? floor(allowed * (1 + uplift)) : allowed'
          uncounted: {is: breaks + others, link: defined_term, ignored: breaks}
    labels:
      allowed: base limit on examination time in minutes
      uplift: increase for interpreted testimony
      held: date of the deposition
      language: language of the testimony
      breaks: minutes of breaks
      others: minutes of questioning by others
      elapsed_time: length of the sitting in minutes
      limit: minutes of examination allowed with this designee
      uncounted: minutes not counted as examination time
    amendable:
      - {fact: allowed, for: depositions held, by: held}
    requirement:
      - in: witness_stipulation
        caption: Limit
        say:
          - Requester may use {allowed} minutes of Examination Time with each designee. "Examination Time" is the length of the sitting, less breaks and less questioning by anyone else.
          - No designee shall be kept for more than {allowed} minutes of Examination Time. The whole sitting is "Examination Time" except for breaks and other parties' questions.
      - in: witness_stipulation
        caption: Interpreters
        say:
          - For a designee who testifies through an interpreter, the limit is {uplift} higher, dropping any part of a minute.
          - Interpreted testimony raises that designee's limit by {uplift}, rounded down to a whole minute.
    evidence:
      in: witness_times
      table:
        title: One sitting for each designee, in minutes
        columns:
          Sitting | Job no. | Transcript: "{entry}"
          Stipulation | Taken under | Nonparty: "{subject}"
          Date | Held | Taken on: "{held}"
          Testimony | Language | Given in: "{language}"
          Start to finish | Whole sitting | Total minutes: "{elapsed_time}"
          Breaks | Off the record | Minutes of breaks: "{breaks}"
          Others' questions | Questioning by others | Minutes used by others: "{others}"
    checks:
      label: length of a sitting
      each: sittings
      required: limit + uncounted
      observed: elapsed_time
      bound: at most
      values: {required: longest permitted sitting in minutes, observed: length of the sitting}
      also: {required: limit, observed: elapsed_time - uncounted}

  - id: tolled-claim
    label: time bar after a mediation
    subject: standstill
    facts:
      bar: 12 to 18 months
      opened: = workday(today - draw("585 to 610 days"))
      closed: = workday(opened + draw("25 to 80"))
    series:
      claims:
        prefix: AD
        rows: 2 to 4
        order_by: discovered
        facts:
          discovered: = workday(today - 830 + 32 * index + draw("0 to 20"))
          performed: = workday(discovered - draw("20 to 70"))
          filed: observed
    steps:
      tolled: {is: closed - opened, link: cure, ignored: "0"}
    labels:
      bar: time to file a demand
      opened: date the mediation opened
      closed: date the mediation closed
      discovered: date the defect was discovered
      performed: date the work was done
      filed: date the demand was filed
      tolled: days tolled by the mediation
    amendable:
      - {fact: bar, for: defects discovered, by: discovered}
    requirement:
      - in: standstill_agreement
        under: claims
        caption: Time Bar
        say:
          - Customer shall file any demand within {bar} after the day on which it discovers the defect, whenever the work was done. The last day does not move for a weekend or a holiday.
          - The time for a demand runs from discovery of the defect, not from the work. Customer must file no later than {bar} after that day, even if the time ends when offices are closed.
      - in: standstill_agreement
        under: claims
        caption: Standstill
        say:
          - If the parties mediate while that time is running, its last day is put back by the number of days from the opening of the mediation to its close, counting the day of closing and not the day of opening.
          - A mediation suspends every time bar that is then running. Find the last day as if there had been none, and add one day for each day after the mediation opened, through the day on which it closed.
    evidence:
      - in: standstill_claims
        table:
          title: Demands filed
          columns:
            Demand | Claim | Demand no.: "{entry}"
            Agreement | Brought under | Provider: "{subject}"
            Work done | Performed | Date of work: "{performed}"
            Defect discovered | Discovered | Found on: "{discovered}"
            Filed | Demand filed | Filing date: "{filed}"
      - in: mediation_mail
        say:
          - The only mediation under the {subject} opened on {opened} and closed on {closed}.
          - We mediated once under the {subject}. It began on {opened}, and the mediator declared it over on {closed}.
    checks:
      label: filing of a demand
      each: claims
      required: discovered + bar + tolled
      observed: filed
      bound: at most
      earliest: closed + 1
      values: {required: last day to file, observed: day of filing}

  - id: stipulated-interest
    label: balance of a stipulated debt
    subject: payment_deal
    facts:
      debt: $240,000 to $900,000
      interest_rate: 5% to 12% by 0.25%
      runs_from: = today - draw("395 to 415 days")
    series:
      payments:
        prefix: ST
        rows: 3 to 5
        order_by: received_on
        facts:
          received_on: = workday(runs_from + 62 * index + draw("0 to 25"))
          received: = money(floor(number(debt) * draw("5% to 9%") / 500) * 500)
          shown: observed
        steps:
          owed: {is: "prior(shown, debt)", link: running_total, ignored: debt}
          accrued: round(owed * interest_rate * (received_on - prior(received_on, runs_from)) / 365)
    labels:
      debt: stipulated debt
      interest_rate: annual interest rate
      runs_from: date from which interest runs
      received_on: date the payment was received
      received: amount of the payment
      shown: principal stated after the payment
      owed: principal as stated before the payment
      accrued: interest accrued for the period
    amendable: [interest_rate]
    requirement:
      - in: payment_stipulation
        caption: Amount and Interest
        say:
          - Debtor owes {debt}, with simple interest from {runs_from} at {interest_rate} a year, on a year of 365 days. The first day of a period earns interest and the day of payment does not.
          - The agreed debt is {debt}. It bears {interest_rate} a year from {runs_from}, for actual days over 365, up to but excluding each day of payment.
      - in: payment_stipulation
        caption: Statements
        say:
          - Each payment goes first to the interest since the last one, rounded to the cent, and then to principal. Creditor shall then state the principal that remains, starting from the figure in its previous statement, whether or not that was right.
          - After a payment Creditor shall send a statement of principal. It takes the principal as last stated, even if in error, adds interest on that sum since the previous payment, to the nearest cent, and subtracts the payment.
    evidence:
      in: payment_account
      table:
        title: Every payment, and the statement that followed
        columns:
          Statement | Statement no. | Notice: "{entry}"
          Stipulation | Debtor | Account: "{subject}"
          Payment received | Date paid | Paid on: "{received_on}"
          Payment | Amount paid | Sum received: "{received}"
          Principal stated | Balance shown | Stated as remaining: "{shown}"
    checks:
      label: statement of principal
      each: payments
      required: max(owed + accrued - received, money(0))
      observed: shown
      bound: exactly
      values: {required: principal remaining, observed: principal stated}
      slips: ["max(owed - received, money(0))"]

  - id: nonparty-costs
    label: share of a nonparty's expense
    subject: cost_deal
    facts:
      first_slice: $15,000 to $45,000
      share: 50% to 85% by 5%
    series:
      bills:
        prefix: NS
        rows: 3 to 5
        order_by: dated_on
        facts:
          dated_on: = workday(today - 360 + 52 * index + draw("0 to 25"))
          expense: $14,000.00 to $42,000.00
          privilege_work: = expense * draw("8% to 30%")
          paid: observed
        steps:
          shared: {is: expense - privilege_work, link: defined_term, ignored: expense}
          shared_before: {is: "sum(earlier, .shared)", link: running_total, ignored: money(0)}
    labels:
      first_slice: initial production expense borne by the nonparty
      share: reimbursable share of further production expense
      dated_on: date of the statement
      expense: total expense on the statement
      privilege_work: cost of privilege review
      paid: amount reimbursed
      shared: production expense excluding privilege review
      shared_before: production expense on earlier statements
    amendable:
      - {fact: share, for: statements dated, by: dated_on}
    requirement:
      - in: cost_stipulation
        caption: Production Expense
        say:
          - Nonparty bears the first {first_slice} of its Production Expense, taking its statements in order. "Production Expense" is all that it spends on producing, except on review for privilege.
          - '"Production Expense" leaves out the cost of privilege review, and takes in the rest of each statement. Until it totals {first_slice} over all statements, it falls on Nonparty alone.'
      - in: cost_stipulation
        caption: Reimbursement
        say:
          - On each statement Requester shall pay {share} of so much of its Production Expense as lies beyond that total.
          - Requester shall reimburse {share} of every further dollar of Production Expense, statement by statement.
    evidence:
      - in: cost_statements
        table:
          title: Every statement received
          columns:
            Statement | Expense statement | Statement no.: "{entry}"
            Stipulation | Sent under | Nonparty: "{subject}"
            Dated | Statement date | Date: "{dated_on}"
            Total | Total expense | Amount claimed: "{expense}"
            Of which privilege review | Privilege review included | Of which for privilege: "{privilege_work}"
      - in: cost_payments
        table:
          title: Paid on each statement
          columns:
            Statement | For statement | Statement no.: "{entry}"
            Stipulation | Paid under | Nonparty: "{subject}"
            Reimbursed | Amount paid | Our payment: "{paid}"
    checks:
      label: reimbursement
      each: bills
      required: share * min(shared, max(shared_before + shared - first_slice, money(0)))
      observed: paid
      bound: exactly
      values: {required: reimbursement due, observed: amount paid}
      slips: [share * shared]
