// In a thread, a reply's text and files leave as one. Each is a message, and only the first is in the outbox.
import { Ack, MOST_BYTES_IN_A_MAIL, type MessageDetails } from '@balcao/contracts';
import type { MessageContent } from '../../channels/transport/index.ts';
import { lockRecords, readRecords, sql } from '../../infra/database/index.ts';
import type { MessageChange } from './events.ts';
import { Message } from './Message.ts';
import type { MessageView } from './messageView.ts';
import { discardMessage, saveMessage } from './saveMessage.ts';

/** The details of a draft's next part. It goes with the `earlier` ones while they all fit. */
export function inThread(cc: string[], part: MessageContent, earlier: MessageView[]): MessageDetails {
  const together = earlier.slice(earlier.findLastIndex(({ details }) => !details.sentWith));
  const bytes = [...together, part].reduce((sum, { details }) => sum + (details?.media?.size ?? 0), 0);
  return {
    ...part.details,
    ...(cc.length > 0 && { cc }),
    ...(bytes <= MOST_BYTES_IN_A_MAIL && { sentWith: together[0]?.id }),
  };
}

const sentWith = ({ id, ticketId }: Pick<Message, 'id' | 'ticketId'>) => sql`
  ticket_id = ${ticketId} AND id > ${id} AND details @> ${JSON.stringify({ sentWith: id })} ORDER BY id`;

export const readSentWith = (first: Pick<Message, 'id' | 'ticketId'>): Promise<Message[]> =>
  readRecords(Message, sentWith(first));

/** What becomes of the first becomes of the others. */
export async function followFirstPart({ action, message, ticket }: MessageChange): Promise<void> {
  if (!ticket.recipient || !message.fromMe || message.details.sentWith) return;
  const { ack, failure, channelId } = message as MessageView & Pick<Message, 'failure'>;
  for (const part of await lockRecords(Message, sentWith(message))) {
    if (action === 'delete') await discardMessage(part);
    else
      await saveMessage(part, {
        ack,
        failure,
        channelId: ack >= Ack.sent ? `${channelId}#${part.id}` : null,
      });
  }
}
