workflow: privacy-regulatory

amendable:
  agreements: [processing_addendum, vendor_agreement, sharing_agreement]
  policies: [disposal_schedule, security_standard]

principals:
  associate_agreement: {forms: [services, data, commercial, general]}
  storage_agreement: {forms: [services, data, commercial, general]}
  mailing_agreement: {forms: [services, data, commercial, general]}
  escalation_agreement: {forms: [services, data, commercial, general]}

subjects:
  associate_deal: {name: "{party} business associate agreement", party: processor}
  rights_deal: {name: "{party} request handling agreement", party: customer}
  storage_deal: {name: "{party} records storage agreement", party: processor}
  mailing_deal: {name: "{party} data security agreement", party: processor}
  escalation_deal: {name: "{party} data services agreement", party: customer}

records:
  - id: associate_agreement
    folder: Service providers
    about: associate_deal
    standing: agreement
    custodian: vendor_lead
    formats: [md, txt, html]
    title: "Business Associate Agreement: {company} and {party}"
    body: |
      This Business Associate Agreement is made on {date} between {company.legal} ("Customer"), for its employee health plan, and {party.legal} ("Provider"), which handles the plan's records. It alone sets the time for Provider's reports.
      1. Reporting
      @terms reports
      1. General
      @terms with boilerplate 2-3
      @sign privacy_officer contact
  - {id: associate_events, folder: Service providers, custodian: vendor_lead, formats: [csv, json], title: Health plan events reported by providers, body: "@terms"}
  - {id: police_holds, folder: Breach notifications, custodian: privacy_officer, formats: [csv, html], title: Delays asked for by law enforcement, body: "@terms"}

  - id: rights_agreement
    folder: Business customers
    about: rights_deal
    standing: agreement
    custodian: accounts_lead
    formats: [md, txt, html]
    title: "Request Handling Agreement: {company} and {party}"
    body: |
      This Request Handling Agreement is made on {date} between {party.legal} ("Customer") and {company.legal} ("Provider"). Provider will answer the correction requests that Customer passes on. This Agreement alone sets the time for those.
      1. Requests
      @terms requests
      1. General
      @terms with boilerplate 2-3
      @sign accounts_lead contact
  - {id: rights_log, folder: Consumer requests, custodian: rights_lead, formats: [csv, json, xml], title: Correction requests handled for customers, body: "@terms"}

  - id: storage_agreement
    folder: Service providers
    about: storage_deal
    standing: agreement
    custodian: vendor_lead
    formats: [md, txt, html]
    title: "Records Storage Agreement: {company} and {party}"
    body: |
      This Records Storage Agreement is made on {date} between {company.legal} ("Customer") and {party.legal} ("Provider"), which stores Customer's backup tapes. It alone says how long those are kept.
      1. Destruction
      @terms destruction
      1. General
      @terms with boilerplate 2-3
      @sign data_lead contact
  - {id: storage_log, folder: Impact assessments and retention, custodian: data_lead, formats: [csv, html], title: Backup tapes destroyed, body: "@terms"}
  - id: hold_mail
    folder: Impact assessments and retention
    custodian: gc
    formats: [eml]
    title: Holds on backup tapes
    body: |
      @message gc -> data_lead
      {data_lead.first}, each of these sets was under a legal hold at some point.
      @terms
      {gc.first}

  - id: mailing_agreement
    folder: Service providers
    about: mailing_deal
    standing: agreement
    custodian: vendor_lead
    formats: [md, txt, html]
    title: "Data Security Agreement: {company} and {party}"
    body: |
      This Data Security Agreement is made on {date} between {company.legal} ("Customer") and {party.legal} ("Provider"), which prints and sends Customer's statements. It says who pays when a mailing goes to the wrong people.
      1. Misdirected mailings
      @terms costs
      1. General
      @terms with boilerplate 2-3
      @sign vendor_lead contact
  - {id: mailing_errors, folder: Breach notifications, custodian: privacy_officer, formats: [csv, xml], title: Misdirected mailings, body: "@terms"}
  - {id: mailing_credits, folder: Cyber insurance, custodian: risk_lead, formats: [csv, html], title: Recoveries from mailing providers, body: "@terms"}

  - id: escalation_agreement
    folder: Business customers
    about: escalation_deal
    standing: agreement
    custodian: accounts_lead
    formats: [md, txt, html]
    title: "Data Services Agreement: {company} and {party}"
    body: |
      This Data Services Agreement is made on {date} between {party.legal} ("Customer") and {company.legal} ("Provider"). It alone governs Provider's reports of files that reach Customer's own staff in error.
      1. Reporting
      @terms reports
      1. General
      @terms with boilerplate 2-3
      @sign accounts_lead contact
  - {id: misrouted_files, folder: Security controls, custodian: ciso, formats: [csv, json], title: Files misrouted within customers, body: "@terms"}
  - id: escalation_mail
    folder: Business customers
    custodian: accounts_lead
    formats: [eml]
    title: Reports of misrouted files
    body: |
      @message accounts_lead -> privacy_officer
      {privacy_officer.first}, I checked the sent folder for each ticket.
      @terms
      {accounts_lead.first}

