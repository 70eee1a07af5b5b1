# Whether the company owns what it says it owns, and has kept its secrets.
issues:
  - id: assignment-recordation
    label: recording of patent assignment
    check: deadline
    subject: patent_purchase
    severity: [medium, high]
    owners: [patent_admin, ip_counsel]
    required: last day of the statutory period for recording the assignment
    observed: date it was recorded
    facts:
      period: 3 months
    labels: {period: time allowed to record an assignment, trigger: date the assignment was executed}
    requirement:
      in: title/holding_plan
      under: purchases
      caption: Recording
      say:
        - >-
          Every assignment of purchased patents must be recorded in the Patent Office within {period} from its date. Under 35
          U.S.C. 261, one that is recorded later is void against a purchaser or mortgagee who took for value and without notice
          before it was recorded.
        - >-
          The Company shall record a seller's assignment no later than {period} after the day it is executed. If it records after
          that, 35 U.S.C. 261 protects it against a purchaser without notice only where the recording comes before that purchase.
        - >-
          Section 261 of the Patent Act allows {period} from the date of an assignment in which to record it with full priority,
          after which it prevails over a purchaser without notice only if recorded before the purchase.
          No assignment from a seller may be left unrecorded beyond that period.
    evidence:
      in: title/recordation_log
      table:
        title: Assignments from outside sellers
        rows: 12 to 16
        columns:
          Log no. | Recording file | Cover sheet: "{serial: REC}"
          Instrument | Conveyance | Assignment: "{subject}"
          Technology | Field of the patents | Subject matter: "{technology}"
          Properties | Patents and applications | Assets listed: "{number: 1 to 7}"
          Executed | Date of assignment | Signed by seller: "{trigger}"
          Recorded | Date recorded | Recorded at the Office: "{event}"
    consequence: "The assignment still binds {party}. But unless a weekend or federal holiday extended the time, anyone who bought or took a mortgage on these patents from {party} for value and without notice, before the late recording, has the better right."
    action: "order a search for intervening transfers and have counsel obtain {party}'s certificate that it made none"

  - id: assignee-of-record
    label: assignee of record
    check: name_of_record
    subject: patent
    severity: [high, critical]
    owners: [gc, ip_counsel]
    required: entity that the holding plan designates to own the patent
    observed: current assignee of record
    requirement:
      in: title/holding_plan
      under: holders
      caption: Designated Holder
      say:
        - >-
          Record title to the {subject} must stand in the name of {name} and no other member of the group.
        - >-
          The designated holder of the {subject} is {name}, which shall appear as its sole assignee in the records of the Patent
          Office.
        - >-
          The Company shall cause the {subject} to be assigned of record to {name} and to remain in that exact name.
    evidence:
      in: title/title_search
      say:
        - >-
          The last link in the recorded chain for the {subject} is an assignment of the entire interest to {used} from the
          preceding owner.
        - >-
          For the {subject}, the abstract of title shows {used} as the current assignee.
        - >-
          We found {used} to be the present owner of record of the {subject}, with no later conveyance indexed.
    consequence: "The {subject} stands in the wrong entity, so the ownership representation would be untrue and the designated holder may be unable to sue on it. A later assignment carries claims for past infringement only if it says so."
    action: "have the record owner assign the {subject}, with the right to sue for past infringement, to its designated holder and record that assignment"

  - id: inventor-assignments
    label: assignments from every inventor
    check: coverage
    among: inventor
    subject: portfolio
    severity: [high, critical]
    owners: [ip_counsel, hr_lead]
    required: number of named inventors who must assign the portfolio
    observed: number of those inventors with an Executed or Notarized assignment for it
    labels: {roster: named inventors, member: people who gave an assignment}
    requirement:
      in: title/inventor_review
      say:
        - >-
          The applications in the {subject} name {roster} as inventors. The Company is sole owner only if each has assigned.
        - >-
          An assignment of the {subject} is needed from every one of its named inventors, who are {roster}.
        - >-
          Taken together, the claims of the {subject} were conceived by {roster}, and title must come from all of them.
    evidence:
      in: title/inventor_assignments
      table:
        title: Assignments by portfolio
        rows: 60 to 76
        counts: [Executed, Notarized]
        ignores: [Out for signature, Returned unsigned]
        columns:
          Form no. | Paper | Assignment file: "{serial: ASG}"
          Portfolio | Rights assigned | Applications covered: "{subject}"
          Assignor | Signatory | Name on form: "{member}"
          Status | Signature status | State of paper: "{status}"
          Sent by | Delivery | Routed through: "{pick: Signature service | Interoffice mail | Courier to home | Outside counsel}"
    consequence: "Unless an earlier agreement made a present assignment, an inventor who has not assigned remains a co-owner within the {subject}, free to license competitors and able to block a suit by refusing to join it."
    action: "have patent counsel obtain and record assignments from the remaining inventors of the {subject}"

  - id: open-source-notices
    label: open source notices
    check: coverage
    among: oss_component
    subject: release
    severity: [medium, high]
    owners: [release_lead, cto]
    required: number of components whose licenses require a notice in the release
    observed: number of those components credited in its notices file
    labels: {roster: components that need a notice, covered: components that the notices file credits}
    requirement:
      in: engineering/scan_report
      say:
        - >-
          The {subject} distributes {roster}. The license of each requires its copyright notice and license text to ship with the
          software.
        - >-
          Attribution is a condition of the licenses for {roster}, all of which we found in the {subject}.
        - >-
          The notices file for the {subject} must carry an entry for each of {roster}.
    evidence:
      in: engineering/notice_file_thread
      say:
        - >-
          The notices file that shipped in the {subject} credits {covered}.
        - >-
          I unpacked the installer for the {subject} and found copyright and license text for {covered}.
        - >-
          In the {subject}, the third-party notices have entries for {covered}, and that is the whole file.
    consequence: "Distributing a component without its notice breaks a condition of its license, so copies of the {subject} may infringe the authors' copyrights."
    action: "issue a complete notices file to everyone who received the {subject}"

  - id: disclosure-under-nda
    label: disclosure within NDA term
    check: term_in_force
    subject: confidentiality
    severity: [high, critical]
    owners: [research_lead, gc]
    required: last day of the period in which disclosures are protected
    observed: date of the company's latest disclosure
    facts:
      period: 12 to 30 months
    labels: {period: length of the disclosure period, start: first day of the disclosure period}
    requirement:
      in: research/evaluation_nda
      under: term
      caption: Disclosure Period
      say:
        - >-
          This Agreement protects only information disclosed during a term of {period} that begins on {start}. Anything disclosed
          afterward is received free of obligation.
        - >-
          The period for making protected disclosures has {start} as its first day and lasts {period}. It does not renew, even if
          talks continue.
        - >-
          Information is Confidential Information only if Recipient is given it within the disclosure term, which commences on
          {start} and runs for {period}.
    evidence:
      in: research/disclosure_log
      table:
        title: Latest disclosure under each evaluation agreement
        rows: 16 to 22
        columns:
          Package | Transfer no. | Release ticket: "{serial: DL}"
          Agreement | Disclosed under | NDA relied on: "{subject}"
          Material | What was shared | Contents: "{secret_material} for {technology}"
          Disclosed on | Date of disclosure | Given to recipient: "{event}"
          Channel | Means | Shared by: "{pick: Data room | Encrypted transfer | Supervised visit | Hand delivery}"
    consequence: "The agreement does not protect what {party} received, which puts its status as a trade secret at risk. An extension can bind {party} now, but cannot restore secrecy to anything that it has already made public."
    action: "have {party} sign an extension that covers the disclosure already made and confirm that it has passed nothing on"
