import type { TicketDraft } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { connectionFor } from '../connections/index.ts';
import { confirmNumber, findContact, lockContact, recogniseContact } from '../contacts/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { userService } from '../users/index.ts';
import { assertDestinationExists } from './changeTicket.ts';
import { lockUnclosedTicket } from './findTickets.ts';
import { createTicket } from './openTickets.ts';
import { saveTicket } from './saveTicket.ts';
import type { TicketView } from './ticketView.ts';
import { recordTicketEvent } from './timeline.ts';
import { heldBy } from './transitions.ts';

/** An agent writes first. */
export async function startTicket(actor: UserActor, draft: TicketDraft): Promise<TicketView> {
  const { status, queueId = null } = draft;
  const { address, number } = await findContact(actor, draft.contactId);
  await assertDestinationExists(actor, draft);
  if (queueId === null && actor.profile !== 'admin')
    throw new AppError('ERR_QUEUE_REQUIRED', { field: 'queueId' });

  const connection = await connectionFor(
    actor,
    draft.whatsappId ?? (await userService.find(actor, actor.userId)).connectionId,
  );
  const connectionId = connection.id;
  const mayCheck = !address && connection.status === 'CONNECTED';
  const confirmed = mayCheck ? await confirmNumber({ ...actor, connectionId }, number) : undefined;

  return transaction(async () => {
    const contact = await (confirmed
      ? recogniseContact(actor, { address: { number: confirmed }, typedNumber: number, isConfirmed: true })
      : lockContact(actor, draft.contactId));
    const conversation = { contactId: contact.id, connectionId };
    const rival = await lockUnclosedTicket(conversation);
    if (rival) throw await heldBy(rival);

    const userId = status === 'open' ? (draft.userId ?? actor.userId) : null;
    const ticket = await createTicket(actor, { ...conversation, status, userId, queueId, origin: 'agent' });
    await recordTicketEvent(
      actor,
      ticket,
      userId === null ? 'queued' : userId === actor.userId ? 'accepted' : 'transferred',
    );
    return saveTicket(ticket, {});
  });
}
