# Hiring, permission to work, agency labor, leave, benefits and complaints.
issues:
  - id: screening-authorization
    label: authorization before background check
    check: order_of_events
    subject: background_check
    severity: [high, critical]
    owners: [talent_lead, gc]
    required: earliest permitted date for ordering the report, being the date the candidate authorized it
    observed: date the report was ordered
    requirement:
      in: hiring/consent_memo
      say:
        - The candidate signed the authorization for the {subject} on {approved}, so no report could be ordered before that day.
        - Written permission for the {subject} dates from {approved}, the first day on which we were free to place the order.
        - For the {subject}, the only authorization on file was given on {approved}. The order must not predate it.
    evidence:
      in: hiring/screening_orders
      table:
        title: Consumer reports ordered for employment purposes
        rows: 26 to 32
        columns:
          Order | Order no. | Vendor reference: "{ref: BG}"
          Report | Screening | Ordered for: "{subject}"
          Position sought | Job offered | Opening: "{person.title}"
          Package | Searches | Scope: "{pick: Criminal and identity | Criminal and driving record | Criminal and employment | Criminal and education}"
          Ordered on | Order placed | Date procured: "{event}"
          Fee | Charge | Billed: "{money: $28.00 to $96.00}"
    consequence: "A report procured before {person} authorized it violates the Fair Credit Reporting Act, and a later signature does not cure that. The Act allows actual damages and fees for negligence, and statutory and punitive damages for a willful violation."
    action: "find out how the report on {person} was released and block orders that lack a signed form"

  - id: pre-adverse-wait
    label: wait after pre-adverse action notice
    check: advance_notice
    subject: application
    waivable: false
    severity: [medium, high]
    owners: [talent_lead, gc]
    required: last date for sending the pre-adverse action notice, given the date of the final decision
    observed: date the pre-adverse action notice was sent
    facts:
      period: 5 to 12 business days
    labels: {period: waiting time required, trigger: date the rejection was made final}
    requirement:
      in: hiring/hiring_policy
      under: screening
      caption: Pre-Adverse Action Notice
      say:
        - >-
          At least {period} before a final decision to reject a candidate because of a consumer report, the recruiter shall send a
          pre-adverse action notice with a copy of the report and the summary of rights.
        - >-
          An offer may be withdrawn over a background report only if the pre-adverse action notice was sent {period} or more ahead
          of the final decision, so that the candidate has time to dispute it.
        - >-
          Federal law requires a pre-adverse action notice but fixes no waiting time. The Company's rule is that the notice must
          go out no later than {period} before the rejection is made final.
    evidence:
      in: hiring/adverse_action_thread
      say:
        - On the {subject}, we sent the pre-adverse action notice on {event} and made the rejection final on {trigger}.
        - >-
          The final decision on the {subject} is dated {trigger}. The pre-adverse letter, with the report attached, had gone out
          on {event}.
        - >-
          The portal sent the pre-adverse action packet for the {subject} on {event}. The recruiter closed the file with a final
          rejection on {trigger}.
    consequence: "The company gave {person} less time to dispute the report than its own policy allows. The Fair Credit Reporting Act fixes no period, so a claim would turn on whether the time actually given was reasonable."
    action: "reopen {person}'s application and allow the full time to respond"

  - id: i9-timing
    label: Form I-9 Section 2 timing
    check: deadline
    subject: hire
    waivable: false
    severity: [low, medium]
    owners: [talent_lead, hr_lead]
    required: last permitted date for completing Section 2
    observed: date Section 2 was completed
    facts:
      period: 3 business days
    labels: {period: time allowed to complete Section 2, trigger: first day of work for pay}
    requirement:
      in: hiring/hiring_policy
      under: eligibility
      caption: Employer Verification
      say:
        - >-
          To meet the federal rule, the Company shall examine a new employee's documents and complete Section 2 of Form I-9 within
          {period} after the first day of work for pay.
        - >-
          Section 2 of Form I-9 is the employer's part. Under this Policy it must be completed and signed no later than {period}
          following the employee's first day of paid work.
        - >-
          Once a new hire starts work for pay, Human Resources has {period} after that first day to inspect the documents
          presented and complete Section 2 of Form I-9.
    evidence:
      in: hiring/verification_log
      table:
        title: Employment eligibility verifications
        rows: 32 to 38
        columns:
          File | Record no. | Onboarding case: "{ref: ON}"
          Form | Verification | I-9 record: "{subject}"
          Hired as | Job | Position filled: "{person.title}"
          First day of work for pay | Started work | First paid day: "{trigger}"
          Section 2 completed | Section 2 signed | Employer section completed: "{event}"
    consequence: "Late completion of {person}'s form cannot be undone, and is a paperwork violation for which a fine may be assessed on inspection."
    action: "attach a signed explanation to {person}'s form without backdating it"

  - id: work-authorization
    label: work authorization period
    check: term_in_force
    subject: work_permit
    waivable: false
    severity: [high, critical]
    owners: [hr_lead, gc]
    required: last day on which the employee was authorized to work
    observed: date of the employee's last shift
    facts:
      period: 12 to 24 months
    labels: {period: length of the work authorization, start: first day of the work authorization}
    requirement:
      in: temporary_labor/authorization_memo
      say:
        - The {subject} was granted for a term of {period} beginning on {start}. No shift could be worked after that term.
        - The {subject} allowed employment for only {period}, with {start} as the first day.
        - The document behind the {subject} took effect on {start} and was good for a term of {period}.
    evidence:
      in: payroll/last_shift_report
      table:
        title: Last shift of inactive employees with time-limited authorization
        rows: 13 to 17
        columns:
          Badge | Badge no. | Clock ID: "{ref: B}"
          Employed under | Authorization | Eligibility record: "{subject}"
          Job | Last position | Worked as: "{person.title}"
          Last shift worked | Final shift | Last day on the clock: "{event}"
    consequence: "The company kept {person} at work after an expiration date that it had on file, which exposes it to penalties for knowingly continuing unauthorized employment."
    action: "refer {person}'s file to immigration counsel and test the reverification reminders"

  - id: agency-insured-name
    label: staffing agency's named insured
    check: name_of_record
    subject: staffing_contract
    severity: [medium, high]
    owners: [contracts_manager, gc]
    required: entity that the agreement requires as named insured for workers' compensation
    observed: named insured on the certificate received
    requirement:
      in: temporary_labor/staffing_agreement
      under: insurance
      caption: Named Insured
      say:
        - >-
          Agency payrolls Assigned Workers through its affiliate {name} and shall furnish a workers' compensation certificate that
          shows that exact entity as the named insured.
        - >-
          The employer of record of all Assigned Workers is {name} and no other affiliate of Agency. The workers' compensation
          policy and its certificate must be issued in that name.
        - >-
          Client will accept a workers' compensation certificate only if it names {name} as the insured, that being the Agency
          affiliate that pays the Assigned Workers.
    evidence:
      in: temporary_labor/certificate_memo
      say:
        - >-
          The workers' compensation certificate for the {subject} came from the broker and lists {used} in the box for the
          insured.
        - Under the {subject}, the branch sent us a workers' compensation certificate issued to {used} as named insured.
        - >-
          I downloaded the workers' compensation certificate for the {subject} from the carrier's site. It shows {used} as the
          only insured.
    consequence: "The certificate does not show that the employer of {party}'s workers is insured, so an injured temporary worker's claim could fall on the company."
    action: "obtain a certificate in the right name before {party} fills another order"

  - id: agency-injury-report
    label: report of injury to staffing agency
    check: deadline
    subject: staffing_contract
    severity: [medium, high]
    owners: [hr_lead, contracts_manager]
    required: last permitted date for delivering the written report of the sampled injury to the agency
    observed: date the agency received the written report
    facts:
      period: 3 to 10 days or business days
    labels: {period: time allowed to report an injury, trigger: date of the injury}
    requirement:
      in: temporary_labor/staffing_agreement
      under: injuries
      caption: Injury Reports
      say:
        - >-
          If an Assigned Worker is hurt on Client's premises, Client shall deliver a written incident report to Agency within
          {period} after the injury. Client bears any added cost of the claim that a later report causes.
        - >-
          Agency must have Client's written report of any injury to an Assigned Worker no later than {period} following the day of
          the injury, failing which Client shall reimburse what the delay costs Agency.
        - >-
          Client has {period} after an Assigned Worker is injured to put a written account in Agency's hands. A telephone call
          does not suffice, and Client is liable for any loss that results from delay.
    evidence:
      in: temporary_labor/certificate_memo
      under: injuries
      say:
        - >-
          The worker supplied under the {subject} was hurt on {trigger}. The branch signed for our written report on {event}.
        - >-
          Under the {subject}, the agency received our written incident report on {event}. The injury had happened on {trigger}.
        - >-
          For the {subject}, the date of injury is {trigger}, and we handed the written report to the agency's representative on
          {event}.
    consequence: "The late report lets {party} charge the company with any added cost of the workers' compensation claim."
    action: "ask {party} whether the delay affected the claim, and remind supervisors to report agency injuries"

  - id: fmla-eligibility-notice
    label: FMLA eligibility notice
    check: deadline
    subject: leave_request
    waivable: false
    severity: [medium, high]
    owners: [leave_lead, hr_lead]
    required: last permitted date for giving the eligibility notice
    observed: date the eligibility notice was given
    facts:
      period: 5 business days
    labels: {period: time allowed for the eligibility notice, trigger: date leave was requested}
    requirement:
      in: leave/leave_policy
      under: notices
      caption: Eligibility Notice
      say:
        - >-
          Within {period} after an employee requests FMLA leave, the Company shall give written notice of whether the employee is
          eligible. Federal regulations excuse delay only in extenuating circumstances, which must be noted in the leave log.
        - >-
          The eligibility notice is due no later than {period} following the request for leave, as 29 C.F.R. 825.300(b) requires,
          unless the leave log records extenuating circumstances.
        - >-
          A request for FMLA leave starts a federal clock. Absent extenuating circumstances entered in the leave log, the Company
          has {period} after the request to give the employee an eligibility notice.
    evidence:
      in: leave/leave_log
      table:
        title: Requests for family and medical leave
        rows: 26 to 32
        columns:
          Case | Leave case | Case no.: "{ref: LV}"
          Request | Leave file | Opened for: "{subject}"
          Reason | Qualifying reason | Basis: "{pick: Own health condition | Own health condition | Care of parent | Care of spouse | Care of child | Birth or placement}"
          Requested on | Request made | Date of request: "{trigger}"
          Eligibility notice given | Eligibility notice date | Told of eligibility: "{event}"
          Delivered by | Method | Notice channel: "{pick: Hand delivery | Email | Employee portal}"
    consequence: "A late eligibility notice is interference with FMLA rights if it prejudiced {person}, for instance through absences counted in the meantime."
    action: "review {person}'s attendance record and reverse any harm that the delay caused"

  - id: cobra-election-notice
    label: COBRA election notice
    check: deadline
    subject: cobra_file
    waivable: false
    severity: [medium, high]
    owners: [benefits_lead, hr_lead]
    required: last permitted date for mailing the election notice
    observed: date the election notice was mailed
    facts:
      period: 44 days
    labels: {period: time allowed for the election notice, trigger: date of the qualifying event}
    requirement:
      in: benefits/benefits_procedures
      under: cobra
      caption: Election Notice
      say:
        - >-
          Because the Company is both employer and plan administrator, federal regulations give it {period} after a termination or
          reduction of hours to furnish the COBRA election notice. A notice is furnished when it is mailed.
        - >-
          The COBRA election notice must be mailed within {period} after the qualifying event, which is the federal limit for an
          employer that administers its own plan.
        - >-
          Benefits shall put the election notice in the mail no later than {period} following the qualifying event. The count runs
          from the event itself, even where coverage lasts to the end of that month.
    evidence:
      in: benefits/cobra_log
      table:
        title: Qualifying events and election notices
        rows: 24 to 29
        columns:
          Notice | Notice no. | Packet: "{ref: CB}"
          File | Continuation file | Beneficiary file: "{subject}"
          Event | Type of event | Cause: "{pick: Termination of employment | Termination of employment | Reduction of hours}"
          Coverage | Tier | Enrolled for: "{pick: Employee only | Employee and spouse | Employee and children | Family}"
          Qualifying event date | Event occurred | Date of qualifying event: "{trigger}"
          Election notice mailed | Mailed on | Date of mailing: "{event}"
    consequence: "A court has discretion to award {person} a daily penalty for the late notice, and will weigh prejudice and bad faith. The company may also owe medical costs incurred while uncovered, and an excise tax unless the failure had reasonable cause and was promptly corrected."
    action: "confirm that {person} had a full election period and offer coverage back to the date it was lost"

  - id: cobra-address
    label: address for COBRA notice
    check: notice_address
    subject: cobra_file
    severity: [medium, high]
    owners: [benefits_lead, gc]
    required: address that the beneficiary designated for COBRA notices
    observed: address to which the election notice was mailed
    requirement:
      in: benefits/address_memo
      say:
        - >-
          The signed instruction in the {subject} directs all COBRA notices to the beneficiary's attorney at {address} and to no
          other place.
        - >-
          For the {subject}, the beneficiary designated an agent's office at {address} as the only address for notices from the
          health plan.
        - Notices in the {subject} must go to {address} in care of the representative whom the beneficiary named in writing.
    evidence:
      in: benefits/cobra_thread
      say:
        - The certificate of mailing in the {subject} shows that the election notice went to {used} by first-class mail.
        - For the {subject}, our scan of the election notice envelope reads {used} under the name.
        - The label printed for the election notice in the {subject} was made out to {used} and only one copy was sent.
    consequence: "A notice sent somewhere other than the address that {person} gave may not count as furnished, leaving the election period open and penalties running."
    action: "reissue {person}'s election notice to the designated address"

  - id: deferral-deposit
    label: deposit of 401(k) deferrals
    check: deadline
    subject: deferral
    waivable: false
    severity: [high, critical]
    owners: [benefits_lead, cfo]
    required: last permitted date for depositing the deferral in the trust
    observed: date the trust received it
    facts:
      period: 2 to 4 business days
    labels: {period: time allowed to deposit deferrals, trigger: pay date}
    requirement:
      in: benefits/benefits_procedures
      under: savings
      caption: Deposit of Deferrals
      say:
        - >-
          Deferrals must reach the plan's trust within {period} after the pay date on which they are withheld. That is an outer
          limit, and Payroll shall send them sooner whenever it can.
        - >-
          Money withheld for the 401(k) plan belongs to the plan as soon as it can reasonably be set apart. The Company's deadline
          for its receipt by the trust is {period} following the pay date.
        - >-
          Payroll has {period} after each pay date, regular or off-cycle, to have that day's deferrals in the hands of the
          trustee.
    evidence:
      in: benefits/deposit_log
      table:
        title: Deferrals traced from paycheck to trust
        rows: 30 to 36
        columns:
          Trace | Trace no. | Test item: "{serial: DF}"
          Deferral | Contribution | Item traced: "{subject}"
          Source | Money type | Tax treatment: "{pick: Pre-tax | Pre-tax | Roth}"
          Amount | Sum withheld | Deferred: "{money: $24.00 to $210.00}"
          Pay date | Withheld on | Paycheck date: "{trigger}"
          Received by trust | Trust deposit date | Credited to trust: "{event}"
    consequence: "The company's own deadline shows when {person}'s deferral could have been set apart, so holding it longer is very likely a prohibited use of plan assets. That calls for lost earnings, disclosure on Form 5500 and an excise tax, from which the Department of Labor's voluntary correction program may give relief."
    action: "have the company restore lost earnings to {person}'s account, test the rest of that payroll and refer the correction to benefits counsel"

  - id: complaint-investigation
    label: completion of complaint investigation
    check: deadline
    subject: complaint
    severity: [high, critical]
    owners: [relations_lead, gc]
    required: last permitted date for issuing written findings
    observed: date the written findings were issued
    facts:
      period: 20 to 45 days or business days
    labels: {period: time allowed for the inquiry, trigger: date the complaint was received}
    requirement:
      in: complaints/harassment_policy
      under: investigation
      caption: Time to Complete
      say:
        - >-
          The investigator shall issue written findings within {period} after the Company receives the complaint, by whatever
          channel it arrives.
        - >-
          Every investigation must end in written findings no later than {period} following receipt of the complaint. The absence
          of a witness does not stop the clock.
        - From the day it receives a complaint, the Company has {period} to finish its inquiry and issue findings in writing.
    evidence:
      in: complaints/complaint_log
      table:
        title: Closed investigations
        rows: 17 to 21
        columns:
          Case | Case no. | ER file: "{ref: ER}"
          Complaint | Matter | Brought as: "{subject}"
          Allegation | Concern raised | Nature: "{allegation}"
          Channel | Reported through | Intake: "{pick: Reporting line | Supervisor | Human resources | Web form}"
          Received | Complaint received | Date received: "{trigger}"
          Findings issued | Written findings dated | Date of findings: "{event}"
          Result | Finding | Conclusion: "{pick: Substantiated | Partly substantiated | Not substantiated | Inconclusive}"
    consequence: "Missing its own deadline on {person}'s complaint undercuts the company's defense that it acted promptly to correct unlawful conduct."
    action: "record why the investigation ran late and check with {person} for further incidents or retaliation"

  - id: harassment-training
    label: supervisor harassment training
    check: coverage
    among: supervisor
    subject: workshop
    severity: [medium, high]
    owners: [relations_lead, hr_lead]
    required: number of supervisors assigned to the workshop
    observed: number of those supervisors shown as Completed or Made up for it
    labels: {roster: supervisors who must take the course, member: people with a course record}
    requirement:
      in: complaints/training_memo
      say:
        - The supervisors required to complete the {subject} are {roster}.
        - We assigned {roster} to the {subject}, and each of them had to finish it.
        - Completion of the {subject} was mandatory for {roster}.
    evidence:
      in: complaints/training_log
      table:
        title: Harassment prevention workshops, record of attendance
        rows: 56 to 70
        counts: [Completed, Made up]
        ignores: [No-show, Left early]
        columns:
          Enrollment | Enrollment no. | Transcript line: "{serial: TR}"
          Supervisor | Attendee | Learner: "{member}"
          Workshop | Course | Enrolled in: "{subject}"
          Status | Attendance | Outcome: "{status}"
    consequence: "Supervisors who missed the {subject} weaken the company's showing that it took reasonable care to prevent harassment."
    action: "schedule a make-up session with {party} for the supervisors who have not finished"
