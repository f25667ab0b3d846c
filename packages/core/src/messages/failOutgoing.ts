import { Ack, type ErrorCode } from '@balcao/contracts';
import { underLease, type Lease } from '../channels/index.ts';
import type { Connection } from '../connections/index.ts';
import { query, sql, type Sql } from '../database/index.ts';
import type { Routine } from '../jobs/index.ts';
import { MINUTE, now } from '../runtime/index.ts';
import type { OutboxEntry } from './outbox.ts';
import { lockMessage, saveMessage } from './saveMessage.ts';

/** WhatsApp refused it for good. */
export const refuseSending = (lease: Lease, { id }: OutboxEntry, failure: ErrorCode): Promise<void> =>
  underLease(lease, () => failWhere(sql`id = ${id}`, failure));

export const failMessagesOn = ({ id }: Connection): Promise<void> =>
  failWhere(sql`connection_id = ${id}`, 'ERR_WAPP_DELETED');

export const expireOutgoing: Routine = {
  name: 'expireOutgoing',
  every: MINUTE,
  run: () => failWhere(sql`expires_at <= ${now()}`, 'ERR_SENDING_EXPIRED'),
};

async function failWhere(condition: Sql, failure: ErrorCode): Promise<void> {
  const removed = await query<{ messageId: number }>(
    sql`DELETE FROM outbox WHERE ${condition} RETURNING message_id`,
  );
  for (const { messageId } of removed) {
    // One with a receipt did arrive, though its acknowledgement never did.
    const message = await lockMessage({ id: messageId, ack: Ack.pending });
    if (message) await saveMessage(message, { ack: Ack.failed, failure });
  }
}
