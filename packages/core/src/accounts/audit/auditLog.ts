import type { AuditChange, auditEntry, AuditKind, AuditQuery, TicketPlace } from '@balcao/contracts';
import type { z } from 'zod';
import { personIdOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, query, sql, storable } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, now } from '../../infra/runtime/index.ts';
import { userService, type User } from '../users/index.ts';

const PAGE_SIZE = 50;
const KEPT_FOR = 2 * 365 * DAY;

export interface NewAuditEntry {
  kind: AuditKind;
  action: string;
  subject?: string;
  changes?: AuditChange[];
  onceKey?: string;
}

/** Call it in the transaction of what it records. Gives the entry's id, unless its `onceKey` was taken. */
export async function recordAuditEntry(actor: Actor, entry: NewAuditEntry): Promise<number | undefined> {
  const { companyId, userId, key, ipAddress = '' } = actor;
  const { kind, action, subject = '', changes = [], onceKey } = storable(entry);
  const [added] = await query<{ id: number }>(sql`
    INSERT INTO audit_entries (company_id, user_id, api_key_id, user_name, kind, action, subject, changes, address, once_key, created_at)
    VALUES (${companyId}, ${personIdOf(actor)}, ${key?.id}, coalesce(${key?.name}, (SELECT name FROM users WHERE id = ${userId}), ''),
      ${kind}, ${action}, ${subject}, ${JSON.stringify(changes)}, ${storable(ipAddress)}, ${onceKey}, ${now()})
    ON CONFLICT DO NOTHING RETURNING id`);
  return added?.id;
}

/** Adds what is known only once the action is done. */
export async function completeAuditEntry(
  id: number | undefined,
  outcome: Pick<NewAuditEntry, 'subject' | 'changes'>,
): Promise<void> {
  const { subject = '', changes = [] } = storable(outcome);
  await query(
    sql`UPDATE audit_entries SET subject = ${subject}, changes = ${JSON.stringify(changes)} WHERE id = ${id}`,
  );
}

/** For an action that was recorded ahead, and then refused. */
export async function removeAuditEntry(id: number | undefined): Promise<void> {
  await query(sql`DELETE FROM audit_entries WHERE id = ${id}`);
}

/** For what is done before signing in. */
export async function recordSignIn(
  { id, companyId }: User,
  action: string,
  ipAddress?: string,
): Promise<void> {
  await recordAuditEntry({ companyId, userId: id, ipAddress }, { kind: 'signIn', action });
}

/** Reading an unresolved ticket that is not one's own. It is noted once an hour, however many pages are read. */
export async function recordTicketViewed(
  actor: UserActor,
  { id, protocol, status, userId }: TicketPlace & { id: number; protocol: string },
): Promise<void> {
  if (status === 'closed' || userId === personIdOf(actor)) return;
  const onceKey = `${id} ${Math.floor(now().getTime() / HOUR)}`;
  await recordAuditEntry(actor, { kind: 'peek', action: 'messages.list', subject: protocol, onceKey });
}

export async function listAuditEntries(
  actor: UserActor,
  { kind, userId, searchParam, pageNumber }: AuditQuery,
) {
  const matching = allOf(
    sql`company_id = ${actor.companyId}`,
    kind && sql`kind = ${kind}`,
    userId !== undefined && sql`user_id = ${(await userService.find(actor, userId)).id}`,
    !!searchParam &&
      anyOf(contains(sql`user_name || ' ' || subject`, searchParam), sql`address = ${searchParam}`),
  );
  const found = await query<z.input<typeof auditEntry>>(sql`
    SELECT * FROM audit_entries WHERE ${matching}
    ORDER BY created_at DESC, id DESC LIMIT ${PAGE_SIZE + 1} OFFSET ${(pageNumber - 1) * PAGE_SIZE}`);
  return { records: found.slice(0, PAGE_SIZE), hasMore: found.length > PAGE_SIZE };
}

export const pruneAuditEntries = defineJob({
  kind: 'recurring',
  name: 'pruneAuditEntries',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM audit_entries WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
});
