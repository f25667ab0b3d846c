import { addDays, todayIn } from '@balcao/contracts';
import { Company, Plan } from '@balcao/core';

/** Puts the company on a plan of R$ 99,90, due in three days unless told otherwise, and gives its open invoice. */
export async function givenInvoice(product, { companyId, admin }, fields = {}) {
  const company = await Company.findByPk(companyId);
  await Plan.update({ value: '99.90' }, { where: { id: company.planId } });
  await company.update({ dueDate: addDays(todayIn('America/Sao_Paulo', product.clock.now()), 3), ...fields });
  return (await admin.get('/subscription')).invoice;
}
