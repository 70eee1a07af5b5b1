# Agents, consultants, intermediaries and resellers: those through whom money could reach an official.
issues:
  - id: agent-commission
    label: commission against contract maximum
    check: rate
    apply: share
    bound: at most
    subject: agency
    severity: [high, critical]
    owners: [accountant, audit_lead]
    required: highest commission that the agreement allows on the net sales in the latest settlement
    observed: commission paid in that settlement
    facts:
      share: 3% to 9% by 0.25%
      price: $400,000 to $2,400,000
    labels: {price: net sales, share: highest commission rate}
    requirement:
      in: agents/agency_agreement
      under: pay
      caption: Commission
      say:
        - >-
          The Company shall pay Agent a commission, set order by order, that may not exceed {share} of the Net Sales in any
          settlement. No bonus, success fee or other compensation is payable.
        - >-
          Agent's whole compensation in a settlement is capped at {share} of the Net Sales included in it. The Company may pay
          less where it has cut its price or shared the work of winning an order.
        - >-
          Commission is payable at up to {share} of Net Sales, according to Agent's part in each sale. No employee of the Company
          may agree to a higher rate.
    evidence:
      in: agents/commission_statement
      table:
        title: Latest commission settlement under each agreement
        rows: 14 to 20
        columns:
          Settlement | Statement no. | Voucher: "{serial: CS}"
          Agreement | Agency contract | Earned under: "{subject}"
          Main product | Product line | Chiefly for: "{product}"
          Invoices | Invoices covered | Customer invoices: "{number: 2 to 14}"
          Net Sales | Net Sales collected | Net Sales in settlement: "{price}"
          Commission paid | Paid to agent | Commission disbursed: "{amount}"
    consequence: "{party} was paid more than its agreement allows, and an unexplained excess in a commission can fund a payment to an official."
    action: "recommend that the committee suspend commissions to {party} and, at counsel's direction, trace where the excess went"

  - id: agent-payee
    label: payee of agent's commission
    check: name_of_record
    subject: agency
    severity: [high, critical]
    owners: [accountant, compliance_lead]
    required: payee that the agreement designates
    observed: payee named on the latest commission check
    requirement:
      in: agents/agency_agreement
      under: pay
      caption: Designated Payee
      say:
        - >-
          Commission checks shall be drawn only to {name} as Agent's disclosed billing affiliate. The Company will not pay any
          other person, even at Agent's request.
        - >-
          Agent collects its commissions through {name} and warrants that the two have the same owners. Every check must name that
          entity exactly.
        - >-
          The one permitted payee under this Agreement is {name}. No payment may be made to Agent in any other name, or to a
          nominee or an individual.
    evidence:
      in: interviews/payables_interview
      say:
        - >-
          Shown the image of the latest commission check under the {subject}, the witness read the payee as {used} and recognized
          the check stock.
        - >-
          The most recent commission check for the {subject} was drawn to {used} according to the paid item, which the witness
          identified.
        - >-
          As to the {subject}, the witness confirmed from the bank's copy that {used} is the payee on the last commission check
          issued.
    consequence: "Commission meant for {party} went to an entity that the agreement does not designate and whose owners are unverified, a classic sign of diversion."
    action: "recommend that the committee block the payee used for {party} and, at counsel's direction, establish who owns it"

  - id: agent-remittance
    label: remittance address for agent
    check: notice_address
    subject: agency
    severity: [medium, high]
    owners: [accountant, audit_lead]
    required: remittance address that the agreement sets
    observed: address to which the latest commission check was sent
    requirement:
      in: agents/agency_agreement
      under: pay
      caption: Remittance Address
      say:
        - >-
          The Company shall send every commission check to Agent's billing office at {address} and shall not hand one to a
          courier, employee or officer of Agent anywhere else.
        - >-
          Agent's only address for remittances is {address}. An office in the Territory, or a different address on an invoice or
          in an email, is to be disregarded.
        - >-
          Checks for commission must be delivered to {address}, which Agent represents to be the central office where its books
          are kept.
    evidence:
      in: procurement/check_mailing_log
      table:
        title: Latest commission check sent under each agency agreement
        rows: 14 to 20
        columns:
          Envelope | Mailroom no. | Dispatch no.: "{serial: MR}"
          Check issued under | Agency agreement | Commission for: "{subject}"
          Sent to | Remitted to | Address on envelope: "{used}"
          Carrier | Sent by | Service: "{pick: Priority courier | Overnight courier | Two-day courier}"
          Shipping | Mailing cost | Charge: "{money: $19.00 to $48.00}"
    consequence: "The check for {party} went to an address that the agreement does not allow, so someone else may have taken delivery of it."
    action: "find out who changed {party}'s remittance address and who received the check"

  - id: agent-term
    label: term of agent's appointment
    check: term_in_force
    subject: agency
    severity: [medium, high]
    owners: [compliance_lead, audit_lead]
    required: last day of the agent's appointment
    observed: date the agent last submitted an order
    facts:
      period: 18 to 36 months
    labels: {period: term of the agent's appointment, start: first day of the appointment}
    requirement:
      in: agents/agency_agreement
      under: appointment
      caption: Term of Appointment
      say:
        - >-
          Agent's appointment begins on {start} and lasts {period}. It does not renew by conduct, and Agent may submit no order
          after it ends.
        - >-
          Agent may solicit and submit orders only during a term of {period} that has {start} as its first day.
        - >-
          The appointment runs for {period} starting on {start}. Afterward Agent has no authority to bring in orders, even on a
          tender that it began to pursue earlier.
    evidence:
      in: interviews/sales_interview
      say:
        - >-
          The last order under the {subject} was submitted by the agent on {event}. The witness identified the cover message and
          recalled the customer.
        - >-
          Asked about the {subject}, the witness checked the order system and said that the agent most recently submitted an order
          on {event}.
        - >-
          The witness agreed that an order form sent in by the agent on {event} is the latest under the {subject}, and said that a
          regional manager handled it.
    consequence: "{party} was selling for the company after its appointment had expired, with no current contract to govern its conduct. The company can still answer for what an agent does with its apparent authority or knowing acceptance."
    action: "have the company, on counsel's advice, tell {party} to stop acting for it and hold any commission on the late order"

  - id: consultant-fees
    label: consultant's fees against hourly rate
    check: rate
    bound: at most
    subject: consultancy
    severity: [medium, high]
    owners: [accountant, audit_lead]
    required: highest fee that the agreement allows for the hours on the sampled invoice
    observed: fee paid on that invoice
    facts:
      price: $190 to $480 by $5
      quantity: 45 to 240
    labels: {price: highest hourly rate, quantity: hours on the time sheets}
    requirement:
      in: consultants/consulting_agreement
      under: fees
      caption: Hourly Fee
      say:
        - >-
          The Company shall pay no more than {price} for each hour of Services, whoever performs them. There is no retainer,
          minimum or premium.
        - >-
          Consultant's fee on an invoice may not exceed the hours recorded on its time sheets multiplied by {price} an hour.
          Junior staff may be billed at less.
        - >-
          Time is billed at Consultant's usual rates, up to a maximum of {price} per hour, without rounding up or surcharge.
    evidence:
      in: consultants/invoice_memo
      say:
        - >-
          The sampled invoice under the {subject} is supported by time sheets for {quantity} hours. The Company paid {amount} in
          fees on it.
        - >-
          Under the {subject}, fees of {amount} were paid on the invoice that I drew, which records {quantity} hours of meetings
          and research.
        - >-
          For the {subject}, the time entries on the sampled invoice add up to {quantity} hours, and the bank record shows a fee
          payment of {amount}.
    consequence: "{party} was paid more than its recorded hours can support, so the books may not fairly describe what the excess was for."
    action: "obtain, through counsel, {party}'s billing records and a written explanation of the fee"

  - id: consultant-expenses
    label: consultant's annual expense limit
    check: ceiling
    subject: consultancy
    severity: [medium, high]
    owners: [accountant, audit_lead]
    required: limit on expenses for a calendar year
    observed: total of last calendar year's claims marked Reimbursed or Paid direct
    facts:
      limit: $12,000 to $48,000
    requirement:
      in: consultants/consulting_agreement
      under: fees
      caption: Expense Limit
      say:
        - >-
          The Company will bear no more than {limit} of Consultant's expenses in a calendar year, whether it reimburses Consultant
          or pays the provider directly.
        - >-
          Expenses reimbursed to Consultant, together with those paid directly on its behalf, may not exceed {limit} from January
          through December.
        - >-
          Consultant's expense allowance is {limit} for each calendar year. Direct payments and reimbursements both count against
          it, and rejected or withdrawn claims do not.
    evidence:
      in: consultants/consultant_ledger
      table:
        title: "Consultants' expense claims, calendar year {last_year}"
        rows: 38 to 50
        counts: [Reimbursed, Paid direct]
        ignores: [Rejected, Withdrawn]
        columns:
          Claim | Claim no. | Expense ID: "{serial: CX}"
          Processed | Date processed | Posting date: "{day}"
          Agreement | Claimed under | Consulting contract: "{subject}"
          Described as | Stated purpose | Narrative: "{consultant_cost}"
          Status | Disposition | Claim status: "{status}"
          Amount | Sum claimed | Claim value: "{amount}"
    consequence: "{party} drew more in expenses than its agreement allows, and loosely described expenses are a common cover for benefits to officials."
    action: "obtain, through counsel, the receipts behind {party}'s expenses before any demand is made for the excess"

  - id: diligence-before-work
    label: due diligence before engagement
    check: order_of_events
    subject: intermediary_engagement
    severity: [high, critical]
    owners: [compliance_lead, diligence_lead]
    required: earliest permitted date for a work order, being the day due diligence was cleared
    observed: date the first work order was issued
    requirement:
      in: diligence/clearance_certificate
      say:
        - >-
          Due diligence for the {subject} was cleared on {approved}, and no work order could properly be issued before that day.
        - >-
          The Compliance Office signed its clearance of the {subject} on {approved}. Authority to order work dates from then.
        - >-
          Work under the {subject} could be ordered on or after {approved}, when the ownership and reference checks were closed
          and clearance was given.
    evidence:
      in: diligence/work_order_thread
      say:
        - >-
          We issued the first work order for the {subject} on {event}.
        - >-
          The {subject} began with a work order that went out on {event}, at the request of a regional office.
        - >-
          On {event} one of my buyers released the opening work order under the {subject}. There is none earlier.
    consequence: "{party} was put to work before officials on the company's behalf while its owners and reputation were still unchecked."
    action: "identify who ordered work from {party} before clearance and examine what it did in that time"

  - id: dealer-certifications
    label: dealers' anti-corruption certifications
    check: coverage
    among: dealer
    subject: dealer_network
    severity: [medium, high]
    owners: [diligence_lead, channel_lead]
    required: number of dealers that must certify for the network
    observed: number of those dealers that certified for it
    labels: {roster: dealers that must certify, covered: dealers that signed a form}
    requirement:
      in: diligence/network_memo
      say:
        - >-
          In the {subject}, this year's certification is required from {roster}.
        - >-
          The dealers that sell to public bodies through the {subject} are {roster}. Each must sign a certification for that
          network.
        - >-
          To be complete, the file for the {subject} needs a signed certification from every one of {roster}.
    evidence:
      in: diligence/certification_thread
      say:
        - >-
          For the {subject}, we hold signed certifications from {covered}.
        - >-
          The certifications returned for the {subject} are those of {covered}.
        - >-
          Forms signed by {covered} are filed under the {subject}.
    consequence: "A dealer under {party} is selling to public bodies without having certified that it makes no improper payments. The company has no contract with the dealer, and can act only through {party}."
    action: "require {party} to stop sales through its uncertified dealers until they sign"

  - id: reseller-discount
    label: reseller discount limit
    check: ratio
    bound: at most
    subject: reseller_order
    severity: [medium, high]
    owners: [cfo, audit_lead]
    required: highest permitted discount as a percentage of list value
    observed: discount given as a percentage of list value
    facts:
      limit: 14% to 34% by 1%
      denominator: $180,000 to $1,400,000
    labels: {numerator: discount given, denominator: list value of the order}
    requirement:
      in: procurement/authority_policy
      under: selling
      caption: Reseller Discounts
      say:
        - >-
          The discount on an order from a reseller may not exceed {limit} of the order's list value, however strong the
          competition is said to be.
        - >-
          No one has authority to allow a reseller more than {limit} off list value on any one order.
        - >-
          For each reseller order, the total discount divided by the list value must be {limit} or less.
    evidence:
      in: sales/discount_report
      table:
        title: Largest public sector order of each reseller
        rows: 16 to 22
        columns:
          Sales order | Order no. | Booking: "{serial: SO}"
          Order | Order name | Booked as: "{subject}"
          Product | Offering | Line of business: "{product}"
          List value | Value at list | Total at list price: "{denominator}"
          Discount given | Total discount | Taken off list: "{numerator}"
          Reason entered | Justification | Reason code: "{discount_reason}"
    consequence: "The excess discount left {party} with margin that the company cannot see, and that could have been passed to the customer's officials."
    action: "obtain, through counsel, {party}'s invoice to the end customer so that the extra margin can be traced"
