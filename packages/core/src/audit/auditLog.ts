import type { auditEntry, AuditChange, AuditKind, AuditQuery, TicketPlace } from '@balcao/contracts';
import type { z } from 'zod';
import type { Actor, UserActor } from '../access/index.ts';
import { allOf, anyOf, contains, query, sql, storable } from '../database/index.ts';
import type { Routine } from '../jobs/index.ts';
import { DAY, fromNow, HOUR, now } from '../runtime/index.ts';
import { User, userService } from '../users/index.ts';

const PAGE_SIZE = 50;
const KEPT_FOR = 2 * 365 * DAY;

export interface Deed {
  kind: AuditKind;
  action: string;
  subject?: string;
  changes?: AuditChange[];
  /** The caller's IP address. */
  address?: string;
  onceKey?: string;
}

export async function recordDeed({ companyId, userId }: Actor, deed: Deed): Promise<void> {
  const { kind, action, subject = '', changes = [], address = '', onceKey } = storable(deed);
  await query(sql`
    INSERT INTO audit_entries (company_id, user_id, user_name, kind, action, subject, changes, address, once_key, created_at)
    VALUES (${companyId}, ${userId}, coalesce((SELECT name FROM users WHERE id = ${userId}), ''),
      ${kind}, ${action}, ${subject}, ${JSON.stringify(changes)}, ${address}, ${onceKey}, ${now()})
    ON CONFLICT DO NOTHING`);
}

/** For what is done before signing in. An address with no account belongs in no company's log. */
export async function recordDeedOf(email: string, deed: Deed): Promise<void> {
  const user = await User.findOne({ where: { email } });
  if (user) await recordDeed({ companyId: user.companyId, userId: user.id }, deed);
}

/** Reading an unresolved ticket that is not one's own. It is noted once an hour, however many pages are read. */
export async function recordPeek(
  actor: UserActor,
  { id, protocol, status, userId }: TicketPlace & { id: number; protocol: string },
  address?: string,
): Promise<void> {
  if (status === 'closed' || userId === actor.userId) return;
  const onceKey = `${id} ${Math.floor(now().getTime() / HOUR)}`;
  await recordDeed(actor, { kind: 'peek', action: 'messages.list', subject: protocol, address, onceKey });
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

export const forgetOldAuditEntries: Routine = {
  name: 'forgetOldAuditEntries',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM audit_entries WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
};
