import { defineEvent } from '../../infra/events/index.ts';
import { idsOfTicket, type TicketView } from '../tickets/index.ts';
import type { MessageView } from './messageView.ts';

export interface MessageChange {
  action: 'create' | 'update' | 'delete';
  message: MessageView;
  ticket: TicketView;
  /** The update is a step in its delivery, or its failure. */
  isAckChanged?: boolean;
  /** The update brings what could not be decrypted when it came. */
  isDecrypted?: boolean;
}

const idsOf = ({ message, ticket }: MessageChange) => ({ ...idsOfTicket(ticket), messageId: message.id });

export const messageEvents = {
  received: defineEvent('message.received', (change: MessageChange) => ({
    ...idsOf(change),
    isUndecrypted: change.message.mediaType === 'ciphertext' || undefined,
  })),
  sent: defineEvent('message.sent', idsOf),
  status: defineEvent('message.status', (change: MessageChange) => ({
    ...idsOf(change),
    ack: change.message.ack,
  })),
  updated: defineEvent('message.updated', (change: MessageChange) => ({
    ...idsOf(change),
    isDecrypted: (change.isDecrypted && !change.message.fromMe) || undefined,
  })),
  discarded: defineEvent('message.discarded', idsOf),
};
export const anyMessageChange = Object.values(messageEvents);

export function emitMessageChange(change: MessageChange): Promise<void> {
  const { action, message, ticket, isAckChanged } = change;
  const kind = (
    {
      create: message.fromMe ? 'sent' : 'received',
      update: isAckChanged ? 'status' : 'updated',
      delete: 'discarded',
    } as const
  )[action];
  const userId = kind === 'sent' ? message.user?.id : undefined;
  return messageEvents[kind].emit({ companyId: ticket.companyId, userId: userId ?? undefined }, change);
}
