import {
  lockContact,
  publishContact,
  scheduleBlockSync,
  type Contact,
} from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { refuseHiddenTickets } from '../tickets/index.ts';

/** WhatsApp does its own blocking. On other channels, what the contact writes is dropped as it arrives. */
export const setBlocked = (actor: UserActor, contactId: number, isBlocked: boolean): Promise<Contact> =>
  transaction(async () => {
    const contact = await lockContact(actor, contactId);
    if (contact.isGroup) throw new AppError('ERR_GROUP_NOT_BLOCKABLE');
    await refuseHiddenTickets({ actor, contactIds: [contactId] });
    publishContact(await contact.update({ isBlocked }));
    await scheduleBlockSync(contact);
    return contact;
  });
