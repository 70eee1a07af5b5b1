# Storefront leases, and the vendor costs that are passed through to tenants.
issues:
  - id: cam-cap
    label: cap on controllable CAM costs
    check: rate
    bound: at most
    subject: shop_lease
    severity: [medium, high]
    owners: [property_accountant, controller]
    required: cap on the tenant's controllable costs for last calendar year
    observed: controllable costs charged to the tenant for that year
    facts:
      price: $9,000 to $26,000
      share: 3% to 6% by 0.5%
      steps: 3 to 6
    labels: {price: base year's controllable costs, share: yearly increase allowed, steps: years since the base year}
    requirement:
      in: shops/shop_lease
      under: cam
      caption: Cap on Controllable Costs
      say:
        - >-
          Tenant's Controllable Costs for the Base Year were {price}. For any later year they may not exceed that sum compounded at
          {share} once for each year since the Base Year, with each year's result rounded to the cent.
        - >-
          Landlord may not charge Controllable Costs above a yearly cap. The cap was {price} for the Base Year, and each later
          year's cap is {share} higher than the cap for the year before, to the nearest cent, whatever was actually charged.
        - >-
          A cumulative, compounding limit applies to Tenant's Controllable Costs. It grows by {share} in every calendar year after
          the Base Year, from a Base Year figure of {price}, and is rounded to the cent each year. Landlord absorbs anything above
          it.
    evidence:
      in: operating_expenses/controllable_memo
      say:
        - >-
          Under the {subject}, the year reconciled falls {steps} years after the Base Year. We charged {amount} of Controllable
          Costs for it.
        - >-
          The Controllable Costs line on the statement for the {subject} is {amount}, for a year that comes {steps} years after that
          tenant's Base Year.
        - >-
          For the {subject} we billed Controllable Costs of {amount} in all. From its Base Year to the year billed is {steps} years.
    consequence: "{party} was charged more than its cap allows and may look to the new owner for the excess, although the seller answers to the buyer for past years. Recoveries in the underwriting are overstated."
    action: "credit {party} with the amount over the cap at the seller's cost"

  - id: percentage-rent
    label: percentage rent
    check: rate
    apply: share
    bound: at least
    subject: shop_lease
    severity: [low, medium]
    owners: [property_accountant, lease_admin]
    required: least that the tenant had to pay as percentage rent on last calendar year's sales above the breakpoint
    observed: percentage rent paid for that year
    facts:
      share: 4% to 8% by 0.25%
      price: $180,000 to $900,000
    labels: {price: gross sales above the breakpoint, share: percentage rent rate}
    requirement:
      in: shops/shop_lease
      under: rent
      caption: Percentage Rent
      say:
        - >-
          In addition to Minimum Rent, Tenant shall pay not less than {share} of the amount by which its Gross Sales for a calendar
          year exceed the Breakpoint.
        - >-
          Tenant's payments of percentage rent for a calendar year must total at least {share} of that year's Gross Sales above the
          Breakpoint. Any excess is credited to the next year.
        - >-
          Once Gross Sales in a calendar year pass the Breakpoint, Landlord is entitled to {share} of every further dollar. Tenant
          may pay on estimates, but is in default if its payments for the year come to less.
    evidence:
      in: rents/percentage_rent_report
      table:
        title: "Shops whose sales passed their breakpoints, calendar year {last_year}"
        rows: 10 to 14
        columns:
          Sales report | Certification no. | Report ID: "{serial: GS}"
          Shop lease | Reported under | Lease: "{subject}"
          Gross Sales above Breakpoint | Sales over the Breakpoint | Excess over Breakpoint: "{price}"
          Percentage rent paid | Percentage rent received | Percentage rent remitted: "{amount}"
          Certified by | Attested by | Signed off by: "{pick: Owner | Finance officer | Outside accountant}"
    consequence: "{party} paid less percentage rent than its own sales report produces, and the arrears will be harder to collect after the sale."
    action: "bill {party} for the shortfall and provide for it in the closing prorations"

  - id: co-tenancy
    label: co-tenancy condition
    check: ratio
    bound: at least
    subject: shop_lease
    severity: [high, critical]
    owners: [leasing_lead, deal_lead]
    required: lowest share of the Co-Tenancy Area that must be open for business
    observed: share of that area open for business at the latest survey
    facts:
      limit: 60% to 85% by 1%
      denominator: 22,000 to 68,000
    labels: {numerator: square feet open for business, denominator: square feet in the co-tenancy area}
    requirement:
      in: shops/shop_lease
      under: trade
      caption: Co-Tenancy
      say:
        - >-
          At least {limit} of the floor area in the Co-Tenancy Area must be open for business. While less is open, Tenant may pay
          half of its Minimum Rent.
        - >-
          Tenant's promise to operate depends on its neighbors. If the space open to the public falls below {limit} of the
          Co-Tenancy Area, measured in square feet, Tenant may close and Minimum Rent abates by half.
        - >-
          Landlord shall keep businesses open in no less than {limit} of the square footage of the Co-Tenancy Area. Space that is
          leased but dark is not open, and any shortfall halves the Minimum Rent.
    evidence:
      in: shops/storefront_survey
      under: occupancy
      say:
        - >-
          The Co-Tenancy Area for the {subject} contains {denominator} square feet, of which {numerator} were open for business.
        - >-
          We found businesses open in {numerator} square feet of the {denominator} that make up the Co-Tenancy Area under the
          {subject}.
        - >-
          For the {subject}, open storefronts add up to {numerator} square feet. Its whole Co-Tenancy Area, with the dark and vacant
          bays, measures {denominator} square feet.
    consequence: "The co-tenancy condition has failed, so {party} may cut its minimum rent by half until the neighboring space reopens."
    action: "have the seller obtain {party}'s waiver of its co-tenancy remedy or agree to a price credit for the lost rent"

  - id: exclusive-use
    label: exclusive use
    check: ratio
    bound: at most
    subject: shop_lease
    severity: [medium, high]
    owners: [property_manager, gc]
    required: largest share of its sales floor that another occupant may give to the Protected Goods
    observed: share of its sales floor that the competing occupant gives to them
    facts:
      limit: 5% to 15% by 0.5%
      denominator: 4,000 to 14,000
    labels: {numerator: square feet given to the protected goods, denominator: square feet of the sales floor}
    requirement:
      in: shops/shop_lease
      under: trade
      caption: Exclusive Use
      say:
        - >-
          Landlord shall not allow any other occupant of the Property to devote more than {limit} of its sales floor to the
          Protected Goods.
        - >-
          Tenant has the sole right to sell the Protected Goods at the Property, apart from incidental sales. Another occupant's
          sales are incidental only if those goods take up {limit} or less of its selling area.
        - >-
          Landlord is in breach of this Lease whenever a display of the Protected Goods in someone else's store at the Property
          covers over {limit} of that store's sales floor.
    evidence:
      in: shops/storefront_survey
      under: overlap
      say:
        - >-
          One other occupant carries the goods protected by the {subject}. They take up {numerator} square feet of its sales floor
          of {denominator} square feet.
        - >-
          The only other store that sells the goods protected by the {subject} has {denominator} square feet of selling area, and we measured
          its display of them at {numerator} square feet.
        - >-
          Goods protected under the {subject} fill {numerator} square feet in a neighbor's store, whose sales floor measures
          {denominator} square feet in all. Nobody else stocks them.
    consequence: "The landlord is in breach of {party}'s exclusive, and the buyer would take over its exposure to an injunction and damages."
    action: "have the competing display reduced, so far as that occupant's lease allows, and obtain {party}'s release"

  - id: renewal-option
    label: renewal option notice
    check: advance_notice
    waivable: false
    subject: shop_lease
    severity: [medium, high]
    owners: [leasing_lead, lease_admin]
    required: last date on which the landlord could receive the renewal notice
    observed: date the landlord received it
    facts:
      period: 90 to 270 days by 15
    labels: {period: notice required of renewal, trigger: last day of the initial term}
    requirement:
      in: shops/shop_lease
      under: term
      caption: Option to Renew
      say:
        - >-
          Tenant has one option to renew for five years. It is exercised only if Landlord receives Tenant's written election at
          least {period} before the last day of the initial term.
        - >-
          This Lease continues for a five-year renewal term if written notice from Tenant reaches Landlord no later than {period}
          before the initial term's expiration date. Otherwise the option is void.
        - >-
          Tenant loses its right to a further five years unless its notice of renewal is in Landlord's office {period} or more ahead
          of the day on which the initial term expires.
    evidence:
      in: options/renewal_thread
      say:
        - >-
          The expiration date of the initial term of the {subject} is {trigger}. We received the tenant's renewal notice on {event}.
        - >-
          On the {subject}, the election to renew came in on {event}, against an initial term whose last day is {trigger}.
        - >-
          The renewal letter for the {subject} was dropped off at the management office on {event}. The lease file gives {trigger}
          as the final day of the initial term.
    consequence: "The option lapsed before {party} exercised it, so unless the landlord has waived the delay or a court excuses it, the renewal term that the buyer has underwritten may bind neither side."
    action: "show the buyer an amendment that confirms the renewal term and then have the seller and {party} sign it"

  - id: default-notice-address
    label: address for default notice
    check: notice_address
    subject: shop_lease
    severity: [medium, high]
    owners: [lease_admin, gc]
    required: address that the lease sets for a notice of default
    observed: address to which the notice was sent
    requirement:
      in: shops/shop_lease
      under: default
      caption: Address for Default Notices
      say:
        - >-
          A notice of default is effective only if it is sent to Tenant at {address}. Leaving it at the Premises starts no cure
          period.
        - >-
          Landlord shall address every notice of default to {address} and may not rely on one that went anywhere else, even if
          Tenant learns of it.
        - >-
          Bills may be sent to the store, but Tenant appoints {address} as the one place at which it may be served with notice of a
          default.
    evidence:
      in: estoppels/default_notice_log
      table:
        title: Notices of default served on shop tenants
        rows: 10 to 15
        columns:
          Notice | Notice no. | File: "{serial: DN}"
          Shop lease | Served under | Lease in default: "{subject}"
          Default claimed | Ground | Complaint: "{default_ground}"
          Sent to | Address used | Mailed to: "{used}"
          Method | Sent by | Carrier service: "{pick: Certified mail | Overnight courier}"
    consequence: "The notice probably did not start {party}'s cure period, so neither the seller nor the buyer can safely terminate or evict on it. The default itself, and any rent owed, remain."
    action: "have a new notice, approved by counsel, served on {party} at the address that its lease sets"

  - id: cam-support
    label: support for vendor cost passed through
    check: floor
    subject: vendor_account
    severity: [low, medium]
    owners: [property_accountant, controller]
    required: amount passed through to tenants for the vendor, which payments to it must at least equal
    observed: total of the vendor's Paid by check and Paid by ACH vouchers in the ledger
    facts:
      limit: $48,000 to $230,000 by $10
    requirement:
      in: operating_expenses/expense_statement
      say:
        - >-
          Tenants were charged {limit} for the {subject}, a charge that must be backed by at least that much in paid vouchers for
          the year.
        - >-
          The {subject} enters the recoverable costs at {limit}. Payments to that vendor must come to no less, leaving out anything
          voided or charged to the owner alone.
        - >-
          Common area costs include {limit} on the {subject}, which is recoverable only if the year's paid vouchers reach that sum.
    evidence:
      in: operating_expenses/vendor_ledger
      table:
        title: "Common area service vouchers, calendar year {last_year}"
        rows: 42 to 54
        counts: [Paid by check, Paid by ACH]
        ignores: [Voided, Owner's cost]
        columns:
          Voucher | Voucher no. | AP entry: "{serial: CAM}"
          Voucher date | Entered on | Dated: "{day}"
          Vendor account | Account | Posted to: "{subject}"
          Property | Served | Location: "{site}"
          Status | Posting status | Coding: "{status}"
          Amount | Voucher total | Vouchered amount: "{amount}"
    consequence: "Tenants were charged more for {party} than the ledger supports, and any tenant that audits the year can claim a refund."
    action: "find support for the rest of the charge for {party} or credit it to the tenants"
