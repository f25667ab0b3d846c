import { addDays, defaultSettings, todayIn } from '@balcao/contracts';
import { companyService, Invoice, Plan, reviewInvoices, type UserActor } from '@balcao/core';

const DAYS_SINCE_EARLIER_INVOICES = [88, 58, 27];

/** A paying company to sign in as, since the demo's own has no due date. */
export async function seedBilling(owner: UserActor, password: string): Promise<void> {
  const plan = await Plan.findOne({ where: { name: 'Essencial' }, rejectOnEmpty: true });
  const today = todayIn(defaultSettings.timeZone, new Date());
  const { id: companyId } = await companyService.create(owner, {
    name: 'Autoescola Rota',
    email: 'customer@demo.test',
    password,
    planId: plan.id,
    dueDate: addDays(today, 3),
  });
  for (const days of DAYS_SINCE_EARLIER_INVOICES) {
    const dueDate = addDays(today, -days);
    const paid = { status: 'paid', paidAt: new Date(`${dueDate}T15:00Z`) } as const;
    await Invoice.create({
      companyId,
      detail: plan.name,
      value: plan.value,
      recurrence: 'MENSAL',
      dueDate,
      ...paid,
    });
  }
  await reviewInvoices();
}
