import type { Contact } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, now } from '../../infra/runtime/index.ts';
import { digest, seal } from '../../infra/secrets/index.ts';

const KEPT_FOR = 7 * DAY;

type Caller = Actor & { connectionId?: number };

export interface EarlierCall {
  isDone: boolean;
  /** Of a send, whose repeat is told how they stand now. */
  messageIds: number[] | null;
  sealedAnswer: Buffer | null;
}

/** These are stored. */
const nameOf = ({ key, userId, connectionId }: Caller) =>
  key ? `key ${key.id}` : userId ? `user ${userId}` : `connection ${connectionId}`;

/** The contacts and tickets that an answer is about, at any depth. */
function namedIn(answer: unknown) {
  const named = { contactIds: [] as number[], ticketIds: [] as number[] };
  function visit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const { id, contactId, ticketId, contact } = value as Record<string, unknown> & {
      contact?: { id?: unknown };
    };
    const isContact = 'isBlocked' in value;
    named.contactIds.push(
      ...[contactId, contact?.id, isContact && id].filter((each) => typeof each === 'number'),
    );
    if (typeof ticketId === 'number') named.ticketIds.push(ticketId);
    Object.values(value).forEach(visit);
  }
  visit(answer);
  return named;
}

/** What is remembered of a caller's request under an `Idempotency-Key`. */
export function idempotency(caller: Caller, key: string, request: unknown) {
  const keyDigest = digest('idempotency key', key);
  const requestDigest = digest('idempotent request', JSON.stringify(request));
  const isOurs = sql`(company_id, caller, key_digest) = (${caller.companyId}, ${nameOf(caller)}, ${keyDigest})`;
  const adding = (messageIds?: number[]) => sql`
    INSERT INTO idempotency_keys (company_id, caller, key_digest, request_digest, is_done, message_ids, created_at)
    VALUES (${caller.companyId}, ${nameOf(caller)}, ${keyDigest}, ${requestDigest}, ${Boolean(messageIds)}, ${messageIds && JSON.stringify(messageIds)}, ${now()})`;

  return {
    async recall(): Promise<EarlierCall | undefined> {
      const [earlier] = await query<EarlierCall & { requestDigest: string }>(
        sql`SELECT request_digest, is_done, message_ids, sealed_answer FROM idempotency_keys WHERE ${isOurs}`,
      );
      if (earlier && earlier.requestDigest !== requestDigest)
        throw new AppError('ERR_IDEMPOTENCY_KEY_REUSED');
      return earlier;
    },
    /** Of two sends at once, the second fails here, and so runs its transaction again. */
    rememberSent: (messageIds: number[]) => query(adding(messageIds)),
    /** False if another request has. It waits for one whose transaction is still open. */
    claim: async () => (await query(sql`${adding()} ON CONFLICT DO NOTHING RETURNING 1`)).length > 0,
    complete(answer: unknown) {
      const { contactIds, ticketIds } = namedIn(answer);
      return query(sql`
        UPDATE idempotency_keys SET is_done = true, sealed_answer = ${answer === undefined ? null : seal(JSON.stringify(answer))},
          contact_ids = ${contactIds}::bigint[] || ARRAY(SELECT contact_id FROM tickets WHERE id = ANY(${ticketIds}))
        WHERE ${isOurs}`);
    },
    release: () => query(sql`DELETE FROM idempotency_keys WHERE ${isOurs}`),
  };
}

/**
 * An answer is spared only if it is known to be about others. One whose contact is gone may have been merged into this one.
 * The keys stay, so nothing is done twice.
 */
export async function eraseKeptAnswers({ companyId, id }: Contact): Promise<void> {
  await query(sql`
    UPDATE idempotency_keys SET sealed_answer = NULL WHERE company_id = ${companyId} AND sealed_answer IS NOT NULL
      AND (contact_ids = '{}' OR EXISTS (
        SELECT FROM unnest(contact_ids) AS named WHERE named = ${id} OR NOT EXISTS (SELECT FROM contacts WHERE id = named)))`);
}

export const pruneIdempotencyKeys = defineJob({
  kind: 'recurring',
  name: 'pruneIdempotencyKeys',
  every: HOUR,
  async run() {
    await query(sql`DELETE FROM idempotency_keys WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
});
