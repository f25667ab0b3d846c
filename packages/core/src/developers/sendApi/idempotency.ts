import type { ConnectionActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, now } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';

const KEPT_FOR = 7 * DAY;

/** Remembers what a request under `key` sent. With no key, it remembers nothing. */
export function idempotency({ connectionId }: ConnectionActor, key: string | undefined, request: unknown) {
  if (key === undefined) return undefined;
  const keyDigest = digest('idempotency key', key);
  const requestDigest = digest('idempotent request', JSON.stringify(request));
  return {
    async recall(): Promise<number[] | undefined> {
      const [earlier] = await query<{ requestDigest: string; messageIds: number[] }>(sql`
        SELECT request_digest, message_ids FROM idempotency_keys
        WHERE connection_id = ${connectionId} AND key_digest = ${keyDigest}`);
      if (earlier && earlier.requestDigest !== requestDigest)
        throw new AppError('ERR_IDEMPOTENCY_KEY_REUSED');
      return earlier?.messageIds;
    },
    /** Of two requests at once, the second fails here, and so runs its transaction again. */
    async remember(messageIds: number[]): Promise<void> {
      await query(sql`
        INSERT INTO idempotency_keys VALUES (${connectionId}, ${keyDigest}, ${requestDigest}, ${JSON.stringify(messageIds)}, ${now()})`);
    },
  };
}

export const pruneIdempotencyKeys = defineJob({
  kind: 'recurring',
  name: 'pruneIdempotencyKeys',
  every: HOUR,
  async run() {
    await query(sql`DELETE FROM idempotency_keys WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
});
