# Depositions, subpoenas, experts and consultants.
issues:
  - id: deposition-notice
    label: notice of deposition
    check: advance_notice
    subject: deposition
    severity: [medium, high]
    owners: [senior_associate, paralegal]
    required: last permitted date for serving the deposition notice
    observed: date it was served
    facts:
      period: 7 to 21 days
    labels: {period: notice required of a deposition, trigger: date the deposition began}
    requirement:
      in: depositions/deposition_protocol
      under: scheduling
      caption: Notice
      say:
        - >-
          A deposition notice must be served at least {period} before the deposition begins. The parties agree that less is not
          reasonable written notice under Rule 30(b)(1).
        - >-
          The examining party shall serve its written notice no later than {period} before the first day of the deposition, even if
          counsel have already agreed on the date.
        - >-
          No deposition may begin unless notice of it was served {period} or more ahead. A date that counsel have only discussed has
          not been noticed.
    evidence:
      in: depositions/deposition_calendar
      table:
        title: "Depositions taken by {company}"
        rows: 9 to 12
        columns:
          Reporter's job | Booking no. | Job reference: "{ref: DEP}"
          Deposition | Proceeding | Examination: "{subject}"
          Notice served | Date notice was served | Service of notice: "{event}"
          Deposition began | First day of testimony | Commenced on: "{trigger}"
          Examining attorney | Taken by | Lead examiner: "{signing_attorney}"
          Setting | Held at | Venue: "{pick: Our offices | Opposing counsel's offices | Reporter's suite | Remote video}"
    consequence: "The notice breached the protocol, but under Rule 32(d)(1) {opponent} waived the defect unless it promptly served a written objection, so {person}'s completed testimony is otherwise usable. The notice was this firm's own, and if an objection was preserved our interest may conflict with the company's, which should then consider independent advice."
    action: "search the file for a prompt written objection or motion against the notice of the {subject} and report the result to the supervising attorney"

  - id: deposition-time
    label: deposition time limit
    check: ceiling
    subject: deposition
    severity: [medium, high]
    owners: [senior_associate, partner]
    required: minutes of examination allowed to the noticing party
    observed: total minutes logged to the Noticing party
    facts:
      limit: 240 to 600 by 15
    requirement:
      in: depositions/deposition_protocol
      under: time
      caption: Agreed Limit
      say:
        - >-
          At the {subject}, the noticing party may examine for no more than {limit} minutes on the record.
        - >-
          The noticing party's questioning in the {subject} is limited to {limit} minutes in all, however many sessions it takes.
        - >-
          For the {subject}, the parties allot {limit} minutes of record time to the noticing party. Breaks and the defending party's
          questions are not charged against them.
    evidence:
      in: depositions/time_log
      table:
        title: Time by examining party
        rows: 64 to 76
        counts: [Noticing party]
        ignores: [Defending party, Off the record]
        columns:
          Entry no. | Log line | Time entry: "{serial: VID}"
          Deposition | Proceeding | Recorded at: "{subject}"
          Video file | Media unit | Recording: "{ref: SD}"
          Charged to | Time of | Logged to: "{status}"
          Minutes | Elapsed minutes | Minutes logged: "{amount}"
    consequence: "Under Rule 32(d)(3)(B), {opponent} waived the overrun unless it objected during the deposition; if it did, it may move to exclude what {person} said after time ran out and seek its costs. This firm conducted the examination, so in that event our interest may conflict with the company's, which should consider independent advice."
    action: "check the transcript of the {subject} for a timely objection and, if there was one, seek a stipulation from {opposing_firm} on the later testimony"

  - id: errata
    label: deposition errata
    check: deadline
    subject: transcript
    severity: [medium, high]
    owners: [paralegal, senior_associate]
    required: last permitted date for the reporter to receive the signed errata
    observed: date the reporter received them
    facts:
      period: 30 days
    labels: {period: time allowed for errata, trigger: date the witness was told of the transcript}
    requirement:
      in: depositions/deposition_protocol
      under: transcripts
      caption: Errata
      say:
        - >-
          Under Rule 30(e)(1), a witness has {period} after the reporter gives notice that the transcript is available to review it
          and sign a statement of changes. The parties agree that the reporter must receive the statement within that time.
        - >-
          Signed errata count only if they reach the reporter within {period} after the reporter notifies the witness that the
          transcript is available, which is the review period in Rule 30(e)(1).
        - >-
          The review period of Rule 30(e)(1) applies without extension. The transcript stands as written unless the reporter receives
          signed errata no later than {period} after giving notice of its availability.
    evidence:
      in: depositions/errata_letter
      say:
        - >-
          I notified the witness on {trigger} that the {subject} was available. The signed errata reached me on {event}.
        - >-
          Signed errata for the {subject} were received in this office on {event}. Our notice of availability was given on {trigger}.
        - >-
          On {trigger} we told the witness and counsel that the {subject} was ready for review, and on {event} we received the signed
          statement of changes.
    consequence: "The late changes may be stricken, in which case the answers stand as transcribed and {person} can depart from them only at the price of impeachment. If the delay was this firm's, our interest may conflict with the company's, and it should consider independent advice."
    action: "draft, for counsel of record to review and sign, a stipulation or motion to accept {person}'s late errata"

  - id: subpoena-address
    label: address for service of subpoena
    check: notice_address
    subject: subpoena
    severity: [medium, high]
    owners: [paralegal, senior_associate]
    required: address at which the nonparty agreed to accept service
    observed: address at which the subpoena was delivered
    requirement:
      in: nonparties/nonparty_agreement
      under: service
      caption: Place of Service
      say:
        - >-
          The subpoena must be delivered by hand at {address} during business hours. No one at any other office is authorized to
          accept it.
        - >-
          Service will be accepted at {address} and nowhere else. Every objection to service is reserved if the subpoena is left at
          another place.
        - >-
          The Nonparty designates {address} as the only address for service of the subpoena, and will keep an authorized agent there
          to receive it.
    evidence:
      in: nonparties/service_report
      table:
        title: Document subpoenas delivered
        rows: 12 to 16
        columns:
          Job no. | Server's file | Work ticket: "{ref: PS}"
          Paper | Process | Document served: "{subject}"
          Delivered at | Place of service | Address served: "{used}"
          Handed to | Accepted by | Recipient's role: "{pick: Office manager | Legal assistant | Receptionist | Records clerk}"
          Fee | Service fee | Amount billed: "{money: $85.00 to $240.00}"
    consequence: "{party} may contest service unless it has waived the defect, as by responding without objection, and little time is left to serve again and enforce the subpoena. This firm arranged the service, so if records are lost our interest may conflict with the company's, and it should consider independent advice."
    action: "arrange, under the supervising attorney's direction, fresh notice to {opposing_firm} and service of the {subject} at the agreed address"

  - id: subpoena-entity
    label: entity named in subpoena
    check: name_of_record
    subject: subpoena
    severity: [high, critical]
    owners: [senior_associate, paralegal]
    required: entity that the agreement says must be named
    observed: entity that the subpoena names
    requirement:
      in: nonparties/nonparty_agreement
      under: service
      caption: Entity to Be Named
      say:
        - >-
          The records are kept by the Nonparty's affiliate {name} and the subpoena must be directed to that entity by its exact name.
        - >-
          The Company shall name {name} as the person commanded to produce. No other member of the Nonparty's group has possession,
          custody or control of the records.
        - >-
          Only a subpoena addressed to {name} will be answered under this Agreement, since that affiliate alone holds the records.
    evidence:
      in: nonparties/subpoena_thread
      say:
        - >-
          The "To" line of the {subject} reads {used} on the copy that we issued.
        - >-
          As signed and issued, the {subject} commands {used} to produce the documents in its schedule.
        - >-
          We directed the {subject} to {used} and used the same name in the schedule of requests.
    consequence: "The subpoena names a company other than the affiliate of {party} that holds the records, and probably cannot be enforced against that affiliate unless it accepts the misnomer. This firm issued it, so if records are lost our interest may conflict with the company's, and it should consider independent advice."
    action: "prepare the {subject} again in the right entity's name, with notice to {opposing_firm}, for an attorney to sign and issue"

  - id: subpoena-prior-notice
    label: notice to opponent before subpoena
    check: advance_notice
    subject: subpoena
    severity: [medium, high]
    owners: [senior_associate, paralegal]
    required: last permitted date for giving opposing counsel notice of the subpoena
    observed: date opposing counsel was given notice
    after: cost_ruling
    facts:
      period: 4 to 12 business days
    labels: {period: notice required of a subpoena, trigger: date the subpoena was served}
    requirement:
      in: orders/scheduling_order
      under: discovery
      caption: Nonparty Subpoenas
      say:
        - >-
          Rule 45(a)(4) requires notice to each party before a document subpoena is served. In this case that notice must be given at
          least {period} before service on the nonparty.
        - >-
          A party shall give opposing counsel notice and a copy of any document subpoena no later than {period} before serving it, so
          that an objection can be heard first.
        - >-
          No subpoena for documents may be served on a nonparty unless the other side was given notice of it {period} or more in
          advance.
    evidence:
      in: nonparties/subpoena_memo
      say:
        - >-
          We gave {opposing_firm} notice and a copy of the {subject} on {event}. It was served on the nonparty on {trigger}.
        - >-
          The {subject} was served on {trigger}, and our notice of it went to opposing counsel by email on {event}.
        - >-
          Opposing counsel had our notice of the {subject} on {event}. The process server's return gives {trigger} as the day of
          service.
    consequence: "The short notice breached the scheduling order, but {opponent} is unlikely to have the subpoena quashed or {party}'s records excluded unless it objected promptly and shows prejudice. The lapse is this firm's own, so if relief is sought our interest may conflict with the company's, and it should consider independent advice."
    action: "check for any objection to the short notice of the {subject} and draft a waiver or a new notice for the supervising attorney to send"

  - id: undertaking
    label: protective order undertaking
    check: order_of_events
    subject: engagement
    severity: [high, critical]
    owners: [senior_associate, support_lead]
    required: earliest permitted date for access to protected material, being the day the expert signed the undertaking
    observed: date the expert first had access to protected material
    after: retention
    requirement:
      in: experts/undertaking_declaration
      say:
        - >-
          The undertaking for the {subject} was signed on {approved}, which is the first day on which that expert could be shown
          Protected Material.
        - >-
          Following the {subject}, the expert signed the undertaking on {approved}. No Protected Material could be released to the
          expert before then.
        - >-
          As to the {subject}, I hold an undertaking that the expert signed on {approved}. The expert was allowed to see Protected
          Material from that day.
    evidence:
      in: experts/access_report
      say:
        - >-
          Using the account opened for the {subject}, the expert first had access to a protected document on {event}.
        - >-
          After the {subject}, the expert's earliest access to protected material was a download on {event}.
        - >-
          On {event} the protected folders were first opened for the {subject}, and the expert viewed files in them that day.
    consequence: "{person} saw protected material before agreeing to be bound, a violation of the protective order that could bring sanctions, including at worst the loss of the witness. Clearing experts was this firm's duty, so our interest may conflict with the company's, and it should consider independent advice on its rights against us."
    action: "identify every document that {person} opened early and prepare a disclosure for counsel of record to send to {opposing_firm}"

  - id: consultant-notice
    label: notice before disclosure to consultant
    check: advance_notice
    subject: disclosure
    severity: [high, critical]
    owners: [senior_associate, partner]
    required: last permitted date for serving notice of the consulting firm
    observed: date that notice was served
    facts:
      period: 5 to 15 days or business days
    labels: {period: notice required of a consultant, trigger: date the consultant first received the material}
    requirement:
      in: privilege/protective_order
      under: access
      caption: Consulting Firms
      say:
        - >-
          At least {period} before it first gives Attorneys' Eyes Only material to a non-testifying consulting firm, the Receiving
          Party shall serve a notice that names the firm and its work for competitors.
        - >-
          A non-testifying consulting firm may receive Attorneys' Eyes Only material only if notice identifying it was served on the
          Producing Party {period} or more before the first delivery.
        - >-
          So that it may object, the Producing Party must be served with the name of any non-testifying consulting firm no later than
          {period} before that firm first receives Attorneys' Eyes Only material.
    evidence:
      in: privilege/consultant_memo
      say:
        - >-
          We served notice of the proposed {subject} on {event}. The consultants first received Attorneys' Eyes Only material on
          {trigger}.
        - >-
          The {subject} began on {trigger}, with the first delivery of Attorneys' Eyes Only files. Our notice naming the firm was
          served on {event}.
        - >-
          For the {subject}, the certificate of service on our notice is dated {event}, and the first Attorneys' Eyes Only documents
          went to the firm on {trigger}.
    consequence: "{opponent} was denied its full time to object to {party} and may seek sanctions or the consultants' removal, though any silence since the notice will count against it. The lapse is this firm's own, so our interest may conflict with the company's, and it should consider independent advice on its rights against us."
    action: "suspend {party}'s access and ask {opposing_firm} for written consent to the disclosure"

  - id: expert-designation
    label: responsive expert designation
    check: deadline
    subject: designation
    severity: [high, critical]
    owners: [partner, senior_associate]
    required: last permitted date for serving the responsive designation
    observed: date it was served
    facts:
      period: 21 to 60 days
    labels: {period: time allowed for a responsive designation, trigger: date the opening designation was served}
    requirement:
      in: orders/scheduling_order
      under: experts
      caption: Responsive Designations
      say:
        - >-
          A party that will call an expert in response shall serve its own designation within {period} after the other side serves a
          designation in that field.
        - >-
          A responsive designation must be served no later than {period} after service of the designation that it answers. An expert
          who is named later may not testify without leave.
        - >-
          Service of an opening designation gives the opposing party {period} in which to serve a designation of its expert in the
          same field.
    evidence:
      in: experts/designation_thread
      say:
        - >-
          We served the {subject} on {event}, in answer to the one that {opponent} served on {trigger}.
        - >-
          Their opening designation was served on {trigger}. Our response, the {subject}, was served on {event}.
        - >-
          The certificate of service on the {subject} reads {event}. The other side's designation in that field had been served on
          {trigger}.
    consequence: "Unless the delay was substantially justified or harmless, the expert named in the {subject} may be excluded, leaving {opponent}'s opinion in that field unanswered. The missed date is this firm's own, so our interest may conflict with the company's, and it should consider independent advice on its rights against us."
    action: "move, with the client's informed agreement, for an order accepting the {subject} as timely"

  - id: expert-fee
    label: expert's fee
    check: rate
    bound: at most
    subject: engagement
    severity: [low, medium]
    owners: [house_counsel, controller]
    required: highest fee allowed for the hours on the latest invoice at the agreed rate
    observed: fee charged on that invoice
    facts:
      price: $425 to $975 by $5
      quantity: 18 to 130
    labels: {price: highest hourly rate, quantity: hours of the expert's time}
    requirement:
      in: experts/expert_letter
      under: fees
      caption: Hourly Rate
      say:
        - >-
          You may charge up to {price} for each hour of your own time, whether it is spent on study, writing, travel or testimony.
        - >-
          Your rate will not exceed {price} an hour for any of your work while this case is pending. We ask that you discount time
          spent traveling.
        - >-
          No invoice may price your hours at more than {price} apiece, and there is no premium for weekends, depositions or trial.
    evidence:
      in: experts/expert_billing_memo
      say:
        - >-
          The latest invoice under the {subject} shows {quantity} hours of the expert's time and a fee of {amount}.
        - >-
          On the {subject}, we were most recently billed {amount} in fees for {quantity} hours worked by the expert personally.
        - >-
          Fees on the newest bill for the {subject} come to {amount}. The time sheet behind it lists {quantity} hours, all the
          expert's own.
    consequence: "The invoice exceeds the agreed rate, and {person}'s report must state the compensation accurately under Rule 26(a)(2)(B)."
    action: "have counsel of record obtain a corrected invoice from {person}"
