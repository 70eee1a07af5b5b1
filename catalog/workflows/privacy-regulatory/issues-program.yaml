# Consumers' rights, the life of their data, and the security program.
issues:
  - id: access-response
    label: response to access request
    check: deadline
    subject: access_request
    severity: [medium, high]
    owners: [rights_lead, privacy_officer]
    required: last permitted date for delivering the consumer's data
    observed: date it was delivered
    facts:
      period: 20 to 45 days
    labels: {period: time allowed to answer an access request, trigger: date the request was received}
    requirement:
      in: order/consent_order
      under: rights
      caption: Access Requests
      say:
        - >-
          Respondent shall deliver a copy of a Consumer's Personal Information within {period} after receiving the Consumer's
          request for it. Time spent verifying identity counts toward that period.
        - >-
          A request for access must be answered, by delivering the Personal Information, no later than {period} following its
          receipt. Respondent may not take an extension that a statute would otherwise allow.
        - >-
          From the day an access request arrives by any channel, Respondent has {period} to verify it and deliver the Consumer's
          data. An acknowledgment is not delivery.
    evidence:
      in: consumer_rights/access_log
      table:
        title: Completed access requests, audit sample
        rows: 28 to 36
        columns:
          Case | Case no. | Portal ID: "{serial: DSR}"
          Request | Case name | Consumer request: "{subject}"
          Channel | Came in by | Intake: "{pick: Web form | Web form | Mobile app | Toll-free line | Letter | Authorized agent}"
          Received | Date received | Request arrived: "{trigger}"
          Data delivered | Copy delivered | Delivery of data: "{event}"
          Verified by | Identity check | Verification: "{pick: Account sign-in | Email code | Text code | Signed declaration}"
    consequence: "The late answer to {person} violates the order, and invites the agency to test every request instead of a sample."
    action: "find why {person}'s request ran late and report it to outside counsel for the response to the inquiry"

  - id: opt-out
    label: opt-out from sale and sharing
    check: deadline
    subject: opt_out
    severity: [medium, high]
    owners: [marketing_lead, rights_lead]
    required: last permitted date for putting the opt-out into effect
    observed: date it took effect on every feed
    facts:
      period: 5 to 15 business days
    labels: {period: time allowed to honor an opt-out, trigger: date the opt-out was received}
    requirement:
      in: consumer_rights/privacy_notice
      caption: Opting Out
      say:
        - >-
          If you opt out of the sale or sharing of your information, we will put your choice into effect with all of our advertising
          partners within {period} after we receive it.
        - >-
          You can tell us to stop selling or sharing your information at any time. We will have stopped everywhere no later than
          {period} after the day your request reaches us.
        - >-
          Once we receive your opt-out, it takes us no more than {period} to remove you from everything that we sell or share for
          advertising.
    evidence:
      in: consumer_rights/opt_out_thread
      say:
        - We received the {subject} on {trigger}. It took effect on the last of the advertising feeds on {event}.
        - Suppression for the {subject} was complete across all feeds on {event}, for a request that came in on {trigger}.
        - The {subject} reached us through the web form on {trigger}, and the job that applied it to every feed ran on {event}.
    consequence: "The company went on sharing {person}'s data after the time that it had publicly promised, which the agency can treat as a misrepresentation under the order."
    action: "preserve the record of what was shared about {person} after the opt-out, and then direct the advertising partners to delete it"

  - id: deletion-reach
    label: deletion across systems
    check: coverage
    among: data_store
    subject: deletion_request
    severity: [high, critical]
    owners: [rights_lead, data_lead]
    required: number of systems from which the consumer's data had to be deleted
    observed: number of those systems that show Erased or Anonymized for the request
    labels: {roster: systems that the deletion had to reach, member: systems in the deletion log}
    requirement:
      in: consumer_rights/deletion_memo
      say:
        - The {subject} had to be carried out in each of {roster}.
        - For the {subject}, the search found data with no exemption in {roster}. All of it had to go.
        - To satisfy the {subject}, {roster} each had to erase or anonymize the consumer's records.
    evidence:
      in: consumer_rights/deletion_log
      table:
        title: Deletion tasks by request and system
        rows: 46 to 60
        counts: [Erased, Anonymized]
        ignores: [Failed, Queued]
        columns:
          Task | Task no. | Work item: "{serial: DEL}"
          Request | Parent case | Raised for: "{subject}"
          System | Target system | Data store: "{member}"
          Result | Task status | Outcome: "{status}"
          Run by | Executed by | Mode: "{pick: Connector | Connector | Script | System owner}"
    consequence: "Data about {person} survives in a system that should have been cleared, so any confirmation of deletion was untrue."
    action: "delete {person}'s data from the remaining systems, keeping the record that the legal hold requires, and confirm it to the consumer"

  - id: consent-term
    label: term of location consent
    check: term_in_force
    subject: consent
    severity: [high, critical]
    owners: [privacy_officer, product_lead]
    required: last day of the consent's term
    observed: date precise location was last collected
    facts:
      period: 6 to 18 months
    labels: {period: term of the consent, start: first day of the consent}
    requirement:
      in: data_sharing/consent_memo
      say:
        - The {subject} permits collection for a term of {period} beginning on {start}.
        - The receipt for the {subject} shows {start} as its first day and a duration of {period}.
        - The screen accepted for the {subject} offered a term of {period}, and its first day was {start}.
    evidence:
      in: data_sharing/location_log
      table:
        title: Last precise location stored, sampled accounts
        rows: 26 to 34
        columns:
          Device | Device token | Install ID: "{ref: DV}"
          Consent | Collected under | Consent record: "{subject}"
          Last collected | Latest precise reading | Precise location last taken: "{event}"
          Readings held | Points stored | Stored readings: "{number: 120 to 9,400}"
          Device type | Hardware | Form factor: "{pick: Phone | Phone | Phone | Tablet}"
    consequence: "The app collected {person}'s precise location after consent had lapsed, contrary to what the consent screen promised and to any state law that requires consent for such data. The readings are also evidence in the inquiry."
    action: "repair the expiration check and quarantine the readings taken from {person} after the consent ended until counsel clears their erasure under the legal hold"

  - id: launch-before-assessment
    label: launch before impact assessment
    check: order_of_events
    subject: feature
    severity: [high, critical]
    owners: [product_lead, privacy_officer]
    required: earliest permitted date for releasing the feature, being the day its impact assessment was approved
    observed: date the feature was first released to consumers
    requirement:
      in: data_lifecycle/impact_assessment
      say:
        - >-
          The privacy office approved this assessment on {approved}. The feature may not be released to any consumer before that
          day.
        - >-
          Clearance to process consumers' data for this feature is given on {approved}, with the approval of this assessment, and
          does not cover any earlier release.
        - >-
          This assessment stands approved as of {approved}, which is the first day on which the feature may go live, whether in full
          or as a trial.
    evidence:
      in: data_lifecycle/release_thread
      say:
        - The flag for the {subject} was first turned on for consumers on {event}.
        - We released the {subject} to its first group of real users on {event}, and widened it from there.
        - The deployment history has the {subject} going live on {event}. Until then it ran only on made-up accounts.
    consequence: "The {subject} processed consumers' data before its risks had been weighed, contrary to the privacy program that the order requires."
    action: "review the data that the {subject} collected before approval and make the release gate mandatory"

  - id: retention-period
    label: retention period of archive
    check: deadline
    subject: archive
    severity: [medium, high]
    owners: [data_lead, privacy_officer]
    required: last permitted date for destroying the archive
    observed: date it was destroyed
    facts:
      period: 6 to 24 months
    labels: {period: time allowed for destruction, trigger: date it was closed to new records}
    requirement:
      in: data_lifecycle/disposal_schedule
      under: archives
      caption: Disposal Period
      say:
        - The {subject} must be destroyed within {period} after it is closed to new records.
        - Once the {subject} has been closed, its owner shall destroy it no later than {period} after the day of closing.
        - >-
          The time allowed for destroying the {subject} is {period}, counted from its closing. Moving it to cheaper storage does not
          restart that time.
    evidence:
      in: data_lifecycle/destruction_log
      table:
        title: Archives destroyed
        rows: 12 to 16
        columns:
          Certificate | Destruction no. | Log entry: "{serial: DC}"
          Archive | Data set | Holding: "{subject}"
          Closed to new records | Date closed | Archive closed: "{trigger}"
          Destroyed | Date destroyed | Destruction completed: "{event}"
          Size in GB | Gigabytes | Volume (GB): "{number: 20 to 4,800}"
          Method | Technique | Destroyed by: "{pick: Overwrite | Key destruction | Media shredding}"
    consequence: "The {subject} was kept longer than the company's own schedule allows, and was exposed to intruders for that much longer."
    action: "record the overrun for the {subject} and check whether any incident reached it"

  - id: patch-rate
    label: critical patch rate
    check: ratio
    bound: at least
    subject: environment
    severity: [medium, high]
    owners: [ciso, it_lead]
    required: lowest permitted percentage of critical patches installed on time
    observed: percentage installed on time in the latest quarter
    facts:
      limit: 84% to 96% by 0.5%
      denominator: 380 to 2,600
    labels: {numerator: critical patches installed on time, denominator: critical patches due}
    requirement:
      in: security/security_standard
      under: measures
      caption: Critical Patches
      say:
        - In each environment, at least {limit} of the critical patches that fall due in a quarter must be installed on time.
        - >-
          An environment meets this Policy for a quarter only if its critical patches installed on time, divided by all that fell
          due, come to {limit} or more.
        - >-
          The quarterly on-time rate for critical patches may not drop below {limit} in any environment. Patches of lower severity
          are left out of the count.
    evidence:
      in: security/patch_report
      table:
        title: Patching in the latest quarter
        rows: 10 to 13
        columns:
          Environment | Scan scope | Network zone: "{subject}"
          Hosts | Hosts scanned | Assets: "{number: 140 to 620}"
          Critical patches due | Critical, fell due | Critical due in quarter: "{denominator}"
          Critical patches on time | Critical, installed on time | Critical on time in quarter: "{numerator}"
          Low-severity findings open | Low, still open | Open low findings: "{number: 90 to 3,100}"
    consequence: "The {subject} missed the company's own patching standard, which undercuts any statement that the required security program is being maintained."
    action: "clear the critical patch backlog in the {subject} and report the shortfall to the assessor"

  - id: encryption-rate
    label: encryption at rest
    check: ratio
    bound: at least
    subject: environment
    severity: [high, critical]
    owners: [ciso, data_lead]
    required: lowest permitted percentage of personal-information volumes encrypted
    observed: percentage of those volumes found encrypted
    facts:
      limit: 86% to 97% by 0.5%
      denominator: 240 to 1,400
    labels: {numerator: volumes encrypted at rest, denominator: volumes that hold personal information}
    requirement:
      in: security/security_standard
      under: measures
      caption: Encryption at Rest
      say:
        - Of the storage volumes that hold personal information in an environment, no less than {limit} must be encrypted at rest.
        - >-
          Each environment shall keep encryption at rest on {limit} or more of its volumes containing personal information, measured
          by number and not by size.
        - >-
          The share of an environment's personal-information volumes that are encrypted at rest must be at least {limit} whenever it
          is measured.
    evidence:
      in: security/encryption_memo
      say:
        - The {subject} has {denominator} volumes that hold personal information, of which {numerator} are encrypted at rest.
        - In the {subject} we confirmed encryption on {numerator} volumes, out of {denominator} that contain personal information.
        - >-
          Personal information sits on {denominator} volumes in the {subject}. The key service reports {numerator} of them as
          encrypted.
    consequence: "More personal information lies unencrypted in the {subject} than the standard tolerates. If it were taken, the company would lose the exception that most breach notice laws make for encrypted data."
    action: "encrypt the remaining volumes in the {subject}, retiring none that the legal hold covers"

  - id: exception-approval
    label: approval of security exception
    check: authority
    among: risk_officer
    subject: security_exception
    severity: [medium, high]
    owners: [ciso, gc]
    required: person whose approval the number of records calls for
    observed: person who approved the exception
    facts:
      threshold: 5,000 to 25,000 by 5,000
      threshold2: 60,000 to 200,000 by 10,000
    labels: {amount: consumer records in scope}
    requirement:
      in: security/security_standard
      under: exceptions
      caption: Who Approves an Exception
      say:
        - >-
          An exception that touches {threshold} consumer records or fewer is approved by {approver1}, one that touches more but not
          over {threshold2} by {approver2}, and any larger one by {approver3}. None may sign in another's place.
        - >-
          The number of consumer records in scope fixes the sole approver of an exception. It is {approver1} for up to and including
          {threshold}, {approver2} for more than that but not more than {threshold2}, and {approver3} for any greater number.
        - >-
          Requests for an exception go to {approver1} where no more than {threshold} consumer records are involved, to {approver2}
          where more are involved but no more than {threshold2}, and otherwise to {approver3}. Each audits the others' decisions, so no
          one else's approval is valid.
    evidence:
      in: security/risk_council_minutes
      say:
        - The {subject} touches {amount} consumer records. It was approved by {approver} and has been entered in the risk register.
        - The Council noted that {approver} had approved the {subject}, which has {amount} consumer records in scope.
        - The form for the {subject} gives its reach as {amount} consumer records and carries the approval of {approver}.
    consequence: "The risk in the {subject} was accepted by someone with no authority to accept it, so the control is simply unmet."
    action: "put the {subject} before the proper approver or withdraw it"

  - id: access-review
    label: privileged access review
    check: coverage
    among: administrator
    subject: environment
    severity: [medium, high]
    owners: [it_lead, ciso]
    required: number of people whose privileged access to the environment had to be reviewed
    observed: number of those people whose access to it was reviewed
    labels: {roster: people whose accounts needed review, covered: people whose accounts were reviewed}
    requirement:
      in: workforce/privileged_access_memo
      say:
        - Administrator rights in the {subject} were held by {roster}. Each one's access had to be reviewed.
        - The review of the {subject} had to cover {roster}, who could all read or change its data directly.
        - For the {subject}, a manager's decision was needed on the privileged accounts of {roster}.
    evidence:
      in: workforce/access_review_thread
      say:
        - In the {subject}, managers reviewed the access of {covered}.
        - The signed review sheet for the {subject} has decisions on {covered}.
        - We completed reviews for {covered} in the {subject}.
    consequence: "Someone holds administrator rights in the {subject} that no manager has examined, a gap that the agency is likely to probe."
    action: "review or suspend the remaining privileged accounts in the {subject}"

  - id: training
    label: role-based privacy training
    check: coverage
    among: learner
    subject: course
    severity: [low, medium]
    owners: [hr_lead, privacy_officer]
    required: number of people who must take the course
    observed: number of those people shown as Passed or Tested out for it
    labels: {roster: people who must take the course, member: people with a course record}
    requirement:
      in: workforce/training_memo
      say:
        - The {subject} is mandatory for {roster}.
        - Because of the data that they handle, {roster} must each complete the {subject}.
        - Those required to take the {subject} are {roster}.
    evidence:
      in: workforce/training_export
      table:
        title: Role-based course records, current cycle
        rows: 48 to 62
        counts: [Passed, Tested out]
        ignores: [In progress, Not started]
        columns:
          Enrollment | Transcript line | Record no.: "{serial: TR}"
          Learner | Employee | Name: "{member}"
          Course | Module | Enrolled in: "{subject}"
          Status | Completion status | Result: "{status}"
          Format | Delivery | Session type: "{pick: Self-paced | Self-paced | Live webinar | Classroom}"
    consequence: "The company cannot tell the agency that everyone who needs the {subject} has completed it."
    action: "have the remaining staff complete the {subject} or suspend their access to personal information"
