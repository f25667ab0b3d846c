import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { queryClient } from '../../../../client/index.ts';
import { asPage, ticketsIn } from './listPages.ts';
import { applyTicketEvent, ticketKeys } from './ticketCache.ts';

const VIEWER = 1;
const PAGE_SIZE = 2;
const SLOTS = 7;

const instant = fc.integer({ min: 0, max: 9 }).map((minute) => `2026-01-01T10:0${minute}:00.000Z`);
const ids = fc.subarray([1, 2]);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });

const state = fc.record({
  status: fc.constantFrom('open', 'open', 'pending', 'closed'),
  userId: fc.constantFrom(VIEWER, 2, null),
  queueId: fc.constantFrom(1, 2, null),
  isSnoozed: fc.constantFrom(false, false, true),
  unreadMessages: fc.nat(2),
  tags: ids.map((chosen) => chosen.map((id) => ({ id }))),
  updatedAt: instant,
  waitingSince: fc.option(instant),
});

const condition = fc.record({
  field: fc.constantFrom('user', 'queue', 'tag'),
  op: fc.constantFrom('is', 'isNot'),
  value: fc.subarray([1, 2], { minLength: 1 }),
});

const view = fc.record({
  viewerId: fc.constant(VIEWER),
  sort: fc.constantFrom('recent', 'longestWait'),
  showAll: fc.boolean(),
  status: maybe(fc.constantFrom('open', 'pending')),
  snoozed: maybe(fc.boolean()),
  withUnreadMessages: maybe(fc.boolean()),
  filter: maybe(
    fc.record({
      all: fc.array(fc.oneof(condition, fc.record({ any: fc.tuple(condition, condition) })), {
        maxLength: 2,
      }),
    }),
  ),
});

const change = fc.record({
  slot: fc.nat(SLOTS - 1),
  becomes: fc.oneof(
    { weight: 4, arbitrary: state },
    { weight: 1, arbitrary: fc.constant('gone') },
    { weight: 2, arbitrary: fc.constant('read') },
  ),
  arrives: fc.nat(20),
});

/** The server's list, written apart from the rules under test. */
function listed(tickets, wanted, after?) {
  const place = ({ id, updatedAt, waitingSince }) =>
    wanted.sort === 'recent' ? [-Date.parse(updatedAt), -id] : [Date.parse(waitingSince ?? '2200-01-01'), id];
  const order = (a, b) => place(a)[0] - place(b)[0] || place(a)[1] - place(b)[1];
  const groups = (wanted.filter?.all ?? []).map((part) => part.any ?? [part]);
  const holds = ({ userId, queueId, tags }, { field, op, value }) =>
    (field === 'tag'
      ? tags.some(({ id }) => value.includes(id))
      : value.includes(field === 'user' ? userId : queueId)) !==
    (op === 'isNot');
  return tickets
    .filter(({ gone }) => !gone)
    .filter(({ status }) => !wanted.status || status === wanted.status)
    .filter(({ isSnoozed }) => isSnoozed === (wanted.snoozed ?? isSnoozed))
    .filter(
      ({ status, userId }) =>
        wanted.showAll ||
        groups.flat().some(({ field }) => field === 'user') ||
        status !== 'open' ||
        userId === VIEWER,
    )
    .filter((ticket) => groups.every((group) => group.some((each) => holds(ticket, each))))
    .filter(({ unreadMessages }) => !wanted.withUnreadMessages || unreadMessages > 0)
    .filter((ticket) => !after || order(ticket, after) > 0)
    .toSorted(order);
}

function apply(tickets, { slot, becomes }) {
  const { id, gone } = tickets[slot];
  const revision = tickets[slot].revision + 1;
  if (becomes === 'gone' || (becomes === 'read' && gone)) {
    tickets[slot] = { id, revision, gone: true };
    return { action: 'delete', ticketId: id, revision };
  }
  if (becomes === 'read') {
    tickets[slot] = { ...tickets[slot], revision, unreadMessages: 0 };
    return { action: 'updateUnread', ticketId: id, revision };
  }
  tickets[slot] = { ...becomes, id, revision };
  return { action: 'update', ticket: tickets[slot] };
}

const shown = (tickets) => tickets.map(({ revision: _revision, ...ticket }) => ticket);

it('turns an old first page and events in any order into the list that a fresh fetch gives', async () => {
  let nextId = 1;
  const firstStates = fc.array(state, { minLength: SLOTS, maxLength: SLOTS });
  const property = fc.property(view, firstStates, fc.array(change), (wanted, states, changes) => {
    const tickets = states.map((first) => ({ ...first, id: nextId++, revision: 1 }));
    const old = listed(tickets, wanted);
    const first = asPage({ tickets: old.slice(0, PAGE_SIZE), hasMore: old.length > PAGE_SIZE });
    const key = [...ticketKeys.lists, wanted];
    queryClient.clear();
    queryClient.setQueryData(key, { pages: [first], pageParams: [undefined] });

    const events = changes.map((one) => ({ event: apply(tickets, one), arrives: one.arrives }));
    for (const { event } of events.toSorted((a, b) => a.arrives - b.arrives)) applyTicketEvent(event);

    const live = ticketsIn(queryClient.getQueryData(key), wanted);
    const rest = first.hasMore ? listed(tickets, wanted, old[PAGE_SIZE - 1]) : [];
    expect(shown([...live, ...rest])).toEqual(shown(listed(tickets, wanted)));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
