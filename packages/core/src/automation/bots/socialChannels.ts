// What bots must mind on a channel with comments, whose reply window no template reopens.

import type { MessageDetails } from '@balcao/contracts';
import { abilitiesOf, connectionService, readSendingRights } from '../../channels/connections/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import type { BotEvent, Rules } from '../engine/index.ts';

/** Agents may still answer there when bots may not, and a courtesy would only stand among their replies as a failure. */
export async function isOutOfReach(ticket: Ticket): Promise<boolean> {
  const { connectionId, contactId } = ticket;
  if (connectionId === null) return false;
  const { channel } = await connectionService.find(systemOf(ticket), connectionId);
  return (
    abilitiesOf(channel).agentWindowHours !== null &&
    !(await readSendingRights({ connectionId, contactId })).closesAt
  );
}

export const withoutCourtesies = (rules: Rules): Rules => ({
  ...rules,
  completion: '',
  ratingRequest: undefined,
  greetsOnAccept: false,
  tellsOfTransfers: false,
});

/** A comment is heard only with the message that follows it, and a conversation that another app holds is left alone. */
export async function asHeardThere(events: BotEvent[]): Promise<BotEvent[]> {
  const ids = events.flatMap((event) => (event.type === 'heard' ? event.messageId : []));
  if (ids.length === 0) return events;

  const messages = await query<{ id: number; details: MessageDetails }>(
    sql`SELECT id, details FROM messages WHERE id = ANY(${ids})`,
  );
  return events.flatMap((event): BotEvent[] => {
    if (event.type !== 'heard') return [event];
    const { commentId, afterComment, isStandby } =
      messages.find(({ id }) => id === event.messageId)?.details ?? {};
    if (commentId) return [];
    return [isStandby ? { type: 'personSpoke' } : { ...event, afterComment }];
  });
}
