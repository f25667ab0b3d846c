import { Ack } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { config, DAY, fromNow, MINUTE } from '../../infra/runtime/index.ts';

const AT_A_TIME = 2000;

/** Old messages let go of their files, which then go like any that nothing refers to. */
export const expireMedia = defineJob({
  kind: 'recurring',
  name: 'expireMedia',
  every: 30 * MINUTE,
  async run() {
    const days = config().MEDIA_RETENTION_DAYS;
    if (days === undefined) return;
    await query(sql`
      UPDATE messages SET file_id = NULL, fallback_file_id = NULL, failure = 'ERR_MEDIA_EXPIRED', revision = revision + 1
      WHERE id IN (
        SELECT id FROM messages WHERE file_id IS NOT NULL AND ack >= ${Ack.sent} AND sent_at < ${fromNow(-days * DAY)}
        LIMIT ${AT_A_TIME} FOR UPDATE SKIP LOCKED)`);
  },
});
