import { randomUUID } from 'node:crypto';
import type { AddressedMessage } from '@balcao/contracts';
import { inTurnToMatch } from '../../contacts/records/index.ts';
import { sendParts } from '../../inbox/messages/index.ts';
import { resolveTicket, threadFieldsOf } from '../../inbox/tickets/index.ts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fingerprintsOf, type StoredFile } from '../../infra/files/index.ts';
import { idempotency } from '../idempotency/index.ts';
import { reportSent } from './acknowledgements.ts';
import { reachRecipient } from './reachRecipient.ts';

export async function sendToRecipient(
  actor: UserActor,
  draft: AddressedMessage,
  files: StoredFile[],
  key?: string,
) {
  const { body, template, subject, closeTicket } = draft;
  if (closeTicket) authorize(actor, 'tickets.manage');
  const request = [draft, fingerprintsOf(files)];
  const once = key === undefined ? undefined : idempotency(actor, key, request);

  const ids = await inTurnToMatch(actor, async () => {
    const earlier = (await once?.recall())?.messageIds;
    if (earlier) return earlier;
    const ticket = await reachRecipient(actor, draft, subject && randomUUID());
    if (ticket.thread && subject) await ticket.update(threadFieldsOf({ subject }));
    const sent = await sendParts(
      actor,
      ticket,
      actor.key ? 'api' : 'agent',
      { body: body ?? '', template },
      files,
    );
    if (closeTicket) await resolveTicket(actor, ticket);
    await once?.rememberSent(sent.map(({ id }) => id));
    return sent.map(({ id }) => id);
  });

  const [place] = await query<{ ticketId: number; contactId: number; isOnline: boolean }>(sql`
    SELECT ticket_id, tickets.contact_id, EXISTS (SELECT FROM connections WHERE id = messages.connection_id AND status = 'CONNECTED') AS is_online
    FROM messages JOIN tickets ON tickets.id = ticket_id WHERE messages.id = ANY(${ids}) LIMIT 1`);
  if (!place) throw new AppError('ERR_IDEMPOTENT_ANSWER_GONE');
  return { ...place, ...(await reportSent(ids, place.isOnline)) };
}
