import { canSeeTicket, ticketStatuses } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { roomsOf, viewersOf } from './rooms.ts';

const id = fc.integer({ min: 1, max: 3 });
const places = fc.record({ queueIds: fc.uniqueArray(id), connectionIds: fc.uniqueArray(id) });
const viewers = fc.record({
  userId: id,
  permissions: fc.subarray(['tickets.read', 'tickets.peek', 'tickets.readAll']),
  storeLimit: fc.option(fc.record({ storeIds: fc.constant([1]), own: places, shared: places }), { freq: 2 }),
  queueIds: fc.uniqueArray(id),
  allTicket: fc.boolean(),
});
const tickets = fc.record({
  status: fc.constantFrom(...ticketStatuses),
  userId: fc.option(id),
  queueId: fc.option(id),
  connectionId: fc.option(id),
});

it("puts a socket in a ticket's rooms exactly when its user may see the ticket", async () => {
  const roomsFollowTheRule = fc.property(viewers, tickets, (viewer, ticket) => {
    const hears = roomsOf(viewer).some((room) => viewersOf(ticket).includes(room));
    expect(hears).toBe(canSeeTicket(viewer, ticket));
  });
  await fc.assert(roomsFollowTheRule, { seed: 1, numRuns: 2000 });
});
