import { MOST_REHEARSED, type Filter, type SkipReason } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { asCustomer, Contact, type Customer } from '../../contacts/records/index.ts';
import { fillVariables } from '../../inbox/messages/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { withBatchCache } from '../../infra/database/index.ts';
import { nameContacts, type Subject } from './whom.ts';

export interface RehearsedOutcome extends Subject {
  at: Date;
  /** Still with their variables. Null where nothing would have been done. */
  texts: string[] | null;
  reason: SkipReason | null;
  unmet?: Filter | null;
}

/** Takes them earliest first. */
export const presentRehearsal = (reader: UserActor, outcomes: RehearsedOutcome[]) =>
  withBatchCache(async () => {
    const done = outcomes.filter(({ texts }) => texts);
    const shown = await nameContacts(reader, done.slice(-MOST_REHEARSED).reverse());
    const { timeZone } = await readSettings(reader);
    const customers = new Map<number, Customer>();
    for (const contact of await Contact.findAll({
      where: { id: shown.flatMap((each) => each.contact?.id ?? []) },
    }))
      customers.set(contact.id, await asCustomer(contact));

    const entries = shown.map(({ at, contact, reason, texts }) => {
      const customer = contact && customers.get(contact.id);
      const sources = customer && { customer, protocol: contact.protocol ?? '', instant: at, timeZone };
      const filled = sources && texts?.map((text) => fillVariables(text, sources, 'bot').trim());
      return { at, contact, reason, texts: filled ?? [] };
    });
    const skipped = Map.groupBy(
      outcomes.flatMap(({ texts, reason, unmet = null }) => (!texts && reason ? { reason, unmet } : [])),
      (why) => JSON.stringify(why),
    );
    return {
      count: done.length,
      contacts: new Set(done.map(({ contactId }) => contactId)).size,
      entries,
      skipped: [...skipped.values()]
        .flatMap((alike) => (alike[0] ? { ...alike[0], count: alike.length } : []))
        .toSorted((a, b) => b.count - a.count),
    };
  });
