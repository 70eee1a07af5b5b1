# Union contracts, the reduction in force, and covenants that outlast employment.
issues:
  - id: wage-step
    label: union wage step
    check: rate
    bound: at least
    subject: labor_contract
    severity: [medium, high]
    owners: [labor_lead, payroll_lead]
    required: lowest hourly rate allowed for the employee sampled under the agreement
    observed: hourly rate paid to that employee
    facts:
      price: $15.00 to $30.00 by $0.05
      share: 2% to 4.5% by 0.25%
      steps: 2 to 5
    labels: {price: hourly entry rate, share: raise for each year of service, steps: completed years of service}
    requirement:
      in: labor_relations/labor_agreement
      under: wages
      caption: Wage Progression
      say:
        - >-
          The minimum starting rate is {price} an hour. On each anniversary of hire an employee's minimum rises by {share} of the
          previous minimum, rounded to the cent. The Employer may pay above the minimum but never below it.
        - >-
          An employee's hourly rate must be at least the entry rate of {price} increased by {share} for each completed year of
          service. Each step compounds on the one before and is rounded to the cent.
        - >-
          No employee may be paid below scale, although the Employer may pay more. The scale opens at {price} per hour and moves
          up one step at every service anniversary, each step adding {share} to the preceding step, to the nearest cent.
    evidence:
      in: labor_relations/labor_report
      under: wages
      say:
        - The employee sampled under the {subject} has completed {steps} years of service and is paid {amount} an hour.
        - >-
          For the {subject}, we drew an employee who has passed {steps} anniversaries of hire. Payroll carries that person at
          {amount} per hour.
        - >-
          Under the {subject}, the pay stub that we pulled shows a base hourly rate of {amount} for someone with {steps} full
          years of service.
    consequence: "A rate below the negotiated scale breaches the agreement with {party}, which can grieve it for everyone on the same step."
    action: "correct the step table and agree on back pay with {party}"

  - id: grievance-answer
    label: answer to grievance
    check: deadline
    subject: labor_contract
    waivable: false
    severity: [medium, high]
    owners: [labor_lead, gc]
    required: last permitted date for delivering the Step Two answer on the sampled grievance
    observed: date the Step Two answer was delivered
    facts:
      period: 8 to 20 days or business days
    labels: {period: time allowed for the answer, trigger: date of the Step Two meeting}
    requirement:
      in: labor_relations/labor_agreement
      under: grievances
      caption: Step Two Answer
      say:
        - >-
          The Employer shall deliver its written answer to the Union within {period} after the Step Two meeting. A grievance that
          is not answered in time is granted.
        - >-
          If the Union does not have the Employer's written decision within {period} following the Step Two meeting, the grievance
          is sustained by default.
        - >-
          After the parties meet at Step Two, the Employer has {period} to deliver an answer in writing, failing which it shall
          give the remedy requested.
    evidence:
      in: labor_relations/grievance_thread
      say:
        - >-
          In the grievance under the {subject}, the Step Two meeting was on {trigger}. I handed our written answer to the chief
          steward on {event}.
        - The union signed for our Step Two answer under the {subject} on {event}. We had met on that grievance on {trigger}.
        - >-
          For the {subject}, my notes put the Step Two meeting on {trigger} and delivery of our written decision to the union hall
          on {event}.
    consequence: "The late answer lets {party} claim the remedy by default, whatever the merits of the grievance."
    action: "price the remedy and seek a settlement with {party} that sets no precedent"

  - id: agency-hours-cap
    label: cap on agency labor in the bargaining unit
    check: ratio
    bound: at most
    subject: labor_contract
    waivable: false
    severity: [medium, high]
    owners: [labor_lead, coo]
    required: highest permitted share of unit hours worked by agency workers in a calendar year
    observed: share of unit hours that agency workers worked last calendar year
    facts:
      limit: 5% to 20% by 0.5%
      denominator: 28,000 to 96,000
    labels: {numerator: hours worked by agency workers, denominator: total hours of bargaining unit work}
    requirement:
      in: labor_relations/labor_agreement
      under: work
      caption: Agency Workers
      say:
        - >-
          Agency workers may perform no more than {limit} of all hours of bargaining unit work in a calendar year, their own hours
          being included in the total.
        - >-
          The Employer may use a staffing agency for peaks and absences, provided that agency hours for a calendar year do not
          exceed {limit} of the hours of unit work done by everyone.
        - >-
          Of the total hours spent on unit work from January through December, by employees and agency workers together, the
          agency share is limited to {limit}.
    evidence:
      in: labor_relations/labor_report
      under: agency
      say:
        - >-
          Unit work under the {subject} took {denominator} hours in all last calendar year, of which agency workers put in
          {numerator} hours.
        - >-
          Agencies supplied {numerator} of the {denominator} total hours of unit work performed under the {subject} in the last
          calendar year.
        - >-
          For the {subject}, last calendar year's agency time was {numerator} hours. With our own employees' time added, unit work
          came to {denominator} hours.
    consequence: "Excess agency hours took work from the unit, and {party} can claim the lost wages for its members in arbitration."
    action: "cut back agency orders in the unit and open talks with {party} on a remedy"

  - id: warn-notice
    label: WARN Act notice
    check: advance_notice
    subject: layoff
    waivable: false
    severity: [high, critical]
    owners: [gc, hr_lead]
    required: last date on which the employee could receive the WARN notice
    observed: date the employee received it
    facts:
      period: 60 days
    labels: {period: notice required of a layoff, trigger: employee's separation date}
    requirement:
      in: reduction/reduction_plan
      under: notice
      caption: Notice to Employees
      say:
        - >-
          As the WARN Act requires, each affected employee must receive written notice at least {period} before that employee's
          own separation date.
        - >-
          No employee may be separated under this Plan unless a written WARN notice reached that employee {period} or more ahead
          of the separation date. The day of receipt counts, not the day of mailing.
        - >-
          The federal notice period is {period} and is measured separately for each person, back from the separation date. The
          WARN notice must be in the employee's hands no later than that.
    evidence:
      in: reduction/warn_log
      table:
        title: Individual WARN notices, sample from each stage
        rows: 34 to 40
        columns:
          Letter | Notice no. | Receipt: "{ref: WN}"
          Layoff | Separation | Notice for: "{subject}"
          Job | Position eliminated | Job title: "{person.title}"
          Delivery | Served by | How given: "{pick: In person | In person | Certified mail | Courier}"
          Notice received | Received by employee | Signed for on: "{event}"
          Separation date | Employment ends | Date of separation: "{trigger}"
    consequence: "The company is liable to {person} for back pay and benefits for the period by which the notice fell short, and a court may add attorney's fees. Wages paid for that period and any voluntary, unconditional payment reduce the liability, but severance already owed does not."
    action: "tender {person} pay and benefits for the days of notice that were missed, without asking for a release"

  - id: severance-formula
    label: severance formula
    check: rate
    apply: share
    bound: at least
    subject: severance_offer
    severity: [medium, high]
    owners: [comp_lead, hr_lead]
    required: least severance pay that the plan's formula allows
    observed: severance pay offered
    facts:
      share: 100% to 250% by 25%
      price: $1,100.00 to $2,300.00
      quantity: 5 to 21
    labels: {price: weekly base pay, share: share of a week's pay for each year, quantity: full years of service}
    requirement:
      in: reduction/severance_plan
      under: benefits
      caption: Severance Pay
      say:
        - >-
          For each completed year of service, a Participant receives no less than {share} of one week's base pay. The
          Administrator may approve more in a particular case.
        - >-
          The minimum severance pay is found by taking {share} of the Participant's weekly base pay and multiplying the result by
          full years of service. The Administrator may raise it but may not lower it.
        - >-
          Every full year of service earns a credit equal to {share} of weekly base pay, and the Participant must be offered at
          least the sum of those credits.
    evidence:
      in: reduction/severance_worksheet
      table:
        title: Severance offered to salaried employees
        rows: 26 to 32
        columns:
          Worksheet | Calculation no. | Package: "{serial: SV}"
          Offer | Prepared for | Offer file: "{subject}"
          Position | Last title | Role eliminated: "{person.title}"
          Weekly base pay | Base pay per week | One week's base pay: "{price}"
          Full years of service | Completed years | Service in whole years: "{quantity}"
          Severance offered | Severance pay in offer | Gross severance: "{amount}"
    consequence: "The offer to {person} is less than the plan promises. ERISA requires the plan to be run by its terms, and allows a suit for the balance, ordinarily after the plan's claims procedure, with attorney's fees in the court's discretion."
    action: "make up the shortfall in {person}'s severance and issue a corrected statement"

  - id: release-consideration
    label: time to consider release
    check: advance_notice
    subject: severance_offer
    waivable: false
    severity: [high, critical]
    owners: [gc, hr_lead]
    required: last date for delivering the final release, given the date on which the offer expired
    observed: date the final release was delivered
    facts:
      period: 45 days
    labels: {period: time required to consider the release, trigger: date the offer expired}
    requirement:
      in: reduction/severance_plan
      under: release
      caption: Time to Consider
      say:
        - >-
          In a group termination, the Older Workers Benefit Protection Act gives a Participant aged forty or more {period} to
          consider the release. The final release must therefore be delivered at least that long before the offer expires.
        - >-
          A Participant aged forty or older who is let go in a group program must have the final release in hand no later than
          {period} before the date on which the offer expires. Otherwise it does not waive federal age claims.
        - >-
          In a group program, a release waives federal age claims only if a Participant who is forty or over receives it in final
          form {period} or more ahead of the offer's expiration date.
    evidence:
      in: reduction/release_thread
      say:
        - >-
          The final release for the {subject} was handed over on {event}, and the cover letter gave {trigger} as the day the offer
          expired.
        - The {subject} was set to expire on {trigger}. The courier delivered the final release on {event}.
        - >-
          On {event} the employee acknowledged receipt of the final release for the {subject}, which had an expiration date of
          {trigger}.
    consequence: "A release signed under that offer does not waive {person}'s federal age claims, and the severance need not be returned before suing."
    action: "have counsel prepare a new release for {person}, with fresh consideration, the group disclosures and the full time to consider it"

  - id: non-compete-term
    label: assertion of non-compete within its term
    check: term_in_force
    subject: transition
    waivable: false
    severity: [medium, high]
    owners: [gc, hr_lead]
    required: last day of the Restricted Period
    observed: date the company sent its letter asserting the covenant
    facts:
      period: 18 to 24 months
    labels: {period: length of the restricted period, start: first day of the restricted period}
    requirement:
      in: executives/transition_agreement
      under: covenants
      caption: Restricted Period
      say:
        - >-
          The "Restricted Period" is a term of {period} beginning on {start}. Once it ends, the Company shall not tell anyone that
          Executive is barred from competing.
        - >-
          The covenant not to compete takes effect on {start} and lasts {period} (the "Restricted Period"). The Company may assert
          it to a prospective employer only during that term.
        - >-
          The "Restricted Period" has {start} as its first day and runs for {period} without tolling. Any letter in which the
          Company invokes the covenant must be sent before that period is over.
    evidence:
      in: executives/covenant_memo
      say:
        - On {event} we wrote to a prospective employer that the non-compete in the {subject} was in force and barred the hire.
        - Our letter asserting the non-compete in the {subject} went to the competitor's general counsel on {event}.
        - We invoked the non-compete in the {subject} once, in a letter sent on {event} to a rival that had made an offer.
    consequence: "The company asserted a covenant that had expired, which breaches the agreement and exposes it to {person}'s claim for interference with a job offer."
    action: "have counsel retract the letter in writing and confirm to {person}, through counsel if represented, that the covenant has ended"
