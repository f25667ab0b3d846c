import { financings, type motorcycleLabel } from '@balcao/contracts';
import type { z } from 'zod';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { defineResource, narrowed, refuseIfUsed } from '../../accounts/crud/index.ts';
import { catalogueViews, onlyActive } from '../../accounts/stores/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineTerms } from './defineTerms.ts';
import { motorcycleService } from './motorcycleService.ts';
import { Financing, FinancingLink, FinancingTerm } from './PaymentMethod.ts';
import { savePaymentMethod } from './savePaymentMethod.ts';
import { usedBy } from './uses.ts';

const motorcyclesOf = (financingId: number) => sql`
  SELECT id, crm_id, name, value, active FROM financing_motorcycles JOIN motorcycles ON id = motorcycle_id
  WHERE financing_id = ${financingId}`;

export const financingService = defineResource({
  contract: financings,
  model: Financing,
  notFound: 'ERR_NO_FINANCING_FOUND',
  include: [
    { model: FinancingTerm, separate: true, order: ['installment', 'entry', 'id'] },
    { model: FinancingLink, separate: true },
  ],
  searchIn: ['name'],
  order: sql`fold(name)`,
  listedFor: onlyActive(),
  views: (financing) =>
    catalogueViews(financing.active, {
      ...narrowed(financings.record, financing),
      motorcyclesCount: financing.links.length,
    }),
  save: (_actor, financing, changes) => savePaymentMethod(financing, changes),
  async remove(_actor, financing) {
    await refuseIfUsed(usedBy('motorcycles', motorcyclesOf(financing.id)));
    await financing.destroy();
  },
});

export const financingTermService = defineTerms({
  model: FinancingTerm,
  ownerKey: 'financingId',
  owners: financingService,
  // A bank may charge less for the same term with more down.
  distinctBy: ['installment', 'entry'],
});

export async function listFinancedMotorcycles(actor: UserActor, id: number) {
  await financingService.findVisible(actor, id);
  return query<z.input<typeof motorcycleLabel>>(
    sql`${motorcyclesOf(id)} AND ${onlyActive()(actor)} ORDER BY fold(name), id`,
  );
}

export const setFinanced = (
  actor: UserActor,
  pair: { financingId: number; motorcycleId: number },
  isLinked: boolean,
) =>
  withCompanyLock(actor, async () => {
    await financingService.find(actor, pair.financingId);
    await motorcycleService.find(actor, pair.motorcycleId);
    const link = await FinancingLink.findOne({ where: pair });
    if (isLinked && link) throw new AppError('ERR_ALREADY_LINKED', { field: 'motoId' });
    await (isLinked ? FinancingLink.create({ ...pair, companyId: actor.companyId }) : link?.destroy());
    return financingService.present(actor, await financingService.announce(actor, pair.financingId));
  });
