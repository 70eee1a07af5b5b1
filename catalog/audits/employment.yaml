workflow: employment

amendable:
  agreements: [commission_agreement, staffing_agreement, labor_agreement, transition_agreement]
  policies: [pay_policy, compensation_policy, hiring_policy, benefits_procedures, harassment_policy, severance_plan]

principals:
  labor_agreement: {forms: [labor], keep: [bargaining_units], replaced: {Scope of Recognition: [Exclusions], Authority of Arbitrator: [Arbitration], Presentation of Grievances: [Steps]}}
  unit_contract: {forms: [labor], words: {Employer: Company}}
  staffing_agreement: {forms: [services, commercial, general], words: {Customer: Client, Provider: Agency}, replaced: {Mutual Indemnity: [Indemnity], Invoicing: [Charges], Personnel: [Employer's Duties], Engagement: [Employer's Duties]}}

subjects:
  bonus_trueup: {name: "production bonus of {person}", person: hourly}
  quota_plan: {name: "quota plan of {person}", person: seller}
  leave_bank: {name: "family leave account of {person}", person: absentee}
  salary_continuation: {name: "salary continuation of {person}", person: severed}
  unit_agreement: {name: "{party} maintenance unit agreement", party: union}

records:
  - id: trueup_procedure
    folder: Wages and hours
    standing: policy
    custodian: payroll_lead
    formats: [md, txt, html]
    title: Overtime on Production Bonuses
    body: |
      {company.legal} adopts this procedure on {date}. A production bonus is paid some weeks after it is earned, and is part of the regular rate for the weeks in which it was earned.
      1. Additional overtime
      @terms
      @sign hr_lead
  - {id: bonus_awards, folder: Salaries and bonuses, custodian: comp_lead, formats: [csv, html], title: Production bonus awards, body: "@terms"}
  - {id: bonus_weeks, folder: Payroll, custodian: payroll_lead, formats: [csv, json, xml], title: Overtime true-ups on production bonuses, body: "@terms"}

  - id: quota_agreement
    folder: Sales commissions
    about: quota_plan
    standing: agreement
    custodian: sales_lead
    formats: [md, txt, html]
    title: "Quota Plan Agreement: {person}"
    body: |
      This Quota Plan Agreement is made on {date} between {company.legal} (the "Company") and {person} ("Employee"). It is the only plan under which Employee earns commission.
      1. Commission
      @terms
      @sign sales_lead person
  - {id: quota_bookings, folder: Sales commissions, custodian: sales_lead, formats: [csv, json], title: Bookings under quota plans, body: "@terms"}
  - {id: quota_payouts, folder: Payroll, custodian: payroll_lead, formats: [csv, html], title: Quota plan payouts, body: "@terms"}

  - id: leave_procedure
    folder: Leave and accommodation
    standing: policy
    custodian: leave_lead
    formats: [md, txt, html]
    title: Counting Intermittent Family Leave
    body: |
      {company.legal} adopts this procedure on {date}, for employees who take family and medical leave in separate blocks.
      1. The leave balance
      @terms
      @sign hr_lead
  - {id: leave_blocks, folder: Leave and accommodation, custodian: leave_lead, formats: [csv, xml], title: Blocks of family leave taken, body: "@terms"}
  - {id: leave_balances, folder: Leave and accommodation, custodian: benefits_lead, formats: [csv, html], title: Leave balances given to employees, body: "@terms"}

  - id: continuation_agreement
    folder: Former executives
    about: salary_continuation
    standing: agreement
    custodian: hr_lead
    formats: [md, txt, html]
    title: "Salary Continuation Agreement: {person}"
    body: |
      This Salary Continuation Agreement is made on {date} between {company.legal} (the "Company") and {person} ("Employee"). It applies when Employee's job ends, in place of any severance plan.
      1. Payments
      @terms
      @sign hr_lead person
  - {id: outside_earnings, folder: Former executives, custodian: benefits_lead, formats: [csv, json], title: Earnings reported by former employees, body: "@terms"}
  - {id: continuation_pay, folder: Payroll, custodian: payroll_lead, formats: [csv, html], title: Salary continuation paid, body: "@terms"}

  - id: unit_contract
    folder: Labor relations
    about: unit_agreement
    standing: agreement
    custodian: labor_lead
    formats: [md, txt, html]
    title: "Maintenance Unit Agreement: {company} and {party}"
    body: |
      This agreement is made on {date} between {company.legal} (the "Company") and {party} (the "Union"), for the maintenance employees at the {site}.
      1. Grievances
      @terms
      @sign labor_lead contact
  - {id: unit_grievances, folder: Labor relations, custodian: labor_lead, formats: [csv, html], title: Maintenance unit grievance log, body: "@terms"}
  - id: arbitration_mail
    folder: Labor relations
    custodian: labor_lead
    formats: [eml]
    title: Arbitration demands from the maintenance units
    body: |
      @message labor_lead -> gc
      {gc.first}, you asked when each of these came in.
      @terms
      {labor_lead.first}

