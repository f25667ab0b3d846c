import type { ChangeQuery } from '@balcao/contracts';
import { recordAuditEntry } from '../../accounts/audit/index.ts';
import { readChanges } from '../../accounts/crud/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { HOUR, now } from '../../infra/runtime/index.ts';
import { visibleTo } from '../tickets/index.ts';
import { asReadBy } from './distantQuotes.ts';
import { selectMessageViews, type MessageView } from './messageView.ts';

/** It reads across tickets, so it is audited as an export: once an hour, however many pages are read. */
export async function listChangedMessages(actor: UserActor, request: ChangeQuery & { pageSize: number }) {
  const onceKey = `messages ${Math.floor(now().getTime() / HOUR)}`;
  await recordAuditEntry(actor, { kind: 'export', action: 'messages.listChanged', onceKey });
  const isSeen = sql`EXISTS (SELECT FROM tickets WHERE tickets.id = messages.ticket_id AND ${visibleTo(actor)})`;
  const { ids, ...page } = await readChanges(actor, 'messages', isSeen, request);
  const found = await query<MessageView>(
    sql`${selectMessageViews} WHERE id = ANY(${ids}) AND ${isSeen} ORDER BY array_position(${ids}::bigint[], id)`,
  );
  return { messages: found.map((message) => asReadBy(actor, message)), ...page };
}
