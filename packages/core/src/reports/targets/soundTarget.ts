import { canSeeTicket, type TargetKind } from '@balcao/contracts';
import { Queue } from '../../accounts/queues/index.ts';
import { holds, readMembers } from '../../accounts/roles/index.ts';
import { reassign } from '../../automation/index.ts';
import { notify } from '../../inbox/notifications/index.ts';
import { idsOfTicket, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { anyOf, sql } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';

const targetMissed = defineEvent(
  'ticket.targetMissed',
  ({ ticket, target }: { ticket: Ticket; target: TargetKind }) => ({
    ...idsOfTicket(ticket),
    target,
  }),
);

/** A waiting ticket has no agent to warn. Its row changes colour for all who could take it. */
export const soundNear = (ticket: Ticket, target: TargetKind): Promise<void> =>
  notify(systemOf(ticket), ticket.userId === null ? [] : [ticket.userId], {
    kind: 'targetNear',
    ticketId: ticket.id,
    target,
  });

export async function soundMissed(ticket: Ticket, queue: Queue, target: TargetKind): Promise<void> {
  const system = systemOf(ticket);
  await targetMissed.emit(system, { ticket, target });
  if (queue.reassignsWhenLate && target !== 'resolution') await reassign(ticket, queue);
  const concerned = await readMembers(system, anyOf(holds('supervision.read'), sql`id = ${ticket.userId}`));
  const userIds = concerned.filter((member) => canSeeTicket(member, ticket)).map(({ userId }) => userId);
  await notify(system, userIds, { kind: 'targetMissed', ticketId: ticket.id, target });
}
