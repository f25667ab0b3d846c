import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pickAgent } from './pickAgent.ts';

const stranger = { lastAgentId: null, returnedBy: [] };
const loads = fc.array(fc.nat(6), { minLength: 1, maxLength: 6 });

/** Hands out tickets as the recurring job does, and gives the agents afterwards. */
function deal(policy, openTickets, count) {
  const agents = openTickets.map((open, id) => ({ id, openTickets: open, lastTurn: 0, given: 0 }));
  for (let turn = 1; turn <= count; turn++) {
    const agent = agents[pickAgent(policy, agents, stranger)?.id];
    if (agent)
      Object.assign(agent, { openTickets: agent.openTickets + 1, lastTurn: turn, given: agent.given + 1 });
  }
  return agents;
}

const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);

it('in turn, gives everybody the same share, whatever they hold', async () => {
  await fc.assert(
    fc.property(loads, fc.nat(30), (open, count) => {
      const given = deal({ assignment: 'inTurn', ticketsPerAgent: null }, open, count).map(
        (agent) => agent.given,
      );
      expect(spread(given)).toBeLessThanOrEqual(1);
      expect(given.reduce((a, b) => a + b)).toBe(count);
    }),
    { seed: 1 },
  );
});

it('to the least busy, evens out the load, and fills every place below the cap but none above', async () => {
  await fc.assert(
    fc.property(loads, fc.integer({ min: 1, max: 6 }), (open, cap) => {
      const held = (policy) =>
        deal({ assignment: 'leastBusy', ...policy }, open, 40).map((agent) => agent.openTickets);
      expect(spread(held({ ticketsPerAgent: null }))).toBeLessThanOrEqual(1);
      expect(held({ ticketsPerAgent: cap })).toEqual(open.map((count) => Math.max(count, cap)));
    }),
    { seed: 1 },
  );
});
