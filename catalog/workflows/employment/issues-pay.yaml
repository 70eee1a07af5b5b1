# What employees are paid, and when: hourly wages, salaries, bonuses and commissions.
issues:
  - id: overtime-rate
    label: overtime at the regular rate
    check: rate
    apply: share
    bound: at least
    subject: workweek
    severity: [high, critical]
    owners: [payroll_lead, hr_lead]
    required: least pay due for the week's overtime hours
    observed: amount paid for those hours
    facts:
      share: 150%
      price: $16.00 to $34.00
      quantity: 3 to 19
    labels: {price: regular hourly rate, share: overtime rate as a share of the regular rate, quantity: hours over 40}
    requirement:
      in: wage_hour/pay_policy
      under: overtime
      caption: Overtime Rate
      say:
        - >-
          Each hour over forty in a workweek is paid at no less than {share} of the employee's regular rate for that week, as the
          Fair Labor Standards Act requires.
        - >-
          Overtime pay for a workweek must be at least the hours worked beyond forty multiplied by an overtime rate of {share} of
          that week's regular rate. This is the minimum that section 7 of the Fair Labor Standards Act prescribes.
        - >-
          Payroll shall pay an hourly rate of {share} or more of the regular rate, the federal standard, for every hour after the
          fortieth in the workweek.
    evidence:
      in: wage_hour/overtime_sample
      table:
        title: Sampled workweeks with overtime
        rows: 32 to 38
        columns:
          Sample | Test no. | Selection: "{serial: OT}"
          Workweek | Week tested | Sampled week: "{subject}"
          Job | Position | Job title: "{person.title}"
          Regular rate | Regular hourly rate | Regular rate for week: "{price}"
          Hours over 40 | Overtime hours | Hours beyond forty: "{quantity}"
          Paid for those hours | Overtime pay | Total paid for overtime hours: "{amount}"
    consequence: "Payroll underpaid {person}'s overtime, and a formula that errs for one employee may underpay others, who could sue collectively for back wages and as much again in liquidated damages. Late payment does not by itself end that exposure, and a private release is generally ineffective."
    action: "pay {person} the overtime shortfall, take counsel's advice on liquidated damages and retest the payroll formula"

  - id: hours-paid
    label: time records against payroll hours
    check: reconciliation
    subject: time_card
    severity: [medium, high]
    owners: [payroll_lead, controller]
    required: hours that the time records must total, being those on the payroll register for the test month
    observed: total of Approved and Adjusted hours in the time records
    facts:
      stated: 90 to 190
    requirement:
      in: wage_hour/hours_memo
      say:
        - On the {subject} we paid {stated} hours of work for the month, which should equal its approved and adjusted entries.
        - The payroll register shows {stated} worked hours for the {subject}. The time records should support exactly that figure.
        - Worked time paid from the {subject} comes to {stated} hours, and the card is meant to agree with it to the hour.
    evidence:
      in: wage_hour/time_card_export
      table:
        title: "Hours by activity, October {last_year}"
        rows: 48 to 60
        counts: [Approved, Adjusted]
        ignores: [Duplicate, Superseded]
        columns:
          Entry | Time entry | Line ID: "{serial: TE}"
          Time card | Card | Charged on: "{subject}"
          Activity | Labor code | Work performed: "{time_activity}"
          Status | Entry status | Review result: "{status}"
          Hours | Hours recorded | Time in hours: "{amount}"
    consequence: "Payroll and the time records disagree about {person}'s hours. One of the two required records is therefore wrong, and an employer with unreliable records must rebut an employee's reasonable estimate of unpaid time."
    action: "trace {person}'s hours to the punches and correct the pay or the record"

  - id: final-pay
    label: final wages
    check: deadline
    subject: resignation
    waivable: false
    severity: [medium, high]
    owners: [payroll_lead, hr_lead]
    required: last permitted date for paying final wages
    observed: date final wages were paid
    facts:
      period: 3 to 6 days or business days
    labels: {period: time allowed for final pay, trigger: last day of work}
    requirement:
      in: wage_hour/pay_policy
      under: payment
      caption: Final Wages
      say:
        - >-
          An employee who resigns must be paid all final wages within {period} after the last day worked, whether or not Company
          property has been returned.
        - >-
          After a resignation, Payroll has {period} from the last day worked to pay everything earned through that day. It shall
          run an off-cycle payment if necessary.
        - >-
          The Company promises each employee who resigns that final wages will be paid no later than {period} following the last
          day of work.
    evidence:
      in: payroll/final_pay_thread
      say:
        - >-
          On the {subject}, the last day worked was {trigger}. The employee had the final wages on {event}.
        - >-
          We paid final wages for the {subject} on {event}. The last punch was on {trigger}.
        - >-
          The file for the {subject} shows work ending on {trigger} and the closing wages paid on {event}.
    consequence: "The company missed its own deadline for {person}'s final wages. If state law was missed too, interest or a penalty may be due."
    action: "ask counsel whether state law adds interest or a penalty to {person}'s late wages and pay whatever is due"

  - id: garnishment-limit
    label: garnishment limit
    check: ceiling
    subject: garnishment
    waivable: false
    severity: [medium, high]
    owners: [payroll_lead, controller]
    required: most that could be withheld for the week
    observed: amount withheld for the week
    facts:
      share: 25%
      base: $520.00 to $1,240.00
    labels: {share: largest share that may be withheld, base: weekly disposable earnings}
    requirement:
      in: wage_hour/pay_policy
      under: deductions
      caption: Creditor Garnishments
      say:
        - >-
          Under the Consumer Credit Protection Act, no more than {share} of a week's disposable earnings may be withheld for
          ordinary debts. A lower federal cap applies only in a week when those earnings are less than forty times the federal minimum
          hourly wage of $7.25.
        - >-
          Whatever a creditor's writ demands, Payroll shall withhold at most {share} of the employee's disposable earnings for the
          week. Federal law protects a larger part only when those earnings are under $290.
        - >-
          Where weekly disposable earnings are $290 or more, federal law limits withholding on a consumer judgment to {share} of
          them. Smaller paychecks must be referred to Legal before anything is withheld.
    evidence:
      in: payroll/garnishment_register
      table:
        title: Creditor garnishments, latest week withheld
        rows: 20 to 26
        columns:
          Writ | Case no. | Court file: "{ref: CV}"
          Garnishment | Withholding order | Payroll deduction: "{subject}"
          Creditor | Judgment creditor | Remitted for: "{creditor}"
          Disposable earnings | Weekly disposable earnings | Disposable pay for week: "{base}"
          Withheld | Amount garnished | Deducted for writ: "{amount}"
    consequence: "The company withheld wages that federal law protects from creditors, and owes the excess to {person} even though it has been remitted."
    action: "refund the excess to {person} and reset the deduction"

  - id: salary-floor
    label: salary floor for exempt status
    check: floor
    subject: exempt_position
    severity: [medium, high]
    owners: [comp_lead, hr_lead]
    required: lowest annual salary at which a position may be treated as exempt
    observed: annual salary paid in the position
    facts:
      limit: $44,000 to $88,000 by $2,000
    requirement:
      in: compensation/compensation_policy
      under: classification
      caption: Salary Floor
      say:
        - >-
          No position may be classified as exempt unless it pays an annual salary of at least {limit}, leaving out bonuses. The
          Company sets this floor above the federal salary level on purpose.
        - >-
          An employee whose base salary is under {limit} a year must be paid overtime, whatever the duties of the job and even if
          federal law would allow an exemption.
        - >-
          The Company treats a job as exempt only if its guaranteed salary comes to {limit} or more for a full year. Incentive pay
          does not count toward that figure.
    evidence:
      in: compensation/exempt_roster
      table:
        title: Positions classified as exempt
        rows: 30 to 36
        columns:
          Position no. | Position ID | Seat: "{serial: POS}"
          Position | Incumbent's position | Held as: "{subject}"
          Title | Job title | Role: "{person.title}"
          Location | Based at | Work site: "{site}"
          Annual salary | Base salary per year | Guaranteed yearly salary: "{amount}"
    consequence: "Under the company's own policy {person} should have been paid overtime, and there may be no time records to limit the claim. The policy's floor is above the federal one, so a claim under the statute depends on the federal and state salary and duties tests."
    action: "raise {person}'s salary or reclassify the position, and refer past overtime to counsel"

  - id: bonus-cap
    label: annual bonus limit
    check: ceiling
    subject: bonus
    severity: [low, medium]
    owners: [comp_lead, cfo]
    required: largest annual bonus allowed on the employee's salary
    observed: annual bonus awarded
    facts:
      share: 10% to 30% by 2.5%
      base: $62,000 to $128,000 by $500
    labels: {share: largest share of salary, base: annual base salary}
    requirement:
      in: compensation/compensation_policy
      under: bonuses
      caption: Maximum Award
      say:
        - An annual bonus may not exceed {share} of the recipient's base salary for the year, however strong the results.
        - The most that the Committee may award anyone for one year is {share} of that person's annual base salary.
        - >-
          Each annual bonus is capped at {share} of yearly base pay. A sum above the cap may not be paid, deferred or carried
          forward.
    evidence:
      in: compensation/bonus_minutes
      say:
        - The Committee set the {subject} at {amount}, on a base salary of {base} for the year.
        - >-
          Having heard the department head, the members voted {amount} for the {subject}. The recipient's annual base salary is
          {base}.
        - The worksheet for the {subject} gives yearly base pay of {base}, and the award was carried at {amount} without dissent.
    consequence: "The award to {person} is more than the policy allows, and peers who were held to the cap could cite it in a pay discrimination claim."
    action: "put the excess in {person}'s bonus before the board and record the reason for it"

  - id: raise-approval
    label: approval of off-cycle raise
    check: authority
    among: pay_approver
    subject: pay_increase
    severity: [low, medium]
    owners: [comp_lead, hr_lead]
    required: person whose approval the size of the raise calls for
    observed: person who approved it
    facts:
      threshold: $3,000 to $6,000
      threshold2: $9,000 to $16,000
    labels: {amount: yearly value of the raise}
    requirement:
      in: compensation/compensation_policy
      under: raises
      caption: Approval of Raises
      say:
        - >-
          An off-cycle raise worth {threshold} a year or less is approved by {approver1}, a larger one of up to and including
          {threshold2} by {approver2}, and anything above that by {approver3}. None of them may sign for another.
        - >-
          Each off-cycle increase has a single approver, fixed by its annual value. That is {approver1} through {threshold}, then
          {approver2} through {threshold2}, and {approver3} beyond it.
        - >-
          Send a request to {approver1} if it adds no more than {threshold} to annual salary, to {approver2} if it adds more than
          that but no more than {threshold2}, and otherwise to {approver3}. The three review one another's decisions for pay equity, so no other signature is a substitute.
    evidence:
      in: compensation/raise_thread
      say:
        - The {subject} added {amount} to annual salary. The change form was approved by {approver}.
        - It was {approver} who signed off on the {subject}, which is worth {amount} a year.
        - For the {subject}, the system shows an annual increase of {amount} and one approval, entered by {approver}.
    consequence: "The raise for {person} bypassed the reviewer whom the policy names, which weakens the company's defense that pay differences follow a consistent system."
    action: "send {person}'s raise to the proper approver and have counsel direct a privileged pay equity comparison"

  - id: commission-rate
    label: sales commission
    check: rate
    apply: share
    bound: at least
    subject: commission_account
    severity: [medium, high]
    owners: [comp_lead, sales_lead]
    required: least commission due on last calendar year's Collected Revenue
    observed: commission paid for that year
    facts:
      share: 2% to 6% by 0.25%
      price: $700,000.00 to $2,200,000.00
    labels: {price: collected revenue, share: lowest commission rate}
    requirement:
      in: commissions/commission_agreement
      under: commission
      caption: Commission
      say:
        - >-
          For each calendar year the Company shall pay Employee a commission of not less than {share} of Collected Revenue. There
          is no threshold or cap, and the Company may choose to pay more.
        - >-
          Employee is guaranteed at least {share} of every dollar of Collected Revenue. The commission is computed once, on the
          total for the calendar year.
        - >-
          The minimum commission for a calendar year is that year's Collected Revenue multiplied by {share}, the same rate
          applying to new and existing accounts. Anything above it is in the Company's discretion.
    evidence:
      in: commissions/commission_statement
      table:
        title: "Commissions for calendar year {last_year}"
        rows: 14 to 19
        columns:
          Statement | Statement no. | Settlement: "{serial: CM}"
          Agreement | Paid under | Commission plan: "{subject}"
          Role | Sales role | Title: "{person.title}"
          Collected Revenue | Collected Revenue for year | Credited Collected Revenue: "{price}"
          Commission paid | Total commission paid | Paid for year: "{amount}"
    consequence: "The company paid {person} less than the agreement guarantees. The shortfall is owed under the contract and may also be recoverable as unpaid wages."
    action: "pay {person} the shortfall with a corrected commission statement"
