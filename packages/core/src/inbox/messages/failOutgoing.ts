import { Ack, type ErrorCode } from '@balcao/contracts';
import type { Connection } from '../../channels/connections/index.ts';
import { underLease, type Lease } from '../../channels/transport/index.ts';
import { query, sql, storableText, type FieldsOf, type Sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { MINUTE, now } from '../../infra/runtime/index.ts';
import { COMPANY, fieldsAfter } from './changes.ts';
import { lockMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import { HELD, type OutboxEntry, type QueuedAmendment } from './outbox.ts';
import { saveMessage } from './saveMessage.ts';

/** WhatsApp refused it for good. */
export const failSending = (
  lease: Lease,
  { id }: OutboxEntry,
  failure: ErrorCode,
  refusal?: string,
): Promise<void> =>
  underLease(lease, () => failWhere(sql`id = ${id}`, failure, refusal && storableText(refusal)));

export const failMessagesOn = ({ id }: Connection): Promise<void> =>
  failWhere(sql`connection_id = ${id}`, 'ERR_WAPP_DELETED');

/** Takes a condition on `messages`. */
export const failHeldMessages = (condition: Sql): Promise<void> =>
  failWhere(
    sql`due_at = ${HELD} AND EXISTS (SELECT FROM messages WHERE id = message_id AND ${condition})`,
    'ERR_HELD_DISCARDED',
  );

export const expireOutgoing = defineJob({
  kind: 'recurring',
  name: 'expireOutgoing',
  every: MINUTE,
  run: () => failWhere(sql`expires_at <= ${now()}`, 'ERR_SENDING_EXPIRED'),
});

async function failWhere(condition: Sql, failure: ErrorCode, refusal?: string): Promise<void> {
  const removed = await query<OutboxEntry>(
    sql`DELETE FROM outbox WHERE ${condition} RETURNING id, message_id, amendment`,
  );
  // Last first, so that changes made one over another are taken back in turn.
  for (const { messageId, amendment } of removed.toSorted((a, b) => b.id - a.id)) {
    const message = await lockMessage({ id: messageId });
    if (message && amendment) await saveMessage(message, takenBack(message, amendment));
    // One with a receipt did arrive, though its acknowledgement never did.
    else if (message?.ack === Ack.pending)
      await saveMessage(message, {
        ack: Ack.failed,
        failure: reasonFor(message, failure),
        details: { ...message.details, refusal },
      });
  }
}

/** A message gets its WhatsApp id at the first attempt, which may have arrived for all that we know. */
const reasonFor = ({ channelId }: Message, failure: ErrorCode): ErrorCode =>
  failure === 'ERR_SENDING_EXPIRED' && channelId ? 'ERR_SENDING_UNCERTAIN' : failure;

function takenBack(message: Message, { change, before }: QueuedAmendment): FieldsOf<Message> {
  if (change.kind === 'revoke') return { isDeleted: false, failure: 'ERR_DELETE_WAPP_MSG' };
  if (change.kind === 'react') {
    return {
      ...fieldsAfter(message, { kind: 'react', emoji: before.emoji }, COMPANY, now()),
      failure: 'ERR_REACT_WAPP_MSG',
    };
  }
  return {
    body: before.body,
    editedAt: before.editedAt ? new Date(before.editedAt) : null,
    failure: 'ERR_EDIT_WAPP_MSG',
  };
}
