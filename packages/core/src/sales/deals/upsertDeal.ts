import type { ContactKeys, DealUpsert } from '@balcao/contracts';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import {
  addUnmatchedContact,
  findContact,
  inTurnToMatch,
  matchContact,
} from '../../contacts/records/index.ts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Deal } from './Deal.ts';
import { lockOpenDeal, lockVisibleDeal } from './dealVisibility.ts';
import { viewDeal } from './findDeals.ts';
import { createDeal, saveDeal } from './saveDeal.ts';

/** A deal that has the external id stays with its contact, whoever is named. */
export const upsertDeal = (actor: UserActor, { externalId, contactId, contact, ...changes }: DealUpsert) =>
  inTurnToMatch(actor, async () => {
    const update = async (deal: Deal) => ({
      ...(await viewDeal(actor, await saveDeal(actor, deal, changes))),
      isNew: false,
    });
    const known = externalId && (await Deal.findOne({ where: { companyId: actor.companyId, externalId } }));
    if (known) return update(await lockVisibleDeal(actor, known.id));

    const buyer = await (contactId
      ? findContact(actor, contactId)
      : contact && contactKnownBy(actor, contact));
    if (!buyer) throw new AppError('ERR_NO_DEAL_FOUND', { field: 'externalId' });
    const open = !externalId && (await lockOpenDeal(actor, buyer.id));
    if (open) return update(open);
    const created = await createDeal(actor, { ...changes, externalId, contactId: buyer.id });
    return { ...(await viewDeal(actor, created)), isNew: true };
  });

async function contactKnownBy(actor: UserActor, given: ContactKeys) {
  const keys = {
    ...given,
    number: given.number && (await readTypedNumber(actor, given.number, 'contact.number')),
  };
  const { contact } = await matchContact(actor, keys);
  if (contact) return contact;
  authorize(actor, 'contacts.manage');
  return addUnmatchedContact(actor, keys);
}
