# Preserving, collecting, reviewing and producing documents, and keeping privileged ones back.
issues:
  - id: hold-notice
    label: hold notice to added custodian
    check: deadline
    subject: hold_notice
    severity: [high, critical]
    owners: [house_counsel, records_lead]
    required: last permitted date for sending the hold notice
    observed: date it was sent
    after: scheduling
    facts:
      period: 4 to 15 business days
    labels: {period: time allowed for the hold notice, trigger: date the custodian was identified}
    requirement:
      in: preservation/hold_policy
      under: notices
      caption: Added Custodians
      say:
        - >-
          When Legal identifies a further custodian in a pending matter, it must send that person a written hold notice within
          {period} after the day of identification.
        - >-
          A person who is found to have relevant records after a hold has begun must be sent the hold notice no later than {period}
          after Legal identifies that person as a custodian. A spoken warning is not enough.
        - >-
          Legal has {period}, counted from its identification of a new custodian, in which to issue that custodian's written hold
          notice.
    evidence:
      in: preservation/hold_notice_log
      table:
        title: Notices to custodians added to the general hold
        rows: 26 to 34
        columns:
          Ticket | Hold task | Workflow no.: "{ref: HN}"
          Notice | Hold notice | Item issued: "{subject}"
          Lead came from | How identified | Source of name: "{pick: Witness interview | Email review | Organization chart | Opposing counsel's letter | Manager's referral}"
          Custodian identified | Identified by Legal on | Date identified: "{trigger}"
          Notice sent | Issued on | Date sent: "{event}"
          Channel | Sent through | Delivery: "{pick: Hold portal | Hold portal | Email | Paper copy}"
    consequence: "If {person} deleted data in the gap and it cannot be restored or replaced, the missed policy deadline is evidence that the company did not take reasonable steps under Rule 37(e). Curative measures would require prejudice, and an adverse inference an intent to deprive."
    action: "arrange a privileged interview of {person} by counsel to establish whether anything was lost before the notice went out"

  - id: hold-acknowledgments
    label: hold acknowledgments
    check: coverage
    among: employee
    subject: hold
    severity: [medium, high]
    owners: [records_lead, house_counsel]
    required: number of custodians who must acknowledge the hold
    observed: number of those custodians with an Acknowledged or Signed on paper entry for it
    labels: {roster: people who must acknowledge the hold, member: recipients of the hold}
    requirement:
      in: preservation/hold_scope_memo
      say:
        - >-
          The {subject} must be acknowledged by each of {roster}.
        - >-
          The custodians under the {subject} are {roster}. We need an acknowledgment of that hold from every one of them.
        - >-
          I cannot certify the {subject} without acknowledgments from {roster}.
    evidence:
      in: preservation/acknowledgment_export
      table:
        title: Responses to topic holds
        rows: 64 to 78
        counts: [Acknowledged, Signed on paper]
        ignores: [Opened only, Bounced]
        columns:
          Entry | Response no. | Portal record: "{serial: ACK}"
          Recipient | Employee | Addressee: "{member}"
          Hold | Legal hold | Issued under: "{subject}"
          Status | Response | Result: "{status}"
          Mailing | Sent with | Campaign: "{pick: First issue | First issue | Reminder | Manager follow-up}"
    consequence: "The company cannot show that every custodian under the {subject} knows of the duty to preserve, which weakens any defense to a spoliation motion."
    action: "obtain the missing acknowledgments of the {subject} and confirm that those custodians have kept their records"

  - id: device-release
    label: release of device before erasure
    check: order_of_events
    subject: laptop
    severity: [high, critical]
    owners: [it_lead, house_counsel]
    required: earliest permitted date for erasing the laptop, being the day the examiner released it
    observed: date it was erased
    after: retention
    requirement:
      in: collection/imaging_certificate
      say:
        - >-
          I released the {subject} for erasure on {approved}, when its image passed verification. It was to be left untouched until
          that day.
        - >-
          My written release of the {subject} is dated {approved}, and the Company was not permitted to erase that machine any
          earlier.
        - >-
          The Company became free to wipe the {subject} on {approved}, the day on which I signed off on its forensic image.
    evidence:
      in: collection/device_thread
      say:
        - >-
          The {subject} was wiped on {event} and went back into the loaner pool.
        - >-
          The erasure tool's certificate for the {subject} shows a full overwrite on {event}.
        - >-
          On {event} the help desk erased the drive in the {subject} and loaded a clean build.
    consequence: "The machine was erased before the examiner had released it, so anything missing from the image of {person}'s data may be beyond recovery. If the image is complete, nothing was lost and Rule 37(e) does not apply."
    action: "have the image of the {subject} checked for gaps and report the result to counsel of record for a decision on disclosure"

  - id: custodian-collection
    label: collection from ordered custodians
    check: coverage
    among: employee
    subject: collection
    severity: [high, critical]
    owners: [support_lead, it_lead]
    required: number of custodians whom the order names for the collection
    observed: number of those custodians whose data it includes
    labels: {roster: custodians whose data must be collected, covered: people whose data was copied}
    requirement:
      in: collection/esi_order
      under: sources
      caption: Named Custodians
      say:
        - >-
          In the {subject}, {company} shall include the data of each of {roster}.
        - >-
          The custodians for the {subject} are {roster}. {company} may not omit any of them or substitute another person.
        - >-
          {company} has not completed the {subject} until it has copied the data of {roster}.
    evidence:
      in: collection/collection_report
      say:
        - >-
          For the {subject}, we copied data from {covered}.
        - >-
          The evidence containers for the {subject} hold the data of {covered}.
        - >-
          Our technicians acquired data from {covered} in the course of the {subject}.
    consequence: "The {subject} omits someone whom the order names, which exposes the company and its counsel to sanctions under Rule 37(b) and may reopen depositions. This firm oversees the collection, so our interest may conflict with the company's, and it should consider independent advice."
    action: "have the {subject} completed and what it adds delivered to counsel of record for review and production"

  - id: search-recall
    label: search validation rate
    check: ratio
    bound: at least
    subject: review_set
    severity: [medium, high]
    owners: [support_lead, senior_associate]
    required: lowest recall that the order accepts
    observed: recall shown by the validation sample
    facts:
      limit: 65% to 85% by 1%
      denominator: 380 to 960
    labels: {numerator: responsive documents that the search retrieved, denominator: responsive documents in the sample}
    requirement:
      in: collection/esi_order
      under: search
      caption: Validation
      say:
        - >-
          The search of each review set must achieve recall of at least {limit}. Recall is the number of responsive documents in the
          validation sample that the search retrieved, divided by the number of all responsive documents in that sample.
        - >-
          A search is adequate only if it retrieved {limit} or more of the responsive documents in the validation sample for its
          review set. That percentage is its recall.
        - >-
          For every review set, recall may not fall below {limit}, measured as the share of the validation sample's responsive
          documents that the search had retrieved.
    evidence:
      in: productions/validation_report
      say:
        - >-
          Reviewers found {denominator} responsive documents in the sample from the {subject}. The search had retrieved {numerator}
          of them.
        - >-
          In the {subject}, the search retrieved {numerator} of the {denominator} sampled documents that were coded responsive.
        - >-
          The sample for the {subject} held {denominator} responsive documents in all, of which {numerator} were search hits.
    consequence: "The search of the {subject} missed more than the order allows, so counsel cannot represent that it complies, and responses certified under Rule 26(g) may need supplementing. This firm supervised the search, so the company should consider independent advice on who bears the cost of repeating it."
    action: "have the search of the {subject} broadened on terms that counsel of record approves and validated on a fresh sample"

  - id: production-count
    label: production count against load file
    check: reconciliation
    subject: production
    severity: [medium, high]
    owners: [support_lead, senior_associate]
    required: number of documents that counsel's letter says were produced
    observed: total of Imaged and Native documents in the load file report
    facts:
      stated: 5,000 to 32,000
    requirement:
      in: productions/production_letter
      say:
        - >-
          The {subject} consists of {stated} documents, counting those delivered as images and those delivered in native form.
        - >-
          You should have {stated} documents from the {subject}. That figure leaves out anything that failed to export or was
          suppressed as a duplicate.
        - >-
          We represent that {stated} documents were delivered in the {subject}, images and native files together.
    evidence:
      in: productions/load_file_report
      table:
        title: Export segments by production
        rows: 72 to 86
        counts: [Imaged, Native]
        ignores: [Failed export, Duplicate]
        columns:
          Segment | Export batch | Load file part: "{serial: SEG}"
          Production | Exported for | Production set: "{subject}"
          Job | Processing job | Run no.: "{ref: JOB}"
          Disposition | Treatment | Output: "{status}"
          Documents | Document count | Records in segment: "{amount}"
    consequence: "The count that we gave the other side for the {subject} does not match the load file, so documents may have been left out or delivered uncounted, and any misstatement must be corrected. The letter is this firm's own, and if it caused harm the company should consider independent advice."
    action: "trace the difference in the {subject} and prepare a corrected letter or a replacement load file for counsel of record to send"

  - id: response-deadline
    label: responses to document requests
    check: deadline
    subject: request_set
    severity: [high, critical]
    owners: [senior_associate, house_counsel]
    required: last permitted date for serving written responses
    observed: date they were served
    facts:
      period: 35 to 60 days
    labels: {period: time allowed to respond, trigger: date the requests were served}
    requirement:
      in: written_discovery/discovery_stipulation
      under: responses
      caption: Time to Respond
      say:
        - >-
          In place of the time that Rule 34(b)(2)(A) allows, a party shall serve its written responses and objections within
          {period} after a set of document requests is served on it.
        - >-
          Written responses to a set of document requests must be served no later than {period} after service of the set. An
          objection that is not served in that time is waived unless the Court finds good cause.
        - >-
          A party served with requests under Rule 34 has {period} from the day of service to serve its written responses. Nothing
          is added for the manner of service.
    evidence:
      in: written_discovery/response_tracker
      table:
        title: "Document requests served on {company}"
        rows: 8 to 10
        columns:
          Calendar no. | Docketing entry | Tracker ID: "{ref: WD}"
          Set | Request set | Discovery paper: "{subject}"
          Requests in set | Number of requests | Items: "{number: 4 to 14}"
          Served on us | Requests served | Date of service on client: "{trigger}"
          Our responses served | Written responses served | Date we served responses: "{event}"
          Signed by | Signing attorney | Certified by: "{signing_attorney}"
    consequence: "The Court may hold every objection to the {subject} waived unless good cause excuses the delay, though courts are slower to find privilege waived. This firm served the responses, so our interest may conflict with the company's, and it should consider independent advice on its rights against us."
    action: "prepare, for counsel of record to sign, a stipulation that the objections to the {subject} stand and a motion for relief if that is refused"

  - id: privilege-log
    label: service of privilege log
    check: deadline
    subject: production
    severity: [medium, high]
    owners: [senior_associate, paralegal]
    required: last permitted date for serving the privilege log
    observed: date it was served
    facts:
      period: 14 to 30 days or business days
    labels: {period: time allowed for the privilege log, trigger: date the production was delivered}
    requirement:
      in: written_discovery/discovery_stipulation
      under: privilege
      caption: Time for Logs
      say:
        - >-
          Within {period} after delivering a production, the producing party shall serve a log of the documents that it withheld
          from that production as privileged.
        - >-
          A production from which documents are withheld has its own privilege log, which must be served no later than {period}
          after the day the production is delivered.
        - >-
          A party that withholds or redacts a document for privilege has {period} from delivery of the production concerned to serve
          the log that Rule 26(b)(5)(A) calls for.
    evidence:
      in: privilege/log_tracker
      table:
        title: Privilege logs by production
        rows: 16 to 22
        columns:
          Log | Log no. | File name: "{ref: PLOG}"
          Production | Accompanies | Logged for: "{subject}"
          Production delivered | Date of delivery | Delivered to other side: "{trigger}"
          Log served | Date log was served | Service of log: "{event}"
          Format | Log format | Prepared as: "{pick: Document by document | Metadata with descriptions | By category}"
          Reviewing attorney | Checked by | Final review: "{signing_attorney}"
    consequence: "{opponent} may argue that the late log waived privilege in what was withheld from the {subject}, though waiver is not automatic and turns on the delay, its reason and any prejudice. The lapse is this firm's own, so our interest may conflict with the company's, and it should consider independent advice."
    action: "draft, for counsel of record to review and propose, a stipulation that the late log for the {subject} waives nothing"

  - id: clawback-notice
    label: clawback notice
    check: deadline
    subject: privileged_item
    severity: [high, critical]
    owners: [senior_associate, house_counsel]
    required: last permitted date for serving the clawback notice
    observed: date it was served
    facts:
      period: 5 to 20 business days
    labels: {period: time allowed for a clawback notice, trigger: date the disclosure was discovered}
    requirement:
      in: privilege/protective_order
      under: privilege
      caption: Clawback Notice
      say:
        - >-
          To recall a privileged document under this Order, the Producing Party must serve a written clawback notice within {period}
          after it first learns that the document was produced.
        - >-
          A clawback notice must be served no later than {period} after the Producing Party discovers the disclosure. After that,
          the document may be recalled only by leave of Court.
        - >-
          From the day on which it finds that it has produced a privileged document, a party has {period} to serve written notice
          demanding the document's return.
    evidence:
      in: privilege/clawback_thread
      say:
        - >-
          We first learned on {trigger} that the {subject} had been produced. Our clawback notice was served on {event}.
        - >-
          The notice recalling the {subject} was served on {event}. Nobody on our side knew it had gone out until a reviewer came
          across the stamped copy on {trigger}.
        - >-
          A quality check on {trigger} was how we discovered the {subject} among the produced documents, and we served the written
          demand for its return on {event}.
    consequence: "Under the Rule 502(d) order, producing the {subject} did not itself waive privilege, but {opponent} can argue that the late notice did, and recall may now need leave. This firm served the notice, so our interest may conflict with the company's, and it should consider independent advice on its rights against us."
    action: "prepare, for counsel of record to file, a motion for leave to claw back the {subject} and to have it sequestered meanwhile"

  - id: motion-to-compel
    label: time for motion to compel
    check: deadline
    subject: dispute
    severity: [medium, high]
    owners: [senior_associate, partner]
    required: last permitted date for filing the motion
    observed: date it was filed
    facts:
      period: 10 to 30 days or business days
    labels: {period: time allowed to file the motion, trigger: date of the impasse}
    requirement:
      in: orders/scheduling_order
      under: disputes
      caption: Motions to Compel
      say:
        - >-
          A motion to compel must be filed within {period} after the conference at which counsel reach an impasse. The Court may
          deny a later motion for that reason alone.
        - >-
          Once counsel have conferred to impasse on a discovery dispute, the party that seeks the discovery has {period} to file its
          motion.
        - >-
          The Court will treat a discovery dispute as abandoned unless a motion to compel is filed no later than {period} after the
          day of the impasse.
    evidence:
      in: orders/status_report
      say:
        - >-
          Counsel reached an impasse on the {subject} at a conference on {trigger}. {company} filed its motion to compel on {event}.
        - >-
          {company}'s motion to compel in the {subject} was filed on {event}, following a telephone conference that ended in impasse
          on {trigger}.
        - >-
          In the {subject}, the parties agree that they came to an impasse on {trigger}. The motion to compel, which {company} filed
          on {event}, is fully briefed.
    consequence: "The Court may deny the motion in the {subject} as untimely, whether or not {opponent} has raised the point, and the company would lose that discovery. The late filing is this firm's own, so our interest may conflict with the company's, and it should consider independent advice on its rights against us."
    action: "move, with the client's informed agreement, for leave to have the late motion in the {subject} heard"
