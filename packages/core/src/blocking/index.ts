import type { Actor } from '../access/index.ts';
import { addErrand } from '../channels/index.ts';
import { Connection } from '../connections/index.ts';
import { announceContact, lockContact, type Contact } from '../contacts/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';

/** WhatsApp does the blocking. Each number tells it as soon as it is online. */
export const setBlocked = (actor: Actor, contactId: number, isBlocked: boolean): Promise<Contact> =>
  transaction(async () => {
    const contact = await lockContact(actor, contactId);
    if (contact.isGroup) throw new AppError('ERR_GROUP_NOT_BLOCKABLE');
    announceContact(await contact.update({ isBlocked }));
    for (const { id } of await Connection.findAll({ where: { companyId: actor.companyId } })) {
      await addErrand(id, 'syncBlock', { contactId });
    }
    return contact;
  });
