import { canSeeTicket, mentionedIn } from '@balcao/contracts';
import { readMembers } from '../../accounts/roles/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { findVisibleTicket, type TicketChange } from '../tickets/index.ts';
import { notify } from './notifications.ts';

export async function listColleagues(actor: UserActor, ticketId: number) {
  const ticket = await findVisibleTicket(actor, ticketId);
  return (await readMembers(actor)).map((member) => ({
    id: member.userId,
    name: member.name,
    seesTicket: canSeeTicket(member, ticket),
  }));
}

/** A mention opens no ticket to anybody: one who does not see it is not told. */
export async function notifyMentioned({ actor, ticket, text, entryId }: TicketChange): Promise<void> {
  if (!text.includes('@')) return;
  const mentioned = mentionedIn(text, await readMembers(actor)).filter((member) =>
    canSeeTicket(member, ticket),
  );
  await notify(
    actor,
    mentioned.map(({ userId }) => userId),
    { kind: 'mention', ticketId: ticket.id, noteId: entryId },
  );
}
