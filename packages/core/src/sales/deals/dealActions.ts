import { can } from '@balcao/contracts';
import { readMember } from '../../accounts/roles/index.ts';
import type { Action } from '../../inbox/tickets/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { lockOpenDeal } from './dealVisibility.ts';
import { createDeal, saveDeal } from './saveDeal.ts';

export const createDealAction: Action<'deal.create'> = async (actor, { contactId, userId }, draft) => {
  if (await lockOpenDeal(actor, contactId)) return;
  const agent = await readMember(actor, userId);
  await createDeal(actor, {
    ...draft,
    contactId,
    ...(agent && can(agent, 'deals.manage') && { ownerId: userId }),
  });
};

export const updateDealAction: Action<'deal.update'> = async (
  actor,
  { contactId },
  { dealId, ...changes },
) => {
  const deal = await lockOpenDeal(actor, contactId, dealId ? sql`id = ${dealId}` : undefined);
  // One that is named and no longer open is left alone: a payment, for one, has already won it.
  if (deal) await saveDeal(actor, deal, changes);
  else if (!dealId) throw new AppError('ERR_NO_OPEN_DEAL');
};
