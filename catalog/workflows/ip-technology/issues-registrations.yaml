# Getting and keeping patents and marks. The periods are set by law, so each has one value and no rider moves it.
issues:
  - id: maintenance-fee
    label: patent maintenance fee
    check: deadline
    subject: patent
    severity: [high, critical]
    owners: [patent_admin, ip_counsel]
    required: last day of the grace period for the maintenance fee
    observed: date the fee and surcharge were submitted
    facts:
      period: 6 months
    labels: {period: grace period for the fee, trigger: date the maintenance fee fell due}
    requirement:
      in: patents/docketing_manual
      under: issued
      caption: Grace Period for Maintenance Fees
      say:
        - >-
          Under 35 U.S.C. 41(b), a maintenance fee that was not paid when due may still be submitted, with a surcharge, during a
          grace period of {period} after its due date. If it is not, the patent expires when that period ends, and can be
          reinstated only on a petition showing unintentional delay.
        - >-
          A patent expires unless a deferred maintenance fee and its surcharge are submitted to the Office no later than {period}
          after the day the fee fell due. The grace period cannot be extended, though the Office may reinstate an expired patent
          on a petition showing unintentional delay.
        - >-
          Once the due date of a maintenance fee has passed, the Company has a statutory grace period of {period} from that date
          to submit the fee with the surcharge. After that, only a petition can restore the patent.
    evidence:
      in: patents/maintenance_report
      table:
        title: Maintenance fees deferred during the portfolio review
        rows: 18 to 24
        columns:
          Instruction | Payment order | Order no.: "{serial: MF}"
          Patent | Issued patent | Patent docket: "{subject}"
          Fee due | Due date of fee | Fell due on: "{trigger}"
          Fee and surcharge submitted | Submitted with surcharge | Submitted to the Office: "{event}"
          Paid from | Funding | Method: "{pick: Deposit account | Deposit account | Electronic funds transfer}"
          Service charge | Handling fee | Agent's charge: "{money: $90 to $160 by $10}"
    consequence: "Unless the grace period ended on a weekend or federal holiday and the fee was paid on the next business day, the {subject} expired. It can then be restored only on petition, and others may gain intervening rights in the meantime."
    action: "have a registered practitioner confirm the status of the {subject} and, if the delay was unintentional, petition to have the late fee accepted"

  - id: office-action-reply
    label: reply to office action
    check: deadline
    subject: application
    severity: [medium, high]
    owners: [ip_counsel, patent_admin]
    required: last day to reply without an extension of time
    observed: date the reply was filed
    facts:
      period: 3 months
    labels: {period: time allowed for a reply, trigger: date the action was mailed}
    requirement:
      in: patents/docketing_manual
      under: pending
      caption: Replies to Office Actions
      say:
        - >-
          An office action on the merits sets a shortened statutory period of {period} from its mailing date. A reply filed later
          is untimely unless an extension of time is bought under 37 C.F.R. 1.136(a).
        - >-
          The reply to a rejection is due {period} after the date on which the Office mailed it, whenever counsel received it. Any
          later filing needs a paid extension of time.
        - >-
          Docket each action on the merits for reply within {period} after its mailing date. That is all the time that the Office
          allows without an extension fee.
    evidence:
      in: patents/reply_docket
      table:
        title: Replies to actions on the merits
        rows: 22 to 28
        columns:
          Task | Docket entry | Task no.: "{serial: OA}"
          Application | Pending case | Application docket: "{subject}"
          Principal rejection | Main ground | Rejected under: "{pick: Section 101, eligibility | Section 102, novelty | Section
          103, obviousness | Section 103, obviousness | Section 112, indefiniteness | Section 112, written description}"
          Action mailed | Mailing date of action | Mailed by the Office: "{trigger}"
          Reply filed | Filing date of reply | Response filed on: "{event}"
          Claims pending | Claim count | Claims in the case: "{number: 14 to 28}"
    consequence: "Unless a weekend or federal holiday extended the time, the reply was late, and the {subject} is abandoned without a paid extension. None can run past six months from the mailing of the action, after which only a petition showing unintentional delay can revive it."
    action: "have a registered practitioner obtain an extension in the {subject} or petition to revive it"

  - id: disclosure-grace-period
    label: filing after public disclosure
    check: deadline
    subject: invention
    severity: [high, critical]
    owners: [ip_counsel, cto]
    required: last day to file the first application after the inventors' public disclosure
    observed: date the first application was filed
    facts:
      period: 12 months
    labels: {period: grace period after a public disclosure, trigger: date the invention was first made public}
    requirement:
      in: patents/docketing_manual
      under: new
      caption: Inventors' Own Disclosures
      say:
        - >-
          Under 35 U.S.C. 102(b)(1), an inventor's own public disclosure is not prior art if the first application is filed no
          more than {period} after it. Against a later application, the disclosure is prior art.
        - >-
          If the inventors have published, demonstrated or sold an invention, the first application for it must be on file within
          {period} after the earliest such disclosure. No petition or fee extends that grace period.
        - >-
          United States law allows {period} from the day on which the inventors first make an invention public. File the first
          application by the end of that time, or their own disclosure becomes prior art.
    evidence:
      in: patents/first_filing_thread
      say:
        - >-
          The inventors first made the {subject} public in a conference talk on {trigger}. We filed our first application for it
          on {event}.
        - >-
          Our earliest filing on the {subject} has a receipt dated {event}. Nothing about it was public until the team posted a
          technical paper on {trigger}.
        - >-
          On {trigger} the inventors demonstrated the {subject} at a trade show, which was its first public showing. The first
          application went in on {event}.
    consequence: "Unless a weekend or federal holiday extended the grace period, the inventors' own disclosure is prior art against the {subject}, and claims to what it shows or makes obvious cannot validly issue. It must be cited to the Patent Office under the duty of candor."
    action: "have a registered practitioner cite the disclosure and confine the claims on the {subject} to what is patentable over it"

  - id: priority-period
    label: priority claim for international application
    check: deadline
    subject: family
    severity: [high, critical]
    owners: [ip_counsel, patent_admin]
    required: last day of the priority period
    observed: date the international application was filed
    facts:
      period: 12 months
    labels: {period: priority period, trigger: date the first application was filed}
    requirement:
      in: foreign_filings/foreign_filing_guide
      under: priority
      caption: Priority Period
      say:
        - >-
          Article 4 of the Paris Convention gives a priority period of {period} from the filing date of the first application. The
          international application must be filed within it to claim that date as of right.
        - >-
          An international application keeps the date of the family's first provisional only if it is filed no later than {period}
          after that provisional. Restoration after that is discretionary, and not every country honors it.
        - >-
          Count {period} from the day on which the first provisional application was filed. That is the end of the priority
          period, and the last day for filing under the Patent Cooperation Treaty with a valid priority claim.
    evidence:
      in: foreign_filings/international_docket
      table:
        title: International applications and their priority claims
        rows: 18 to 24
        columns:
          Entry | Docket line | Line no.: "{serial: WO}"
          Family | Patent family | Family docket: "{subject}"
          First provisional filed | Filing date of first provisional | Earliest provisional: "{trigger}"
          International application filed | International filing date | PCT filed on: "{event}"
          Searching authority | Search by | Chosen searcher: "{pick: United States | Europe | Europe | Korea}"
          Sheets | Page count | Length in pages: "{number: 34 to 118}"
    consequence: "Unless the office was closed on the last day, the {subject} has lost its priority date, and what was published in the intervening year may be prior art. Restoration must be requested within two months after the priority period ends, and not every country honors it."
    action: "have a registered practitioner request restoration of priority for the {subject}, if that is still open, and assess the intervening art"

  - id: foreign-filing-license
    label: foreign filing license
    check: order_of_events
    subject: foreign_case
    severity: [high, critical]
    owners: [ip_counsel, gc]
    required: earliest permitted date for filing abroad under the foreign filing license
    observed: date the application was first filed abroad
    requirement:
      in: foreign_filings/filing_license_memo
      say:
        - >-
          The Office granted our petition for a foreign filing license in the {subject} on {approved}. No application could
          lawfully be filed abroad before that day.
        - >-
          For the {subject}, authority to file outside the United States begins on {approved}, the grant date shown on the
          license.
        - >-
          A license under section 184 issued on {approved} for the {subject}. It permits foreign filing on or after that date and
          is not retroactive.
    evidence:
      in: foreign_filings/foreign_agent_thread
      say:
        - >-
          Our Munich associate filed the {subject} in Germany on {event}, and that was its first filing anywhere.
        - >-
          The earliest foreign filing in the {subject} was made in Japan. The official receipt is dated {event}.
        - >-
          On {event} the {subject} was filed with the United Kingdom office. Nothing had been filed abroad for it before then.
    consequence: "Filing the {subject} abroad without a license bars or invalidates a United States patent on that invention. A retroactive license can cure that if the filing was made through error and disclosed nothing subject to a secrecy order."
    action: "have a registered practitioner petition for a retroactive foreign filing license in the {subject}"

  - id: declaration-of-use
    label: trademark declaration of use
    check: deadline
    subject: mark
    severity: [medium, high]
    owners: [brand_lead, ip_counsel]
    required: last day to file the Section 8 declaration without resort to the grace period
    observed: date the declaration was filed
    facts:
      period: 72 months
    labels: {period: time allowed for the Section 8 declaration, trigger: date of registration}
    requirement:
      in: trademarks/trademark_letter
      say:
        - >-
          The {subject} was registered on {trigger}. The regular time for its Section 8 declaration ends {period} after that date.
        - >-
          For the {subject}, the statute calls for a declaration of use no later than {period} after the date of registration,
          which is {trigger}.
        - >-
          The certificate for the {subject} issued on {trigger}, and a declaration is timely without the grace period if filed on or before
          the day that is {period} later.
    evidence:
      in: trademarks/declaration_log
      table:
        title: Section 8 declarations filed
        rows: 15 to 20
        columns:
          Docket | Trademark docket | File: "{ref: TM}"
          Mark | Registered mark | Registration for: "{subject}"
          Class | International class | Goods or services: "{pick: Class 9 | Class 42 | Classes 9 and 42}"
          Specimen | Proof of use | Specimen supplied: "{pick: Ordering page | Sign-in screen | User manual | Download page}"
          Declaration filed | Filed on | Date of filing: "{event}"
    consequence: "Unless a weekend or federal holiday extended the time, the declaration missed the regular period. One filed in the six-month grace period keeps the registration of the {subject} alive only if the surcharge is paid."
    action: "have trademark counsel confirm that the registration of the {subject} stands and pay any grace period or deficiency surcharge"

  - id: subject-invention-report
    label: report of federally funded invention
    check: deadline
    subject: funded_invention
    severity: [high, critical]
    owners: [research_lead, ip_counsel]
    required: last day to disclose the invention to the funding agency
    observed: date it was disclosed to the agency
    facts:
      period: 2 months
    labels: {period: time allowed to report an invention, trigger: date of the inventors' written disclosure}
    requirement:
      in: research/award_terms
      under: inventions
      caption: Disclosure to the Agency
      say:
        - >-
          As 37 C.F.R. 401.14(c)(1) requires, the Recipient shall disclose each subject invention to the Agency within {period}
          after the inventor discloses it in writing to the Recipient's personnel responsible for patent matters.
        - >-
          A subject invention must be reported to the Agency no later than {period} after the Recipient's patent personnel receive
          the inventor's written disclosure. The Agency may take title to an invention that is reported later.
        - >-
          From the day on which an inventor gives a written disclosure to its patent personnel, the Recipient has {period} to
          disclose that subject invention to the Agency.
    evidence:
      in: research/invention_report_memo
      say:
        - >-
          The inventors gave our patent personnel their written disclosure of the {subject} on {trigger}. We reported it to the
          agency
          on {event}.
        - >-
          The agency's portal shows our report of the {subject} as submitted on {event}. The inventor's signed form had reached
          our patent personnel on {trigger}.
        - >-
          On {event} I sent the agency a full description of the {subject}, working from the written disclosure that our patent
          personnel received from the inventor on {trigger}.
    consequence: "The late report entitles the agency to demand title to the {subject}, and that right does not lapse with time."
    action: "prepare, for the company's authorized official to sign, a request that the agency extend the time and confirm the company's title to the {subject}"
