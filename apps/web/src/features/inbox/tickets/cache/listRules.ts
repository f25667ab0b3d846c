import {
  conditionsIn,
  ME,
  valuesOf,
  type Condition,
  type Filter,
  type Ticket,
  type TicketQuery,
} from '@balcao/contracts';

export type Selection = Pick<TicketQuery, 'showAll' | 'withUnreadMessages' | 'filter'>;

export interface ListView
  extends Selection, Partial<Pick<TicketQuery, 'status' | 'snoozed' | 'contactId' | 'searchParam' | 'sort'>> {
  viewerId: number;
}

/** The fields of a filter that a ticket itself tells, each as a list of its values. */
const valuesIn: Record<string, ((ticket: Ticket) => unknown[]) | undefined> = {
  user: ({ userId }) => [userId],
  queue: ({ queueId }) => [queueId],
  connection: ({ whatsappId }) => [whatsappId],
  tag: ({ tags }) => tags.map(({ id }) => id),
  status: ({ status }) => [status],
  unread: ({ unreadMessages }) => [unreadMessages > 0],
};

/** Only the server can apply the others, and time alone changes some, so such a list is read again this often. */
export const SERVER_FILTER_MS = 15_000;
export const needsServer = (filter?: Filter): boolean =>
  conditionsIn(filter ?? { all: [] }).some(({ field }) => !valuesIn[field]);

function meets(ticket: Ticket, condition: Condition, viewerId: number): boolean {
  const { field, op } = condition;
  const held = valuesIn[field]?.(ticket).filter((value) => value !== null);
  if (!held) return true;
  if (op === 'isEmpty' || op === 'isNotEmpty') return (held.length === 0) === (op === 'isEmpty');
  return (
    valuesOf(condition).some((value) => held.includes(value === ME ? viewerId : value)) === (op === 'is')
  );
}

/** The server's filter, bar what only it can tell, for a ticket that the server has found to be the viewer's to see. */
export function belongsIn(view: ListView, ticket: Ticket): boolean {
  const { filter = { all: [] }, viewerId } = view;
  const { status, userId } = ticket;
  const agrees = <Value>(wanted: Value | undefined, value: Value) => wanted === undefined || wanted === value;
  const namesAgents = conditionsIn(filter).some(({ field }) => field === 'user');
  return (
    agrees(view.status, status) &&
    agrees(view.snoozed, ticket.isSnoozed) &&
    agrees(view.contactId, ticket.contactId) &&
    (namesAgents || Boolean(view.showAll) || status !== 'open' || userId === viewerId) &&
    filter.all.every((part) =>
      conditionsIn({ all: [part] }).some((condition) => meets(ticket, condition, viewerId)),
    ) &&
    (!view.withUnreadMessages || ticket.unreadMessages > 0)
  );
}

/** The server writes every instant alike, so they sort as text, and this after them all. */
const NOT_WAITING = 'never';
const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

export const orderOf =
  ({ sort }: ListView) =>
  (a: Ticket, b: Ticket): number =>
    sort === 'longestWait'
      ? compare(a.waitingSince ?? NOT_WAITING, b.waitingSince ?? NOT_WAITING) || a.id - b.id
      : compare(b.updatedAt, a.updatedAt) || b.id - a.id;