chains:
  - id: discovery-clock
    label: report that runs from discovery
    subject: associate_deal
    facts:
      report_time: 15 to 45 days
    series:
      events:
        prefix: EV
        rows: 2 to 4
        order_by: first_seen
        facts:
          first_seen: = workday(today - 400 + 60 * index + draw("0 to 30"))
          confirmed: = workday(first_seen + draw("3 to 10"))
          delay: = 5 * draw("0 to 3")
          reported: observed
        steps:
          discovered: {is: first_seen, link: defined_term, ignored: confirmed}
          held: {is: delay, link: cure, ignored: "0"}
    labels:
      report_time: time to report after discovery
      first_seen: date the event was first noticed
      confirmed: date the event was confirmed
      delay: days of delay requested by law enforcement
      reported: date of the report
      discovered: date of discovery
      held: days added for law enforcement delay
    such_that:
      - sum(events, .delay) > 0
    amendable:
      - {fact: report_time, for: events first noticed, by: first_seen}
    requirement:
      - in: associate_agreement
        under: reports
        caption: Time to Report
        say:
          - Provider shall report any improper use of the plan's records within {report_time} after Discovery. The days of a delay that law enforcement asks for are added. The last day does not move for a weekend or a holiday.
          - A report of improper use is due {report_time} after Discovery, or that many days later as the police or a prosecutor have asked Provider to wait. Weekends and holidays count, at the end as elsewhere.
      - in: associate_agreement
        under: reports
        caption: Discovery
        say:
          - '"Discovery" is the first day on which any member of Provider''s workforce notices the event, even if it is confirmed only later.'
          - An event's "Discovery" does not wait for an investigation. It is the day on which anyone who works for Provider first notices it.
    evidence:
      - in: associate_events
        table:
          title: Improper uses, from the providers' reports
          columns:
            Event | Provider's case | Event no.: "{entry}"
            Agreement | Reported under | Provider: "{subject}"
            First noticed by its staff | Noticed by help desk | Staff first noticed: "{first_seen}"
            Confirmed | Investigation confirmed it | Confirmed on: "{confirmed}"
            Reported to us | Report received | Date reported: "{reported}"
      - in: police_holds
        table:
          title: Delay asked for, by event
          columns:
            Event | Provider's case | Event no.: "{entry}"
            Agreement | Arose under | Provider: "{subject}"
            Days of delay | Days asked for | Delay in days: "{delay}"
    checks:
      label: report of an event
      each: events
      required: discovered + report_time + held
      observed: reported
      bound: at most
      earliest: confirmed
      values: {required: last day to report, observed: day of the report}

  - id: extended-request
    label: extended time for a request
    subject: rights_deal
    facts:
      first_time: 20 to 45 days
      more_time: 15 to 45 days
    series:
      requests:
        prefix: CQ
        rows: 3 to 5
        order_by: received
        facts:
          received: = workday(today - 400 + 45 * index + draw("0 to 25"))
          noticed: = workday(received + first_time + draw("0 to 14") - 12)
          answered: observed
        steps:
          extension: {is: "noticed <= received + first_time ? length(more_time) : 0", link: condition, ignored: "noticed <= received + first_time ? 0 : length(more_time)"}
    labels:
      first_time: original time to answer a request
      more_time: extension for a timely status letter
      received: date the request was received
      noticed: date the status letter was sent
      answered: date of the answer
      extension: days added by the status letter
    amendable:
      - {fact: more_time, for: requests received, by: received}
    requirement:
      - in: rights_agreement
        under: requests
        caption: Time to Answer
        say:
          - Provider shall answer a request within {first_time} after receiving it. All days count, and no time under this Article moves for a weekend or a holiday.
          - The answer to a request is due {first_time} after the day of receipt. Times in this Article are in calendar days, and end where they fall.
      - in: rights_agreement
        under: requests
        caption: Extension
        say:
          - That time is longer by {more_time} if Provider sends a status letter on or before the last day of the original time. Provider may send one later, but it then extends nothing.
          - A status letter that is sent within the original time adds {more_time} to it. One that is sent afterward is no breach, and has no effect.
    evidence:
      in: rights_log
      table:
        title: Requests closed
        columns:
          Request | Ticket | Request no.: "{entry}"
          Agreement | Handled under | Customer: "{subject}"
          Received | Date received | Came in: "{received}"
          Status letter | Status letter sent | Routine letter on status: "{noticed}"
          Answered | Answer sent | Closed with answer: "{answered}"
    checks:
      label: answer to a request
      each: requests
      required: received + first_time + extension
      observed: answered
      bound: at most
      earliest: "noticed <= received + first_time ? noticed : received + 3"
      values: {required: last day to answer, observed: day of the answer}

  - id: destruction-after-hold
    label: destruction after a hold
    subject: storage_deal
    facts:
      keep: 12 to 18 months
      grace: 20 to 60 days
    series:
      sets:
        prefix: TS
        rows: 2 to 4
        order_by: stored
        facts:
          stored: = workday(today - 960 + 55 * index + draw("0 to 30"))
          lifted: = workday(stored + keep + draw("0 to 130") - 70)
          destroyed: observed
        steps:
          free: {is: "max(stored + keep, lifted)", link: cure, ignored: stored + keep}
    labels:
      keep: retention period for tapes
      grace: time to destroy tapes after expiry
      stored: date the tapes were stored
      lifted: date the legal hold was lifted
      destroyed: date the tapes were destroyed
      free: date the tapes expired
    such_that:
      - count(sets, .lifted > .stored + keep) > 0
    amendable:
      - {fact: grace, for: tapes stored, by: stored}
    requirement:
      - in: storage_agreement
        under: destruction
        caption: Expiry
        say:
          - A set of tapes expires {keep} after the day on which it is stored. But if a legal hold on it is lifted later than that, it expires on the very day that the hold is lifted.
          - Tapes expire on the later of two days, which are the day {keep} after they were stored and the day on which any legal hold on them ends.
      - in: storage_agreement
        under: destruction
        caption: Destruction
        say:
          - Provider shall destroy a set no later than {grace} after it expires, weekends and holidays included. It may do so sooner, once no hold applies.
          - Whenever no hold is in force Provider is free to destroy a set, and it must have done so within {grace} after expiry. That time does not move for a weekend or a holiday.
    evidence:
      - in: storage_log
        table:
          title: Certificates of destruction
          columns:
            Set | Tape set | Set no.: "{entry}"
            Agreement | Stored under | Provider: "{subject}"
            Stored | Date stored | Taken in: "{stored}"
            Destroyed | Date destroyed | Shredded: "{destroyed}"
      - in: hold_mail
        say:
          - I lifted the hold on {entry} ({subject}) on {lifted}.
          - Under the {subject}, set {entry} came off hold on {lifted}.
          - The hold on {entry}, kept under the {subject}, ended on {lifted}.
    checks:
      label: destruction of a set
      each: sets
      required: free + grace
      observed: destroyed
      bound: at most
      earliest: lifted + 1
      values: {required: last day to destroy, observed: day of destruction}

  - id: mailing-reimbursement
    label: reimbursement for a misdirected mailing
    subject: mailing_deal
    facts:
      per_person: $4.00 to $12.00
      cap: $60,000 to $140,000
    series:
      mailings:
        prefix: MM
        rows: 3 to 4
        order_by: mailed
        facts:
          mailed: = workday(today - 380 + 70 * index + draw("0 to 30"))
          envelopes: 2,400 to 7,800
          repeats: = floor(envelopes * draw("4% to 18%"))
          received: observed
        steps:
          people: {is: envelopes - repeats, link: defined_term, ignored: envelopes}
          earned: people * per_person
          earned_before: {is: "sum(earlier, .earned)", link: running_total, ignored: money(0)}
    labels:
      per_person: payment per affected person
      cap: cap on payments for all mailings
      mailed: date of the mailing
      envelopes: number of envelopes misdirected
      repeats: number of repeat envelopes for the same people
      received: amount received from the provider
      people: number of affected persons
      earned: payment for the mailing before the cap
      earned_before: payments for earlier mailings before the cap
    such_that:
      - sum(mailings, .earned) > cap and last(mailings).earned_before < cap
    amendable:
      - {fact: per_person, for: mailings sent, by: mailed}
    requirement:
      - in: mailing_agreement
        under: costs
        caption: Payment
        say:
          - For each misdirected mailing Provider shall pay {per_person} for every Affected Person, as Customer's only remedy. Someone with several envelopes in one mailing is one "Affected Person".
          - Customer's sole remedy for a misdirected mailing is {per_person} for each Affected Person, which Provider shall pay. An "Affected Person" is counted once in a mailing, however many envelopes were theirs.
      - in: mailing_agreement
        under: costs
        caption: Limit
        say:
          - The sums due for all mailings together stop at {cap}. Earlier mailings count toward that at what was due for them, whatever was paid.
          - Notwithstanding the Payment clause, Provider owes no more than {cap} over the life of this Agreement. The room left for a mailing is that figure less the sums properly due for earlier ones.
    evidence:
      - in: mailing_errors
        table:
          title: Every misdirected mailing by each provider
          columns:
            Mailing | Print job | Mailing no.: "{entry}"
            Agreement | Sent under | Provider: "{subject}"
            Sent | Mailed | Mailing date: "{mailed}"
            Envelopes misdirected | Wrong envelopes | Envelopes: "{envelopes}"
            Of which repeats for one person | Further envelopes of the same people | Of which duplicates of a person: "{repeats}"
      - in: mailing_credits
        table:
          title: Received for each mailing
          columns:
            Mailing | Print job | Mailing no.: "{entry}"
            Agreement | Paid under | Provider: "{subject}"
            Received | Provider paid | Amount recovered: "{received}"
    checks:
      label: payment for a mailing
      each: mailings
      required: min(earned, max(cap - earned_before, money(0)))
      observed: received
      bound: exactly
      values: {required: payment due, observed: amount received}

  - id: size-sets-the-clock
    label: report whose time depends on size
    subject: escalation_deal
    facts:
      threshold: 250 to 1,000 by 50
      short_time: 3 to 7 business days
      long_time: 20 to 40 days
    series:
      tickets:
        prefix: MF
        rows: 3 to 4
        order_by: found
        facts:
          found: = workday(today - 350 + 60 * index + draw("0 to 30"))
          encrypted: = floor(threshold * draw("15% to 70%"))
          exposed: = encrypted + floor(threshold * draw("55% to 150%"))
          reported: observed
        steps:
          readable: {is: exposed - encrypted, link: defined_term, ignored: exposed}
          due: {is: "readable >= threshold ? found + short_time : found + long_time", link: fed_result, ignored: found + long_time}
    labels:
      threshold: readable record threshold for a major event
      short_time: time to report a major event
      long_time: time to report a non-major event
      found: date the misrouted file was found
      encrypted: number of encrypted records
      exposed: total records in the file
      reported: date of the report
      readable: number of readable records
      due: reporting deadline
    such_that:
      - count(tickets, .readable >= threshold) > 0 and count(tickets, .readable < threshold and .exposed >= threshold) > 0
    amendable:
      - {fact: threshold, for: files found, by: found}
      - {fact: long_time, for: files found, by: found}
    requirement:
      - in: escalation_agreement
        under: reports
        caption: Major Events
        say:
          - A misrouted file is a Major Event if it holds {threshold} or more Readable Records. A record is a "Readable Record" unless it is encrypted.
          - Encrypted records are not "Readable Records", and all others are. If a misrouted file has at least {threshold} of those, it is a Major Event.
      - in: escalation_agreement
        under: reports
        caption: Time to Report
        say:
          - Provider shall report a Major Event within {short_time} after finding it, and any other misrouted file within {long_time}, which do not move for a weekend or a holiday.
          - Counting from the day after it finds a misrouted file, Provider has {short_time} to report a Major Event and otherwise {long_time}, wherever the last of those falls.
    evidence:
      - in: misrouted_files
        table:
          title: Tickets
          columns:
            Ticket | Case | Ticket no.: "{entry}"
            Agreement | Customer | Arose under: "{subject}"
            Found | Date found | Detected: "{found}"
            Records in file | Records | All records: "{exposed}"
            Of which encrypted | Encrypted records included | Of which under encryption: "{encrypted}"
      - in: escalation_mail
        say:
          - We reported {entry} under the {subject} on {reported}.
          - For the {subject}, the report of {entry} went to the customer on {reported}.
          - Ticket {entry} ({subject}) was reported on {reported}.
    checks:
      label: report of a misrouted file
      each: tickets
      required: due
      observed: reported
      bound: at most
      earliest: found
      values: {required: last day to report, observed: day of the report}
