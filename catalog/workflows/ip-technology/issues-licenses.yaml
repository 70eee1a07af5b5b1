# Patent licenses in and out, and the money that moves under them.
issues:
  - id: change-of-control-notice
    label: change-of-control notice to licensor
    check: deadline
    subject: inbound_license
    severity: [high, critical]
    owners: [gc, licensing_lead]
    required: last permitted date for the licensor to receive notice of the term sheet
    observed: date the licensor received it
    facts:
      period: 10 to 45 days or business days
      trigger: term_sheet
    labels: {period: time allowed for the notice, trigger: date the term sheet was signed}
    requirement:
      in: licenses_in/patent_license
      under: control
      caption: Notice of Control Transaction
      say:
        - >-
          Licensor must receive written notice within {period} after Licensee signs a term sheet for a Control Transaction,
          binding or not. If it does not, Licensor may make the license nonexclusive.
        - >-
          When Licensee signs a term sheet for a Control Transaction, it has {period} to put written notice of that fact in
          Licensor's hands. Timely notice is a condition of continued exclusivity.
        - >-
          Licensee keeps its exclusive rights through a Control Transaction only if notice reaches Licensor no later than {period}
          after the term sheet for it is signed.
    evidence:
      in: financing/licensor_notice_thread
      say:
        - >-
          Under the {subject}, the licensing office signed for our letter on {event}. The letter reports the term sheet that we
          signed on {trigger}.
        - >-
          We signed the term sheet on {trigger}, and notice of it under the {subject} was delivered to {contact} on {event}.
        - >-
          The licensor under the {subject} received our notice on {event}. It concerns the term sheet signed on {trigger}.
    consequence: "The late notice puts at risk the exclusivity that {party} granted, on which the investor's valuation rests."
    action: "obtain {party}'s written confirmation that the license will remain exclusive after the financing"

  - id: minimum-royalty
    label: minimum annual royalty
    check: floor
    subject: inbound_license
    severity: [medium, high]
    owners: [royalty_accountant, cfo]
    required: minimum royalty for a calendar year
    observed: total of last calendar year's Settled and Credited royalty payments
    facts:
      limit: $80,000 to $360,000
    requirement:
      in: licenses_in/patent_license
      under: money
      caption: Minimum Annual Royalty
      say:
        - >-
          The royalties that Licensee pays in each calendar year, in cash or by agreed credit, must total at least {limit}. A
          payment that is voided or returned does not count.
        - >-
          Whatever its sales, Licensee shall see that no less than {limit} in royalties is settled or credited to Licensor from
          January through December of every year.
        - >-
          Licensor may terminate this Agreement if royalties settled in cash or credited during a calendar year come to less than
          {limit}. Licensee may pay advances within the year to reach that sum.
    evidence:
      in: royalties/royalty_payments
      table:
        title: "Royalty payments to research institutions, calendar year {last_year}"
        rows: 44 to 56
        counts: [Settled, Credited]
        ignores: [Voided, Returned]
        columns:
          Remittance | Payment no. | Voucher: "{serial: RY}"
          Date | Payment date | Entered: "{day}"
          License | Paid under | Agreement: "{subject}"
          Kind | Royalty type | Nature: "{pick: Earned royalty | Earned royalty | Advance on royalties}"
          Status | Payment status | Result: "{status}"
          Amount | Royalty amount | Sum remitted: "{amount}"
    consequence: "The shortfall is a default for which {party} may terminate the license, subject to any right that the license gives to notice and a chance to cure."
    action: "pay {party} the shortfall and obtain its acknowledgment that the default is cured"

  - id: sublicense-income
    label: share of sublicense income
    check: rate
    apply: share
    bound: at least
    subject: inbound_license
    severity: [medium, high]
    owners: [licensing_lead, royalty_accountant]
    required: least that the licensor had to be paid out of the sublicense fee that the company received
    observed: amount remitted to the licensor on that fee
    facts:
      share: 12% to 35% by 1%
      price: $150,000 to $900,000 by $2,500
    labels: {price: sublicensee's signing fee, share: licensor's share of the fee}
    requirement:
      in: licenses_in/patent_license
      under: money
      caption: Sublicense Income
      say:
        - >-
          Licensee shall pay Licensor at least {share} of every fee that it receives under a sublicense, on signing or later, without deduction
          for its
          costs.
        - >-
          Licensor's share of any signing, milestone or other fee paid by a sublicensee must be no less than {share} of the gross
          amount that
          Licensee receives.
        - >-
          Each time Licensee collects a fee from a sublicensee, it shall pass on to Licensor a minimum of {share} of that fee.
          No royalty or credit may be set against that share.
    evidence:
      in: licenses_in/sublicense_memo
      say:
        - >-
          Our sublicensee under the {subject} paid a signing fee of {price}, and we remitted {amount} of it to the licensor.
        - >-
          We sent the licensor {amount} as its share of a milestone fee collected under the {subject}. The fee itself was {price}.
        - >-
          One sublicense fee came in under the {subject}, in the gross sum of {price}. The wire that passed on the licensor's
          portion was for {amount}.
    consequence: "{party} was paid less than its contractual share, which is a payment default under the license."
    action: "send {party} a corrected sublicense statement and pay the shortfall with any interest"

  - id: royalty-report
    label: annual royalty report
    check: deadline
    subject: inbound_license
    severity: [low, medium]
    owners: [royalty_accountant, controller]
    required: last permitted date for the licensor to receive the annual report
    observed: date the licensor received it
    facts:
      period: 20 to 60 days or business days
    labels: {period: time allowed for the royalty report, trigger: last day of the reporting year}
    requirement:
      in: licenses_in/patent_license
      under: reports
      caption: Annual Royalty Report
      say:
        - >-
          Within {period} after the last day of each Reporting Year, Licensor must have received a report of Net Sales and
          royalties for that year, even if there were none.
        - >-
          Licensee's royalty report for a Reporting Year is due at Licensor's office no later than {period} after that year ends.
          It must show sales by product and country.
        - >-
          Licensee has {period} from the close of a Reporting Year to deliver a royalty report certified by a financial officer. A
          report is delivered when Licensor receives it.
    evidence:
      in: royalties/report_thread
      say:
        - >-
          The reporting year under the {subject} ended on {trigger}, and the licensor received our royalty report on {event}.
        - >-
          For the {subject}, the licensor's portal logged the annual report as received on {event}. It covers the reporting year
          whose last day was {trigger}.
        - >-
          Our report for the reporting year that closed on {trigger} under the {subject} was hand delivered to the licensor on
          {event}.
    consequence: "The late report is a breach that {party} could cite when it is asked to confirm that the license is in good standing."
    action: "have {party} confirm in writing that it accepts the late report"

  - id: reported-net-sales
    label: net sales reported to licensor
    check: reconciliation
    bound: at most
    subject: royalty_report
    severity: [medium, high]
    owners: [controller, royalty_accountant]
    required: net sales reported for last calendar year, which the ledger must not exceed
    observed: total of Billed and Collected sales in the ledger
    facts:
      stated: $600,000 to $2,600,000
    requirement:
      in: royalties/net_sales_certificate
      say:
        - >-
          The {subject} states net sales of {stated}. The Company warranted in it that billed and collected invoices for the
          licensed products come to no more than that.
        - >-
          In the {subject}, the Company computed its royalty on {stated} of net sales, and certified that the year's invoices,
          other than those refunded or canceled, did not exceed that figure.
        - >-
          Net sales for the year were given as {stated} in the {subject}, with a certification that actual sales were no higher,
          counting each invoice whether it had been collected or only billed.
    evidence:
      in: royalties/licensed_sales_ledger
      table:
        title: "Sales bearing royalties under nonexclusive licenses, calendar year {last_year}"
        rows: 44 to 56
        counts: [Billed, Collected]
        ignores: [Refunded, Canceled]
        columns:
          Invoice | Sales invoice | Billing no.: "{serial: INV}"
          Invoiced | Invoice date | Date of sale: "{day}"
          Report | Reportable in | Belongs to: "{subject}"
          Licensed product | Product sold | Line: "{product}"
          Status | Invoice status | Disposition: "{status}"
          Net sales | Net invoice value | Royalty base: "{amount}"
    consequence: "The books show more sales than were reported to {party}, so the certification was untrue and the royalty was underpaid."
    action: "give {party} a restated report and pay the royalty on the unreported sales"

  - id: running-royalty
    label: running royalty from licensee
    check: rate
    bound: at least
    subject: outbound_license
    severity: [medium, high]
    owners: [royalty_accountant, licensing_lead]
    required: least royalty payable on the latest reported quarter's units after the anniversaries that have passed
    observed: royalty that the licensee paid for that quarter
    facts:
      price: $3.00 to $14.00 by $0.05
      share: 2% to 6% by 0.5%
      steps: 2 to 4
      quantity: 4,000 to 38,000
    labels: {price: first royalty on a unit, share: yearly increase in the royalty, steps: anniversaries of launch passed, quantity: units sold}
    requirement:
      in: licenses_out/technology_license
      under: money
      caption: Running Royalty
      say:
        - >-
          Licensee shall pay at least the current royalty on each Unit. That royalty was {price} at Launch, and on every
          anniversary of Launch it increases by {share} of the rate then in effect, rounded to the cent.
        - >-
          Licensee shall pay for every Unit no less than a rate that starts from {price} in the year following Launch and
          compounds by
          {share} on each anniversary of Launch, with rounding to the cent each time.
        - >-
          Each anniversary of Launch adds {share} to the previous year's royalty per Unit, to the nearest cent. The rate before
          the first anniversary is {price} a Unit. A quarter's payment must at least cover its Units at the current rate.
    evidence:
      in: royalties/royalty_receipts
      table:
        title: Running royalties received for the latest quarter
        rows: 10 to 14
        columns:
          Receipt | Cash receipt | Deposit no.: "{serial: CR}"
          License | Received under | Licensee's agreement: "{subject}"
          Anniversaries of launch passed | Full years since launch | Launch anniversaries to date: "{steps}"
          Units | Units reported | Royalty-bearing units: "{quantity}"
          Royalty paid | Royalty received | Payment for the quarter: "{amount}"
          Method | Received by | Channel: "{pick: Wire | ACH | Lockbox}"
    consequence: "{party} is paying less than the contract rate, so royalties that the company has earned are going uncollected."
    action: "agree on the current rate with {party} and invoice the shortfall"

  - id: most-favored-licensee
    label: most favored licensee fee
    check: rate
    apply: discount
    bound: at most
    subject: outbound_license
    severity: [medium, high]
    owners: [licensing_lead, cfo]
    required: highest annual access fee that the most favored licensee clause allows
    observed: annual access fee charged
    facts:
      share: 3% to 15% by 1%
      price: $120,000 to $480,000 by $500
    labels: {price: lowest fee of a comparable licensee, share: discount owed on that fee}
    requirement:
      in: licenses_out/technology_license
      under: money
      caption: Most Favored Licensee
      say:
        - >-
          Licensee's Access Fee for a year must be at least {share} below the lowest access fee that Licensor charges a Comparable
          Licensee for that year.
        - >-
          Licensor shall not charge an Access Fee higher than the lowest one paid by any Comparable Licensee for the same year,
          reduced by {share}.
        - >-
          As an early adopter, Licensee is entitled to a discount of no less than {share} from the best annual access fee that
          Licensor gives to a Comparable Licensee.
    evidence:
      in: licenses_out/pricing_certificate
      say:
        - >-
          This year's access fee under the {subject} is {amount}. The lowest that the Company charges a licensee comparable to
          that one is {price}.
        - >-
          Among the licensees that are comparable for purposes of the {subject}, the best access fee this year is {price}. The
          Company billed {amount} under that license.
        - >-
          The Company invoiced an annual access fee of {amount} under the {subject}, for a year in which the lowest fee of any
          comparable licensee is {price}.
    consequence: "{party} has been charged more than its most favored terms allow, and can claim a refund and a lower fee."
    action: "credit the overcharge to {party} and reset its access fee"

  - id: audit-window
    label: notice of royalty audit
    check: deadline
    subject: outbound_license
    severity: [low, medium]
    owners: [controller, licensing_lead]
    required: last date on which the licensee could receive notice of the audit
    observed: date the licensee received it
    facts:
      period: 6 to 18 months
    labels: {period: time allowed for the audit notice, trigger: date the royalty statement was received}
    requirement:
      in: licenses_out/technology_license
      under: records
      caption: Time to Audit
      say:
        - >-
          Licensor may audit a royalty statement only if Licensee receives notice of the audit within {period} after Licensor
          received that statement. Otherwise the statement is final.
        - >-
          Each royalty statement becomes conclusive unless, no later than {period} after it reaches Licensor, written notice of an
          audit reaches Licensee.
        - >-
          From the day it receives a royalty statement, Licensor has {period} in which to deliver an audit notice to Licensee. The
          right to examine that statement then lapses.
    evidence:
      in: royalties/royalty_audit_memo
      say:
        - >-
          The statement that we chose to audit under the {subject} reached us on {trigger}. The licensee received our audit notice
          on {event}.
        - >-
          Our notice of audit under the {subject} was delivered on {event}. It concerns one statement, which we received on
          {trigger}.
        - >-
          On {event} the licensee signed for the audit letter under the {subject}. The statement in question had arrived here on
          {trigger}.
    consequence: "The statement became final before the notice arrived, so {party} may refuse the audit and keep any underpayment."
    action: "seek {party}'s agreement to open the statement, and stop the auditor's work until then"

  - id: exclusive-field
    label: license granted in exclusive field
    check: order_of_events
    subject: exclusive_license
    severity: [high, critical]
    owners: [licensing_lead, gc]
    required: earliest permitted date for licensing the field to another
    observed: date it granted a second license in that field
    requirement:
      in: licenses_out/exclusivity_memo
      say:
        - >-
          The licensee's release of exclusivity under the {subject} took effect on {approved}. The Company could license that
          field to others from that day, and not before.
        - >-
          The {subject} became nonexclusive at the start of {approved}, which is therefore the earliest date for any other grant
          in its field.
        - >-
          Under the conversion letter for the {subject}, no one else may be granted rights in the field before {approved}.
    evidence:
      in: licenses_out/new_license_thread
      say:
        - >-
          We granted a second license in the field of the {subject} on {event}, effective on signature.
        - >-
          The newcomer in the field covered by the {subject} signed with us on {event} and had its rights from that day.
        - >-
          On {event} we countersigned, and so granted, a nonexclusive license for the same field as the {subject}.
    consequence: "The second grant was made while {party} still held the field exclusively. It breached that license, and the newcomer's rights are open to challenge."
    action: "obtain {party}'s release for the early grant and have the second license reconfirmed"