chains:
  - id: late-bonus-overtime
    label: overtime on a late bonus
    subject: bonus_trueup
    facts:
      bonus: $900.00 to $3,800.00
      weeks_covered: 8 to 13
      opening: = today - draw("200 to 320 days")
    series:
      weeks:
        prefix: WK
        rows: 3 to 5
        order_by: began
        facts:
          began: = opening - weekday(opening) + 7 * index
          leave_hours: = 4 * draw("0 to 2")
          hours_paid: = leave_hours + draw("43 to 58")
          paid: observed
        steps:
          worked: {is: hours_paid - leave_hours, link: defined_term, ignored: hours_paid}
          rise: bonus / weeks_covered / worked
    labels:
      bonus: production bonus
      weeks_covered: number of workweeks the bonus covers
      began: first day of the workweek
      leave_hours: hours of paid leave
      hours_paid: total hours paid
      paid: additional overtime paid
      worked: hours worked
      rise: rise in the regular hourly rate
    requirement:
      - in: trueup_procedure
        caption: Allocation
        say:
          - A production bonus is spread equally over the workweeks that it covers. A week's share, divided by the hours worked in that week, is the rise in that week's regular rate. Paid leave is not time worked.
          - To find how much a production bonus adds to the regular rate of a workweek, divide it by the number of weeks that it covers, and then by that week's hours worked, which are the hours paid less paid leave.
      - in: trueup_procedure
        caption: True-Up
        say:
          - For each hour worked over forty in the week, Payroll shall pay exactly half of that rise as additional overtime. Only the week's total is rounded, to the cent.
          - Payroll shall then pay, for the week, one half of the rise multiplied by the hours worked beyond forty, no more and no less. Nothing is rounded until that product is reached.
    evidence:
      - in: bonus_awards
        table:
          title: Bonuses awarded
          columns:
            Award | Bonus | Awarded as: "{subject}"
            Amount | Bonus amount | Gross bonus: "{bonus}"
            Workweeks covered | Weeks in bonus period | Weeks earned over: "{weeks_covered}"
      - in: bonus_weeks
        table:
          title: Weeks of each bonus period that had overtime
          columns:
            Line | True-up line | Item: "{entry}"
            Bonus | For award | Relates to: "{subject}"
            Week beginning | Workweek from | First day of week: "{began}"
            Hours paid | Total paid hours | Paid hours: "{hours_paid}"
            Of which paid leave | Leave hours included | Of which leave: "{leave_hours}"
            Additional overtime paid | True-up paid | Extra overtime: "{paid}"
    checks:
      label: additional overtime
      each: weeks
      required: rise / 2 * (worked - 40)
      observed: paid
      bound: exactly
      values: {required: additional overtime due, observed: amount paid}
      slips: [bonus / weeks_covered / 40 / 2 * (worked - 40)]

  - id: quota-accelerator
    label: commission above quota
    subject: quota_plan
    facts:
      quota: $300,000 to $600,000
      base_rate: 3% to 6% by 0.25%
      high_rate: 8% to 12% by 0.5%
    series:
      deals:
        prefix: BK
        rows: 3 to 6
        order_by: booked
        facts:
          booked: = workday(today - 360 + 45 * index + draw("0 to 30"))
          booking: $70,000 to $240,000
          paid: observed
        steps:
          booked_before: {is: "sum(earlier, .booking)", link: running_total, ignored: money(0)}
          within: min(booking, max(quota - booked_before, money(0)))
    labels:
      quota: sales quota
      base_rate: base commission rate
      high_rate: commission rate above quota
      booked: date the order was booked
      booking: value of the booking
      paid: commission paid
      booked_before: total of earlier bookings
      within: part of the booking within quota
    such_that:
      - sum(deals, .booking) > quota
    amendable:
      - {fact: base_rate, for: orders booked, by: booked}
      - {fact: high_rate, for: orders booked, by: booked}
    requirement:
      - in: quota_agreement
        caption: Base Rate
        say:
          - The Company shall pay {base_rate} of each booking until Employee's bookings under this plan total {quota}.
          - Employee's quota for the life of this plan is {quota}. Bookings within it earn a commission of {base_rate}.
          - On the first {quota} that Employee books under this plan, commission is {base_rate}.
      - in: quota_agreement
        caption: Accelerator
        say:
          - Every dollar booked beyond that total earns {high_rate} instead. A booking that crosses the line is split, and each part earns its own rate.
          - Bookings above that figure earn {high_rate} in place of the base rate. Where one order takes Employee past it, only the part above earns the higher rate.
    evidence:
      - in: quota_bookings
        table:
          title: Every booking since each plan began
          columns:
            Booking | Order | Booking no.: "{entry}"
            Plan | Credited to | Counts toward: "{subject}"
            Booked | Booking date | Date booked: "{booked}"
            Value | Booking value | Order value: "{booking}"
      - in: quota_payouts
        table:
          title: Commission by booking
          columns:
            Booking | For order | Booking no.: "{entry}"
            Plan | Paid under | Payee's plan: "{subject}"
            Commission paid | Gross commission | Payout: "{paid}"
    checks:
      label: commission on a booking
      each: deals
      required: within * base_rate + (booking - within) * high_rate
      observed: paid
      bound: exactly
      values: {required: commission due, observed: commission paid}
      slips: [booking * high_rate]

  - id: rolling-leave-balance
    label: rolling leave balance
    subject: leave_bank
    facts:
      weekly_hours: 30 to 40 by 2
    series:
      blocks:
        prefix: FL
        rows: 4 to 5
        order_by: began
        facts:
          began: = workday(today - 830 + 145 * index + draw("0 to 25"))
          hours: 24 to 120 by 4
          told: observed
        steps:
          used: {is: "sum(filter(earlier, .began > began - months(12)), .hours)", link: running_total, ignored: "0"}
    labels:
      weekly_hours: normal weekly hours
      began: first day of the leave block
      hours: hours taken in the block
      told: remaining hours stated in the notice
      used: hours in blocks begun in the preceding year
    requirement:
      - in: leave_procedure
        caption: Entitlement
        say:
          - An employee's entitlement, in hours, is twelve times the hours of the employee's normal week.
          - Twelve workweeks of leave are converted to hours at the employee's normal weekly schedule.
      - in: leave_procedure
        caption: Balance Notice
        say:
          - When a block of leave is approved, the employee must be told the exact hours that will remain after it. That is the entitlement, less that block, less every earlier block that began in the twelve months before it began.
          - Each approval must state correctly how many hours are left once the block is taken. Deduct from the entitlement the block itself and the whole of any other that started within the preceding twelve months. Older blocks are not deducted.
    evidence:
      - in: leave_blocks
        table:
          title: Every block that each employee has taken
          columns:
            Block | Leave no. | Absence: "{entry}"
            Account | Charged to | Leave account: "{subject}"
            First day | Began | Start date: "{began}"
            Hours | Hours taken | Length in hours: "{hours}"
      - in: leave_blocks
        table:
          title: Schedules
          columns:
            Account | Leave account | Schedule for: "{subject}"
            Normal weekly hours | Hours in normal week | Scheduled hours a week: "{weekly_hours}"
      - in: leave_balances
        table:
          title: Balances stated in approval notices
          columns:
            Block | Leave no. | Notice for: "{entry}"
            Account | Leave account | Employee's account: "{subject}"
            Hours said to remain | Balance stated | Remaining hours in notice: "{told}"
    checks:
      label: balance in a leave notice
      each: blocks
      required: 12 * weekly_hours - used - hours
      observed: told
      bound: exactly
      values: {required: hours that remained, observed: hours stated}
      slips: ["max(12 * weekly_hours - sum(earlier, .hours) - hours, 0)", 480 - used - hours]

  - id: mitigated-severance
    label: salary continuation after other earnings
    subject: salary_continuation
    facts:
      installment: $9,000 to $18,000
      disregard: $1,000 to $3,000
      offset: 40% to 75% by 5%
      opening: = monthStart(today - draw("250 to 300 days"))
    series:
      periods:
        prefix: SC
        rows: 3 to 6
        order_by: began
        facts:
          began: = date(year(opening), month(opening) + index - 1, 1)
          passive: $200 to $1,900
          income: = passive + draw("$1,500 to $9,000")
          paid: observed
        steps:
          earnings: {is: income - passive, link: defined_term, ignored: income}
    labels:
      installment: monthly payment before any reduction
      disregard: monthly earnings allowed without reduction
      offset: share of excess earnings deducted
      began: first day of the month
      passive: investment income
      income: total income reported
      paid: gross amount paid
      earnings: earnings excluding investment income
    amendable:
      - {fact: offset, for: months beginning, by: began}
      - {fact: installment, for: months beginning, by: began}
    requirement:
      - in: continuation_agreement
        caption: Monthly Payment
        say:
          - For each month of the continuation period the Company shall pay Employee {installment}, before tax and subject to the Other Earnings clause.
          - Subject to the Other Earnings clause, Employee receives a gross payment of {installment} a month while salary continues.
      - in: continuation_agreement
        caption: Other Earnings
        say:
          - A month's payment is reduced by {offset} of Employee's Earnings for that month above {disregard}. "Earnings" means all income that Employee reports, except investment income.
          - Employee may have Earnings of {disregard} in a month with no effect. The Company shall deduct {offset} of the rest from that month's payment. Reported income is "Earnings" unless it comes from investments.
    evidence:
      - in: outside_earnings
        table:
          title: Monthly income reports
          columns:
            Report | Income report | Report no.: "{entry}"
            Arrangement | Reported under | File: "{subject}"
            Month beginning | Month from | First day of month: "{began}"
            Income reported | Total other income | All other income: "{income}"
            Of which from investments | Investment income included | Of which investment income: "{passive}"
      - in: continuation_pay
        table:
          title: Gross payments
          columns:
            Month's report | For report | Income report: "{entry}"
            Arrangement | Paid under | File: "{subject}"
            Gross paid | Payment before tax | Gross amount: "{paid}"
    checks:
      label: monthly continuation payment
      each: periods
      required: installment - offset * max(earnings - disregard, money(0))
      observed: paid
      bound: exactly
      values: {required: payment due for the month, observed: amount paid}
      slips: [installment - offset * earnings, installment]

  - id: arbitration-clock
    label: grievance and arbitration clocks
    subject: unit_agreement
    facts:
      answer_time: 8 to 15 business days
      demand_time: 20 to 45 days
    series:
      grievances:
        prefix: GR
        rows: 2 to 3
        order_by: filed
        facts:
          filed: = workday(today - 380 + 70 * index + draw("0 to 40"))
          answered: observed
          demanded: observed
        steps:
          answer_due: filed + answer_time
          clock_starts: {is: answer_due, link: fed_result, ignored: answered}
    labels:
      answer_time: time to answer a grievance
      demand_time: time to demand arbitration
      filed: date the grievance was filed
      answered: date of the written answer
      demanded: date the arbitration demand was delivered
      answer_due: last day to answer
      clock_starts: date from which the arbitration period runs
    amendable:
      - {fact: answer_time, for: grievances filed, by: filed}
      - {fact: demand_time, for: grievances filed, by: filed}
    requirement:
      - in: unit_contract
        caption: Answer
        say:
          - The Company shall answer a grievance in writing within {answer_time} after the day on which it is filed.
          - A written answer is due from the Company no later than {answer_time} after a grievance is filed, not counting the day of filing.
      - in: unit_contract
        caption: Arbitration
        say:
          - The Union shall deliver any demand for arbitration within {demand_time} after the last day allowed for the answer, whenever the answer was in fact given. These are calendar days, and the last does not move for a weekend or holiday.
          - The time to demand arbitration runs from the day on which the answer fell due, even if it came earlier or later. The Union must deliver its demand within {demand_time} after that day, weekends and holidays included, with no extension if it ends on one.
    evidence:
      - in: unit_grievances
        table:
          title: Grievances that went to arbitration
          columns:
            Grievance | Grievance no. | Case: "{entry}"
            Agreement | Filed under | Unit: "{subject}"
            Filed | Date filed | Filing date: "{filed}"
            Answered | Written answer given | Answer date: "{answered}"
      - in: arbitration_mail
        say:
          - The demand on {entry}, under the {subject}, was delivered on {demanded}.
          - For grievance {entry} ({subject}), the steward handed us the arbitration demand on {demanded}.
          - Under the {subject}, the union's demand to arbitrate {entry} reached us on {demanded}.
    checks:
      - {label: answer to a grievance, each: grievances, required: answer_due, observed: answered, bound: at most, earliest: filed + 1, values: {required: last day to answer, observed: day of the answer}}
      - {label: demand for arbitration, each: grievances, required: clock_starts + demand_time, observed: demanded, bound: at most, earliest: answered + 1, values: {required: last day to demand arbitration, observed: day of the demand}}
