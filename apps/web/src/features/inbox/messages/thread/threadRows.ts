import type { Message, Ticket, TimelineEntry } from '@balcao/contracts';
import type { ThreadPage } from '../threadCache.ts';

const GROUPING_MS = 5 * 60_000;

type Item = { message: Message; entry?: undefined } | { entry: TimelineEntry; message?: undefined };

export type ThreadRow = Item & {
  /** The same before and after the server stores a reply, so that its bubble is not drawn anew. */
  key: string;
  createdAt: string;
  startsTicket?: Ticket;
  startsDay: boolean;
  startsGroup: boolean;
};

const factsOf = (item: Item) => item.message ?? item.entry;
const dayOf = (item: Item) => new Date(factsOf(item).createdAt).toDateString();
const senderOf = ({ origin, user, contact }: Message) => `${origin}:${user?.id ?? user?.name}:${contact?.id}`;
const secondOf = ({ createdAt }: { createdAt: string }) => Math.floor(Date.parse(createdAt) / 1000);

function keyOf({ message, entry }: Item): string {
  if (entry) return `entry:${entry.id}`;
  return message.clientId ? `${message.ticketId}:${message.clientId}` : String(message.id);
}

const comesBefore = (entry: TimelineEntry, message: Message) =>
  (secondOf(entry) - secondOf(message) || entry.afterMessageId - message.id) < 0;

const follows = (before?: Message, message?: Message) =>
  before &&
  message &&
  senderOf(before) === senderOf(message) &&
  Date.parse(message.createdAt) - Date.parse(before.createdAt) < GROUPING_MS;

/** One ticket's messages with its timeline among them. What precedes the loaded messages waits for its page. */
function itemsOfTicket(pages: ThreadPage[]): Item[] {
  const entries = (pages[0]?.timeline ?? []).filter(({ kind }) => kind !== 'queued');
  const messages = pages.toReversed().flatMap((page) => page.messages);
  const items: Item[] = [];
  for (const message of messages) {
    const isShown = items.length > 0 || !pages.at(-1)?.hasMore;
    for (let entry = entries[0]; entry && comesBefore(entry, message); entry = entries[0]) {
      if (isShown) items.push({ entry });
      entries.shift();
    }
    items.push({ message });
  }
  return [...items, ...entries.map((entry) => ({ entry }))];
}

/**
 * The thread from oldest to newest, with unsent replies last. The top row gets no divider while more
 * of its ticket is to come, since losing it later would move the line being read.
 */
export function threadRows(pages: ThreadPage[], unsent: Message[]): ThreadRow[] {
  const tickets = new Map(pages.map(({ ticket }) => [ticket.id, ticket]));
  const stored = [...tickets.keys()]
    .reverse()
    .flatMap((id) => itemsOfTicket(pages.filter(({ ticket }) => ticket.id === id)));
  const byKey = new Map(stored.map((item) => [keyOf(item), item]));
  const waiting = unsent.map((message) => ({ message })).filter((item) => !byKey.has(keyOf(item)));
  const items = [...byKey.values(), ...waiting];
  const oldestPage = pages.at(-1);
  // The very first ticket has nothing to be divided from, but may need its channel named.
  const isMixed = new Set(pages.map(({ ticket }) => ticket.channel)).size > 1;

  return items.map((item, index) => {
    const before = items[index - 1];
    const { ticketId, createdAt } = factsOf(item);
    const startsTicket = before
      ? factsOf(before).ticketId !== ticketId
      : Boolean(oldestPage?.earlierTicketId) || (isMixed && !oldestPage?.hasMore);
    const startsDay = before ? dayOf(before) !== dayOf(item) : !oldestPage?.hasMore;
    return {
      ...item,
      key: keyOf(item),
      createdAt,
      startsTicket: startsTicket ? tickets.get(ticketId) : undefined,
      startsDay,
      startsGroup: startsTicket || startsDay || (before ? !follows(before.message, item.message) : false),
    };
  });
}
