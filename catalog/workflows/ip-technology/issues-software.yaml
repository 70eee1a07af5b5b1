# Software that the company uses, and the service that it sells.
issues:
  - id: seats-deployed
    label: seats deployed against license
    check: ceiling
    subject: software_license
    severity: [medium, high]
    owners: [it_lead, controller]
    required: number of seats licensed
    observed: total of Active and Dormant seats in the inventory
    facts:
      limit: 90 to 320
    requirement:
      in: software/enterprise_license
      under: grant
      caption: Licensed Seats
      say:
        - >-
          Customer may deploy the Software to no more than {limit} seats in all. A dormant seat counts until it is removed; one
          that has only been requested does not.
        - >-
          The license covers {limit} seats. Every seat that is installed counts against that number, whether it is active or
          dormant.
        - >-
          Active and dormant seats together, across all of Customer's teams and sites, may not exceed {limit} at any time.
    evidence:
      in: software/seat_inventory
      table:
        title: Seats by license pool
        rows: 46 to 58
        counts: [Active, Dormant]
        ignores: [Removed, Requested]
        columns:
          Pool | Pool ID | Deployment group: "{serial: LP}"
          License | Drawn against | Entitlement: "{subject}"
          Team | Assigned to | Department: "{software_team}"
          Installed on | Platform | Runs on: "{pick: Workstations | Laptops | Virtual desktops | Shared servers}"
          Status | Pool status | State: "{status}"
          Seats | Seat count | Number of seats: "{amount}"
    consequence: "The extra seats are unlicensed copies, for which {party} may claim list prices or damages for infringement."
    action: "remove the excess seats or buy them from {party} with a release for past use"

  - id: license-assignment
    label: advance notice of license assignment
    check: advance_notice
    subject: software_license
    severity: [medium, high]
    owners: [it_lead, gc]
    required: last date on which the vendor could receive notice of the assignment
    observed: date the vendor received it
    facts:
      period: 10 to 45 days or business days
    labels: {period: notice required of the assignment, trigger: date the assignment took effect}
    requirement:
      in: software/enterprise_license
      under: transfer
      caption: Assignment
      say:
        - >-
          This license is personal to Customer. It may pass to a wholly owned subsidiary only if Vendor has received written
          notice at least {period} before the assignment date.
        - >-
          Customer shall not assign this Agreement, except to a subsidiary on notice that reaches Vendor {period} or more before
          the assignment takes effect. An assignee without such notice has no license.
        - >-
          An assignment within Customer's group needs no consent, on condition that written notice is delivered to Vendor no later
          than {period} ahead of its effective date.
    evidence:
      in: software/transfer_thread
      say:
        - >-
          The vendor's contracts desk received our notice for the {subject} on {event}. The assignment to the development
          subsidiary took effect on {trigger}.
        - >-
          We moved the {subject} to the subsidiary as of {trigger}, and the courier's receipt shows that the vendor had our letter
          on {event}.
        - >-
          For the {subject}, the assignment date was {trigger}. Written notice was delivered to {contact} on {event}.
    consequence: "The assignment did not meet {party}'s condition, so the development subsidiary may be running the software without a license."
    action: "obtain {party}'s written consent to the assignment, effective from its date"

  - id: uptime
    label: uptime commitment
    check: ratio
    bound: at least
    subject: subscription
    severity: [medium, high]
    owners: [cto, sales_lead]
    required: lowest availability allowed for a quarter
    observed: available minutes as a percentage of scheduled minutes in the latest reported quarter
    facts:
      limit: 98.5% to 99.8% by 0.05%
      denominator: 126,000 to 129,400
    labels: {numerator: available minutes, denominator: scheduled minutes}
    requirement:
      in: customers/subscription_agreement
      under: service
      caption: Availability
      say:
        - >-
          In each calendar quarter the Service must be available to Customer for at least {limit} of its scheduled minutes.
        - >-
          Provider commits that available minutes, divided by scheduled minutes, will be {limit} or more for every calendar
          quarter.
        - >-
          Provider is in breach, and Customer may terminate without charge, if in any calendar quarter its environment is available for less than {limit} of
          the minutes scheduled.
    evidence:
      in: engineering/availability_report
      table:
        title: Dedicated environments, latest full calendar quarter
        rows: 14 to 20
        columns:
          Environment | Tenant ID | Instance: "{serial: ENV}"
          Contract | Hosted under | Customer agreement: "{subject}"
          Region | Hosting region | Data center: "{pick: East | Central | West}"
          Scheduled minutes | Minutes scheduled | Scheduled service minutes: "{denominator}"
          Available minutes | Minutes available | Minutes in service: "{numerator}"
    consequence: "The missed commitment gives {party} a claim under its agreement, and puts at risk revenue that the investor treats as recurring."
    action: "give {party} a remediation plan and obtain its agreement not to terminate"

  - id: escrow-deposit
    label: source code escrow deposit
    check: deadline
    subject: subscription
    severity: [medium, high]
    owners: [release_lead, contracts_manager]
    required: last permitted date for the escrow agent to receive the deposit
    observed: date the escrow agent received it
    facts:
      period: 10 to 40 days or business days
    labels: {period: time allowed for the deposit, trigger: date the version went live}
    requirement:
      in: customers/subscription_agreement
      under: escrow
      caption: Deposit Updates
      say:
        - >-
          The escrow agent must receive the source code of each major version within {period} after that version goes live in
          Customer's environment.
        - >-
          Whenever Provider puts a major version into production for Customer, it has {period} to get a matching deposit into the
          escrow agent's hands.
        - >-
          A deposit is overdue unless it reaches the escrow agent no later than {period} following the day on which the major
          version went live for Customer.
    evidence:
      in: engineering/escrow_statement
      table:
        title: Latest major version, by beneficiary account
        rows: 12 to 16
        columns:
          Deposit | Deposit no. | Vault receipt: "{serial: DEP}"
          Beneficiary's contract | Held for | Escrow under: "{subject}"
          Version live for customer | Went live | In production on: "{trigger}"
          Deposit received | Received by agent | Agent's receipt date: "{event}"
          Megabytes | Size in MB | Archive size (MB): "{number: 2,100 to 2,900}"
          Check performed | Verification | Test level: "{pick: File listing | File listing | Integrity check | Full build}"
    consequence: "The late deposit was a breach of the agreement with {party}. It has since been made, so release of the source code, which requires an uncured material breach, is unlikely."
    action: "obtain {party}'s acceptance of the deposit and its waiver of the delay"

  - id: liability-cap
    label: liability cap in customer order
    check: ceiling
    subject: order_form
    severity: [medium, high]
    owners: [contracts_manager, gc]
    required: highest infringement liability cap that policy allows on the order's annual fees
    observed: infringement liability cap in the signed order
    facts:
      share: 150% to 400% by 25%
      base: $90,000 to $640,000 by $1,000
    labels: {share: highest cap as a share of a year's fees, base: annual fees}
    requirement:
      in: customers/contracting_policy
      under: risk
      caption: Cap on Infringement Liability
      say:
        - >-
          An order form must cap the Company's liability for intellectual property claims at no more than {share} of the annual
          fees under that order.
        - >-
          No one may agree to an infringement indemnity whose dollar cap exceeds {share} of one year's fees for the order
          concerned.
        - >-
          The most that the Company will put at risk for infringement claims under an order form is {share} of its annual fees. A
          lower cap is always acceptable.
    evidence:
      in: customers/order_abstracts
      table:
        title: Signed orders with a negotiated indemnity
        rows: 16 to 20
        columns:
          Abstract | Record no. | Contract ID: "{serial: ORD}"
          Order | Order form | Document: "{subject}"
          Offering | Ordered | Covers: "{product}"
          Annual fees | Fees per year | Yearly fees: "{base}"
          Infringement liability cap | Cap on IP indemnity | Limit for IP claims: "{amount}"
          Governing law | Law chosen | State law: "{pick: Delaware | New York | California | Texas | Illinois}"
    consequence: "The order exposes the company to {party} for more than its policy allows, and must be scheduled against the representation on indemnities."
    action: "list the {subject} in the disclosure schedule and seek a conforming cap at renewal"
