# Business customers, vendors and advertising partners: each requirement stands in the agreement that it is about.
issues:
  - id: processor-notice
    label: processor's incident notice to customer
    check: deadline
    subject: customer_addendum
    severity: [high, critical]
    owners: [accounts_lead, gc]
    required: last permitted date for the first notice to the customer
    observed: date the first notice was given
    facts:
      period: 3 to 10 days or business days
    labels: {period: time allowed to alert the customer, trigger: date the data event became known}
    requirement:
      in: customers/processing_addendum
      under: events
      caption: First Notice
      say:
        - >-
          Processor shall give Customer a first notice of a Data Event, by telephone or email, within {period} after becoming aware
          of it. It may not wait for its investigation to finish.
        - >-
          No later than {period} after Processor learns of a Data Event, it must alert Customer's security contact, even if the
          cause and extent are still unknown.
        - >-
          From the day on which it becomes aware of a Data Event, Processor has {period} to tell Customer of it. A call or an email
          is enough for this first notice.
    evidence:
      in: customers/tenant_event_thread
      say:
        - >-
          We became aware of the data event under the {subject} on {trigger}, and gave the customer its first notice by phone on
          {event}.
        - >-
          Under the {subject}, our first word to the customer was an email to its security contact on {event}. We had learned of the
          event on {trigger}.
        - >-
          The ticket for the {subject} shows that we learned of the exposure on {trigger}. The account manager first alerted the
          customer on {event}.
    consequence: "Late notice breaches the addendum, and used up time that {party} needed for its own notices as controller."
    action: "have counsel seek {party}'s written waiver of the delay, admitting no liability without the insurer's consent"

  - id: report-address
    label: address for customer's incident report
    check: notice_address
    subject: customer_addendum
    severity: [medium, high]
    owners: [contracts_manager, accounts_lead]
    required: address that the addendum sets for the written report
    observed: address to which the report was sent
    requirement:
      in: customers/processing_addendum
      under: events
      caption: Written Report
      say:
        - >-
          When it closes its investigation of a Data Event, Processor shall send a written report by courier to Customer's privacy
          office at {address}. A copy sent anywhere else does not discharge this duty.
        - >-
          The closing report on a Data Event must be delivered on paper to {address}, which is the only address that Customer
          accepts for the purpose.
        - >-
          Customer appoints {address} as the place for Processor's written report of the cause and extent of a Data Event. Delivery
          to a billing or branch office is ineffective.
    evidence:
      in: incidents/report_delivery_log
      table:
        title: Written reports on single-tenant data events
        rows: 9 to 13
        columns:
          Shipment | Courier reference | Package no.: "{serial: PK}"
          Report under | Addendum | Customer terms: "{subject}"
          Delivered to | Address on label | Ship-to address: "{used}"
          Pages | Page count | Report length: "{number: 4 to 19}"
          Proof | Proof of delivery | Receipt: "{pick: Signature | Mailroom stamp | Front desk scan}"
    consequence: "The report has not been delivered as the addendum requires, and {party}'s privacy office may never have seen it."
    action: "send the written report again to the address that {party} appointed"

  - id: subprocessor-notice
    label: advance notice of new subprocessor
    check: advance_notice
    subject: customer_addendum
    severity: [medium, high]
    owners: [contracts_manager, vendor_lead]
    required: last date on which notice of the new subprocessor could be given
    observed: date it was given
    facts:
      period: 10 to 35 days or business days
    labels: {period: notice required of a new subprocessor, trigger: date the subprocessor first received customer data}
    requirement:
      in: customers/processing_addendum
      under: subprocessors
      caption: New Subprocessors
      say:
        - >-
          Processor shall give Customer written notice at least {period} before a new Subprocessor first receives Customer Data.
          Updating a web page is not notice.
        - >-
          No new Subprocessor may begin to handle Customer Data unless Customer was notified of it in writing {period} or more
          beforehand.
        - >-
          So that Customer has time to object, notice naming an added Subprocessor is due no later than {period} ahead of the day on
          which Customer Data first flows to it.
    evidence:
      in: customers/subprocessor_log
      table:
        title: Latest subprocessor added, by customer
        rows: 16 to 22
        columns:
          Change | Change no. | Migration ticket: "{serial: CHG}"
          Addendum | Customer addendum | Governing terms: "{subject}"
          Subprocessor | New subprocessor | Firm added: "{subprocessor}"
          Notice given | Customer notified | Written notice date: "{event}"
          First received customer data | Data flow began | Processing started: "{trigger}"
          Region | Processing region | Location: "{pick: US East | US Central | US West}"
    consequence: "{party} lost part of its time to object, so its data reached the subprocessor without the authority that the addendum requires."
    action: "obtain {party}'s written approval of the subprocessor or move its data back"

  - id: vendor-insurance
    label: vendor's cyber insurance
    check: floor
    subject: vendor_agreement
    severity: [medium, high]
    owners: [vendor_lead, risk_lead]
    required: least unimpaired cyber aggregate that the agreement allows
    observed: unimpaired cyber aggregate that the vendor's broker reported
    facts:
      limit: $2,000,000 to $8,000,000
    requirement:
      in: vendors/vendor_agreement
      under: assurance
      caption: Cyber Insurance
      say:
        - >-
          Vendor shall carry cyber and privacy liability insurance with an aggregate limit of at least {limit} remaining after all
          claims paid or reserved.
        - >-
          The unimpaired aggregate of Vendor's cyber liability policy may at no time be less than {limit}. General liability
          coverage does not count toward it.
        - >-
          If claims erode its cyber liability policy, Vendor shall buy enough further coverage to keep no less than {limit} of
          aggregate limit available.
    evidence:
      in: vendors/certificate_tracker
      table:
        title: Vendor insurance as reported by brokers
        rows: 16 to 22
        columns:
          Certificate | Tracker no. | Broker letter: "{serial: COI}"
          Agreement | Required by | Vendor contract: "{subject}"
          Insurer | Carrier | Written by: "{insurer}"
          Cyber aggregate unimpaired | Cyber limit remaining after claims | Available cyber aggregate: "{amount}"
          General liability limit | General liability | CGL each occurrence: "{money: $1,000,000 to $2,000,000 by $1,000,000}"
    consequence: "{party} is underinsured against its contract, which weakens its indemnity and the company's account of how it oversees vendors."
    action: "require {party} to restore its cyber limit and send new proof"

  - id: certified-entity
    label: entity named on security certificate
    check: name_of_record
    subject: vendor_agreement
    severity: [medium, high]
    owners: [vendor_lead, ciso]
    required: entity that the agreement requires to be certified
    observed: entity named on the certificate supplied
    requirement:
      in: vendors/vendor_agreement
      under: assurance
      caption: Certification
      say:
        - >-
          The systems that hold Company Data are operated by {name} for Vendor. Vendor shall see that this entity holds an ISO/IEC
          27001 certificate in its own name, and an affiliate's certificate will not do.
        - >-
          Vendor shall furnish a current ISO/IEC 27001 certificate issued to {name} as the operator of the Services. A certificate
          issued to any other member of Vendor's group is not acceptable.
        - >-
          The Company relies on the ISO/IEC 27001 certification of {name} and of no other entity. Vendor shall see that each
          certificate it supplies bears that exact name.
    evidence:
      in: vendors/vendor_review
      say:
        - >-
          The ISO/IEC 27001 certificate supplied under the {subject} was issued to {used} and is shown as active by the
          certification body.
        - >-
          For the {subject}, we downloaded the certificate from the vendor's trust portal. It names {used} as the certified
          organization.
        - Our file on the {subject} holds a certificate in the name of {used} together with its statement of applicability.
    consequence: "The certificate covers a different company, so there is no independent assurance over the systems on which {party} keeps the data."
    action: "obtain from {party} a certificate for the entity that operates the service"

  - id: vendor-purge
    label: vendor's deletion on instruction
    check: deadline
    subject: vendor_agreement
    severity: [medium, high]
    owners: [vendor_lead, rights_lead]
    required: last permitted date for the vendor to complete the deletion
    observed: date the vendor completed it
    facts:
      period: 10 to 40 days or business days
    labels: {period: time allowed for the deletion, trigger: date the vendor received the instruction}
    requirement:
      in: vendors/vendor_agreement
      under: data
      caption: Deletion on Instruction
      say:
        - >-
          Vendor shall finish erasing the Company Data named in a deletion instruction, replicas included, within {period} after it
          receives the instruction.
        - >-
          When the Company instructs Vendor to delete Company Data, every copy must be gone no later than {period} following
          Vendor's receipt of that instruction.
        - Vendor has {period} from receiving a deletion instruction to complete it. Flagging a record as inactive is not deletion.
    evidence:
      in: vendors/purge_thread
      say:
        - Under the {subject}, the vendor received our deletion instruction on {trigger} and completed the erasure on {event}.
        - >-
          The destruction certificate for the {subject} gives {event} as the day the last copy was erased. Our instruction had
          reached the vendor on {trigger}.
        - On the {subject}, the vendor's portal logged receipt of the instruction on {trigger}. Its purge job finished on {event}.
    consequence: "{party} kept personal information past the agreed time, and the regulator will hold the company answerable for its vendor."
    action: "send {party} a notice of breach and require a corrective plan"

  - id: sharing-before-agreement
    label: data shared before agreement
    check: order_of_events
    subject: data_feed
    severity: [high, critical]
    owners: [marketing_lead, privacy_officer]
    required: earliest permitted date for sending consumer data, being the day the sharing agreement was fully signed
    observed: date consumer data was first sent
    requirement:
      in: data_sharing/sharing_agreement
      caption: Start of Sharing
      say:
        - The parties completed signing this Agreement on {approved}. No Shared Data may be sent before that day, even as a test.
        - >-
          The Company may first disclose Shared Data on {approved}, the day of the last signature. This Agreement does not reach
          back to any earlier transfer.
        - Recipient's right to receive Shared Data arises on {approved}, when both parties have signed, and not before.
    evidence:
      in: data_sharing/transfer_log
      table:
        title: First production transfer on each outbound feed
        rows: 13 to 18
        columns:
          Job | Connector ID | Pipeline: "{serial: FD}"
          Feed | Outbound feed | Destination feed: "{subject}"
          Consumer data first sent | First transfer | First delivery of consumer records: "{event}"
          Records in first file | Initial rows | Opening volume: "{number: 40,000 to 380,000}"
          Transport | Method | Channel: "{pick: SFTP | Server API | Clean room | Storage share}"
    consequence: "Consumer data reached {party} with no contract limiting its use, contrary to the program that the order requires. A later writing can protect those records from now on, but does not undo the disclosure."
    action: "have {party} bring the early transfers under the agreement in writing, and preserve the record of them for the inquiry"
