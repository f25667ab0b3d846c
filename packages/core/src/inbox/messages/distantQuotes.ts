import { canSeeTicket, type TicketPlace, type Viewer } from '@balcao/contracts';
import { readMembers } from '../../accounts/roles/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import type { MessageView } from './messageView.ts';

/** For those who see every ticket, such as the company's own systems. */
export const withWholeQuote = (message: MessageView): MessageView =>
  message.distantQuote ? { ...message, quotedMsg: message.distantQuote.quotedMsg } : message;

/** Shows what the message quotes from another ticket, if the reader may see that one too. */
export const asReadBy = (reader: Viewer, message: MessageView): MessageView =>
  message.distantQuote && canSeeTicket(reader, message.distantQuote) ? withWholeQuote(message) : message;

/** The users who see both a message's ticket and the other one that it quotes. No room stands for them. */
export async function readersOfQuote(
  { distantQuote }: MessageView,
  ticket: TicketPlace & { companyId: number },
): Promise<number[]> {
  if (!distantQuote) return [];
  return (await readMembers(systemOf(ticket)))
    .filter((viewer) => canSeeTicket(viewer, ticket) && canSeeTicket(viewer, distantQuote))
    .map(({ userId }) => userId);
}
