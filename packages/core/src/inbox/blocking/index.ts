import { Connection } from '../../channels/connections/index.ts';
import { lockContact, publishContact, syncBlock, type Contact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { refuseHiddenTickets } from '../tickets/index.ts';

/** WhatsApp does the blocking. Each number tells it as soon as it is online. */
export const setBlocked = (actor: UserActor, contactId: number, isBlocked: boolean): Promise<Contact> =>
  transaction(async () => {
    const contact = await lockContact(actor, contactId);
    if (contact.isGroup) throw new AppError('ERR_GROUP_NOT_BLOCKABLE');
    await refuseHiddenTickets({ actor, contactIds: [contactId] });
    publishContact(await contact.update({ isBlocked }));
    for (const { id } of await Connection.findAll({ where: { companyId: actor.companyId } })) {
      await scheduleConnectionJob(id, syncBlock, { contactId });
    }
    return contact;
  });
