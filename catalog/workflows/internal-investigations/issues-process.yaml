# How reports are handled, and how the investigation itself preserves evidence and records what witnesses say.
issues:
  - id: hotline-triage
    label: triage of hotline report
    check: deadline
    subject: hotline_case
    severity: [medium, high]
    owners: [audit_lead, chair]
    required: last permitted date for completing triage
    observed: date triage was completed
    facts:
      period: 3 to 12 business days
    labels: {period: time allowed for triage, trigger: date the report was received}
    requirement:
      in: hotline/hotline_procedure
      under: intake
      caption: Triage
      say:
        - >-
          The Compliance Office shall complete triage of each report within {period} after the hotline receives it, whether or not
          the reporter gave a name.
        - >-
          Triage must be finished no later than {period} following the day on which a report is received. Waiting for more detail
          from the reporter does not stop the clock.
        - >-
          From its receipt of a report, the Company has {period} to complete triage by giving the case a priority and an
          investigator.
    evidence:
      in: hotline/hotline_log
      table:
        title: Reports that name a vendor
        rows: 18 to 24
        columns:
          Case no. | Report key | Intake ID: "{ref: HL}"
          Case | Case name | Logged as: "{subject}"
          Channel | Came in by | Intake method: "{pick: Telephone | Web form | Web form | Letter | Mobile app}"
          Concern | Category | Nature of report: "{hotline_concern}"
          Received | Report received | Date of receipt: "{trigger}"
          Triage completed | Triaged on | Triage finished: "{event}"
          Reporter | Identity | Source: "{pick: Anonymous | Anonymous | Named employee | Former employee | Outside party}"
    consequence: "The report about {party} waited longer than the procedure allows, which a prosecutor would weigh in judging whether the hotline works in practice."
    action: "establish why triage of the report about {party} was late and what was paid to it meanwhile"

  - id: committee-escalation
    label: escalation to the audit committee
    check: deadline
    waivable: false
    subject: allegation
    severity: [high, critical]
    owners: [audit_lead, partner]
    required: last permitted date for informing the committee chair
    observed: date the chair was first informed
    facts:
      period: 2 to 10 business days
    labels: {period: time allowed to brief the Chair, trigger: date the case became Priority One}
    requirement:
      in: hotline/hotline_procedure
      under: escalation
      caption: Notice to the Chair
      say:
        - >-
          The Chair of the Audit Committee must be informed of an allegation within {period} after it is classified as Priority
          One. Telling an officer of the Company is not a substitute.
        - >-
          Once an allegation has been rated Priority One, the Chief Compliance Officer has {period} in which to bring it to the
          Chair of the Audit Committee.
        - >-
          No later than {period} after the day of its classification, every Priority One allegation shall be reported to the Chair
          of the Audit Committee, even if inquiries have not begun.
    evidence:
      in: hotline/escalation_thread
      say:
        - >-
          The case system shows that the {subject} was classified as Priority One on {trigger}. The Chair was first told of it by
          telephone on {event}.
        - >-
          The Chair first heard of the {subject} on {event}, through the board portal. Its Priority One rating is dated {trigger}.
        - >-
          The first briefing to the Chair on the {subject} took place on {event}, and the case became Priority One on {trigger}.
    consequence: "The committee learned late of a serious allegation about {party}, which undercuts its oversight and may have to be raised with the outside auditor."
    action: "give the committee a written account of the delay in escalating the allegation about {party}"

  - id: retaliation-screen
    label: advance notice of reporter's reassignment
    check: advance_notice
    subject: reassignment
    severity: [high, critical]
    owners: [audit_lead, chair]
    required: last date on which the Compliance Office could receive notice of the reassignment
    observed: date the Compliance Office received it
    facts:
      period: 8 to 25 days or business days
    labels: {period: notice required of a reassignment, trigger: date the reassignment took effect}
    requirement:
      in: hotline/hotline_procedure
      under: protection
      caption: Job Changes
      say:
        - >-
          The Compliance Office must receive written notice at least {period} before the reassignment of a Protected Employee
          takes effect, so that it can examine the reasons.
        - >-
          A Protected Employee may be reassigned only if notice from Human Resources reaches the Compliance Office {period} or
          more ahead of the effective date.
        - >-
          Human Resources shall put any proposed reassignment of a Protected Employee in the hands of the Compliance Office no
          later than {period} before the day it becomes effective.
    evidence:
      in: personnel/reassignment_memo
      say:
        - >-
          The {subject} took effect on {trigger}, as part of a redrawing of territories. The Compliance Office received our notice
          of it on {event}.
        - >-
          Our form for the {subject} reached the Compliance Office on {event}. The move, which filled a vacancy on another team,
          was effective {trigger}.
        - >-
          On {event} the Compliance Office received the papers for the {subject}. They give workload as the reason, and the change
          became effective on {trigger}.
    consequence: "The move of {person} was not screened for the full period, which weakens the company's answer to a whistleblower retaliation claim."
    action: "have the reasons for moving {person} independently examined, and recommend reversing the move if they do not hold"

  - id: hold-coverage
    label: legal hold coverage
    check: coverage
    among: staffer
    subject: inquiry
    severity: [high, critical]
    owners: [partner, examiner]
    required: number of custodians who must receive the inquiry's hold notice
    observed: number of those custodians whose notice for it is Delivered or Acknowledged
    labels: {roster: people whom the hold notice must reach, member: recipients of the hold notice}
    requirement:
      in: preservation/custodian_memo
      say:
        - >-
          The hold notice for the {subject} must reach each of {roster}.
        - >-
          Records bearing on the {subject} are kept by {roster}. Every one of them must receive its hold notice.
        - >-
          For the {subject}, the custodians who have to be placed on hold are {roster}.
    evidence:
      in: preservation/hold_register
      table:
        title: Hold notices by inquiry and recipient
        rows: 44 to 58
        counts: [Delivered, Acknowledged]
        ignores: [Bounced, Not sent]
        columns:
          Notice | Notice no. | Dispatch ID: "{serial: LH}"
          Recipient | Addressee | Employee: "{member}"
          Inquiry | Hold | Issued for: "{subject}"
          Route | Delivery route | Channel: "{pick: Hold portal | Hold portal | Company email}"
          Status | Delivery status | Result: "{status}"
    consequence: "A custodian who never received the hold may be discarding records about {party}, which invites a claim of spoliation and puts cooperation credit at risk. This firm chose the custodians and must answer for the hold, so our interest may conflict with the committee's, and it should consider independent advice."
    action: "have counsel's hold notice for the {subject} sent to the custodians who lack it and find out whether anything was lost"

  - id: device-imaging
    label: imaging of custodian's laptop
    check: deadline
    subject: laptop
    severity: [high, critical]
    owners: [partner]
    required: last permitted date for imaging the laptop
    observed: date it was imaged
    facts:
      period: 5 to 20 days or business days
    labels: {period: time allowed to image a laptop, trigger: date the laptop was designated}
    requirement:
      in: committee/investigation_protocol
      under: data
      caption: Imaging of Laptops
      say:
        - >-
          A forensic image of each laptop shall be made within {period} after Counsel designates it for collection. A copy of
          selected folders is not an image.
        - >-
          When Counsel designates a laptop for collection, the examiner has {period} to image its entire drive, wherever the user
          is working.
        - >-
          No laptop may remain unimaged for more than {period} following the day of its designation by Counsel.
    evidence:
      in: preservation/imaging_report
      table:
        title: Laptops acquired
        rows: 16 to 22
        columns:
          Exhibit | Evidence no. | Item tag: "{serial: EV}"
          Device | Source device | Computer: "{subject}"
          Designated | Designated for collection | Named by counsel: "{trigger}"
          Imaged | Image made | Date of imaging: "{event}"
          Drive | Capacity | Disk size: "{pick: 256 GB | 512 GB | 512 GB | 1 TB}"
          Place | Acquired at | Location: "{site}"
    consequence: "The laptop of {person} went unimaged beyond the time that the protocol allows, so data deleted or overwritten meanwhile may be beyond recovery. Imaging was this firm's task, so our interest may conflict with the committee's, and it should consider having someone else assess the harm."
    action: "report the lapse to the chair and have an outside examiner check the image of {person}'s laptop for deletions and transfers during the delay"

  - id: auto-delete
    label: suspension of automatic deletion
    check: deadline
    subject: mailbox
    severity: [high, critical]
    owners: [examiner, partner]
    required: last permitted date for suspending automatic deletion
    observed: date it was suspended
    facts:
      period: 2 to 8 business days
    labels: {period: time allowed to stop automatic deletion, trigger: date the instruction was received}
    requirement:
      in: committee/investigation_protocol
      under: data
      caption: Automatic Deletion
      say:
        - >-
          The Company shall suspend automatic deletion in a mailbox within {period} after receiving Counsel's instruction to
          preserve it.
        - >-
          Each rule that purges old messages must be switched off for a mailbox no later than {period} after Counsel's instruction
          about that mailbox reaches the Company.
        - >-
          On receiving an instruction from Counsel to preserve a mailbox, the Company has {period} to stop all automatic deletion
          in it.
    evidence:
      in: preservation/deletion_thread
      say:
        - >-
          Your instruction on the {subject} reached us on {trigger}, and we suspended automatic deletion there on {event}.
        - >-
          The purge rule for the {subject} was switched off on {event}. We received the instruction to preserve it on {trigger}.
        - >-
          For the {subject}, the console shows automatic deletion disabled on {event}, against an instruction that came in on
          {trigger}.
    consequence: "Messages of {person} were open to purging after deletion should have stopped, and any loss may have to be disclosed to the government. If this firm failed to follow up its instruction, our interest may conflict with the committee's, and it should consider independent advice."
    action: "have a backup of {person}'s mailbox restored to a separate copy and identify anything purged during the delay"

  - id: collection-count
    label: mailbox export against processing record
    check: reconciliation
    subject: mailbox
    severity: [medium, high]
    owners: [examiner, partner]
    required: number of items certified as exported
    observed: total of items in Loaded and Quarantined batches
    facts:
      stated: 18,000 to 96,000
    requirement:
      in: preservation/export_certificate
      say:
        - >-
          The export of the {subject} contained {stated} items, all of which were handed to counsel for processing.
        - >-
          From the {subject} we delivered {stated} items. Counsel's processing record should account for exactly that number.
        - >-
          The server's manifest for the {subject} lists {stated} items as exported, counting those in the recoverable folder.
    evidence:
      in: preservation/processing_report
      table:
        title: Mail processing batches
        rows: 36 to 48
        counts: [Loaded, Loaded, Quarantined]
        ignores: [Test run, Superseded]
        columns:
          Batch | Batch no. | Job ID: "{serial: PB}"
          Mailbox | Source mailbox | Data source: "{subject}"
          Container | File type | Format: "{pick: PST | PST | MBOX | ZIP of messages}"
          Status | Batch status | Outcome: "{status}"
          Items | Item count | Items in batch: "{amount}"
    consequence: "What was processed for {person} is not what was exported, so counsel cannot yet tell the auditor or the government that the collection is complete. The processing was this firm's own, so the committee should consider having someone else verify our explanation."
    action: "trace the difference in {person}'s mail, have the export processed again if need be and report the result to the chair"

  - id: interview-memorandum
    label: completion of interview memorandum
    check: deadline
    subject: interview
    severity: [low, medium]
    owners: [partner]
    required: last permitted date for completing the memorandum
    observed: date it was completed
    facts:
      period: 5 to 20 days or business days
    labels: {period: time allowed for the memorandum, trigger: date of the interview}
    requirement:
      in: committee/investigation_protocol
      under: interviews
      caption: Memoranda
      say:
        - >-
          Counsel shall complete a memorandum of each interview, recording the Upjohn warning and the witness's response to it,
          within {period} after the interview is held.
        - >-
          The memorandum of an interview must be in final form no later than {period} following the interview. It must set out the
          warning that the witness was given.
        - >-
          After the day of an interview, the lawyers who attended have {period} to finish their memorandum of it. Handwritten
          notes and drafts do not meet this requirement.
    evidence:
      in: interviews/interview_log
      table:
        title: First-round interviews
        rows: 18 to 26
        columns:
          No. | Log no. | Entry: "{serial: INT}"
          Interview | Session | Witness session: "{subject}"
          Held on | Date of interview | Conducted: "{trigger}"
          Setting | Format | How held: "{pick: In person | In person | Video}"
          Main topic | Chief subject | Focus: "{interview_topic}"
          Memorandum completed | Memo finalized | Final memorandum: "{event}"
    consequence: "The account of what {person} said, and of the Upjohn warning, was written up late and is easier to attack, though lateness does not itself forfeit privilege or work-product protection. The lapse is this firm's own, so our interest may conflict with the committee's, and it should consider independent advice."
    action: "report the lapse to the chair and have a lawyer who did not attend check the memorandum of {person}'s interview against the original notes"

  - id: training-roster
    label: anti-corruption training
    check: coverage
    among: staffer
    subject: account_team
    severity: [medium, high]
    owners: [compliance_lead, hr_lead]
    required: number of team members who must complete the team's course
    observed: number of those members shown as Passed or Tested out for that course
    labels: {roster: people who must take the course, member: people with a course record}
    requirement:
      in: personnel/training_memo
      say:
        - >-
          The course for the {subject} is mandatory for {roster}.
        - >-
          On the {subject}, those who deal with the customer's officials are {roster}. Each must complete that team's course.
        - >-
          Completion of the course built for the {subject} is required of {roster}, whatever other training they have had.
    evidence:
      in: personnel/training_export
      table:
        title: Account-specific anti-corruption courses, current cycle
        rows: 44 to 58
        counts: [Passed, Tested out]
        ignores: [Failed, Incomplete]
        columns:
          Attempt | Enrollment no. | Transcript line: "{serial: LMS}"
          Learner | Participant | Trainee: "{member}"
          Course for | Team course | Assigned through: "{subject}"
          Mode | Delivery | Taken by: "{pick: Classroom | Live webinar | Self-paced}"
          Result | Completion status | Grade: "{status}"
    consequence: "Someone who has not completed the required course is dealing with officials of {party}, which weakens any claim that the compliance program is effective."
    action: "keep the untrained team members away from {party} until they complete the course"
