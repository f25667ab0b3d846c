import type { Message } from '@balcao/contracts';
import type { ThreadPage } from '../threadCache.ts';

const GROUPING_MS = 5 * 60_000;

export interface ThreadRow {
  /** The same before and after the server stores a reply, so that its bubble is not drawn anew. */
  key: string;
  message: Message;
  /** The protocol number of the ticket that starts here. */
  startsTicket?: string;
  startsDay: boolean;
  startsGroup: boolean;
}

const keyOf = ({ id, clientId, ticketId }: Message) => (clientId ? `${ticketId}:${clientId}` : String(id));
const dayOf = ({ createdAt }: Message) => new Date(createdAt).toDateString();
const senderOf = ({ origin, user, contact }: Message) => `${origin}:${user?.id}:${contact?.id}`;

/**
 * The thread from oldest to newest, with unsent replies last. The top row gets no divider while more
 * of its ticket is to come, since losing it later would move the line being read.
 */
export function threadRows(pages: ThreadPage[], unsent: Message[]): ThreadRow[] {
  const stored = pages.toReversed().flatMap((page) => page.messages);
  const byKey = new Map(stored.map((message) => [keyOf(message), message]));
  const messages = [...byKey.values(), ...unsent.filter((message) => !byKey.has(keyOf(message)))];
  const protocols = new Map(pages.map(({ ticket }) => [ticket.id, ticket.protocol]));
  const oldestPage = pages.at(-1);

  return messages.map((message, index) => {
    const before = messages[index - 1];
    const startsTicket = before ? before.ticketId !== message.ticketId : Boolean(oldestPage?.earlierTicketId);
    const startsDay = before ? dayOf(before) !== dayOf(message) : !oldestPage?.hasMore;
    const follows =
      before &&
      senderOf(before) === senderOf(message) &&
      Date.parse(message.createdAt) - Date.parse(before.createdAt) < GROUPING_MS;
    return {
      key: keyOf(message),
      message,
      startsTicket: startsTicket ? protocols.get(message.ticketId) : undefined,
      startsDay,
      startsGroup: startsTicket || startsDay || (before ? !follows : false),
    };
  });
}
