import { can, type TicketDraft } from '@balcao/contracts';
import { userService } from '../../accounts/users/index.ts';
import { abilitiesOf, assertMayUse, connectionFor } from '../../channels/connections/index.ts';
import { primaryAddressOf } from '../../contacts/identities/index.ts';
import {
  confirmNumber,
  findContact,
  findOrCreateContact,
  lockContact,
} from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { assertDestinationExists } from './destinations.ts';
import { lockUnclosedTicket } from './findTickets.ts';
import { createTicket } from './openTickets.ts';
import { connectionsReaching, identityToReach, usualConnectionTo } from './reachContact.ts';
import { saveTicket } from './saveTicket.ts';
import { threadFieldsOf } from './threads.ts';
import type { TicketView } from './ticketView.ts';
import { recordTicketEvent } from './timeline.ts';
import { heldBy } from './transitions.ts';

/** For a contact who has only an e-mail address, the default number is of no use. */
async function onlyWayTo(actor: UserActor, contactId: number): Promise<number | undefined> {
  const [only, other] = await connectionsReaching(actor, contactId);
  return other ? undefined : only;
}

/** An agent writes first. */
export async function startTicket(actor: UserActor, draft: TicketDraft): Promise<TicketView> {
  const { status, queueId = null } = draft;
  const { number } = await findContact(actor, draft.contactId);
  await assertDestinationExists(actor, draft);
  if (queueId === null && !can(actor, 'tickets.readAll'))
    throw new AppError('ERR_QUEUE_REQUIRED', { field: 'queueId' });

  const named = draft.whatsappId ?? (number ? undefined : await onlyWayTo(actor, draft.contactId));
  const connection = await (named
    ? connectionFor(actor, named)
    : usualConnectionTo(actor, draft.contactId, (await userService.find(actor, actor.userId)).connectionId));
  const connectionId = connection.id;
  assertMayUse(actor, connection);
  const mayCheck =
    abilitiesOf(connection.channel).numbers &&
    number &&
    connection.status === 'CONNECTED' &&
    !(await primaryAddressOf(draft.contactId));
  const confirmed = mayCheck ? await confirmNumber({ ...actor, connectionId }, number) : undefined;

  return transaction(async () => {
    const contact = await (confirmed
      ? findOrCreateContact(actor, { address: { number: confirmed }, typedNumber: number, isConfirmed: true })
      : lockContact(actor, draft.contactId));
    const conversation = { contactId: contact.id, connectionId };
    const { threads } = abilitiesOf(connection.channel);
    const rival = !threads && (await lockUnclosedTicket(conversation));
    if (rival) throw await heldBy(rival);

    const userId = status === 'open' ? (draft.userId ?? actor.userId) : null;
    const identityId = await identityToReach(connection, contact);
    const ticket = await createTicket(actor, {
      ...conversation,
      ...(threads && threadFieldsOf(draft)),
      identityId,
      status,
      userId,
      queueId,
      origin: 'agent',
    });
    await recordTicketEvent(
      actor,
      ticket,
      userId === null ? 'queued' : userId === actor.userId ? 'accepted' : 'transferred',
    );
    return saveTicket(ticket, {});
  });
}
