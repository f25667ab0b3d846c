import { MINUTE, query, sql } from '@balcao/core';
import { afterEach, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { during } from '../support/ai.ts';
import { botSettled } from '../support/bots.ts';
import { givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectSoon, givenFlow } from '../automation/waiting.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '1' } });
const { clock } = product;
const { typebot } = product.integrations;
afterEach(clock.reset);

const alertsOf = async ({ admin }) =>
  (await admin.get('/alerts')).filter(({ kind }) => kind.startsWith('unseen'));

/** A company to which anything may happen. Each step is something that a customer, a bot or an admin does. */
async function givenUnsteadyShop(random) {
  const shop = await givenShop(product, { greetingMessage: 'Olá' });
  const { admin, sales } = shop;
  const flow = await givenFlow(product, shop);
  const queues = [
    sales,
    await shop.queue({ integrationId: flow.id, autoStart: true }),
    await shop.queue(),
    await shop.queue(),
  ];
  await admin.post('/queue-options', { queueId: queues[2].id, title: 'Pneus' });
  const someQueues = () => queues.filter(() => random.chance(0.4)).map(({ id }) => id);
  const agents = [shop.agent];
  while (agents.length < 4) agents.push(await shop.user({ queueIds: someQueues() }));
  await admin.put(`/whatsapp/${shop.line.id}`, { queueIds: queues.map(({ id }) => id) });
  const lines = [shop.line, await shop.connection({ greetingMessage: 'Olá', queueIds: [queues[1].id] })];
  const customers = Array.from({ length: 8 }, newNumber);

  const unclosed = async () =>
    (await admin.get('/tickets?showAll=true&pageSize=200')).tickets.filter(
      ({ status }) => status !== 'closed',
    );
  const takeFrom = (list, least) => list.length > least && list.splice(random.below(list.length), 1)[0];
  const changeTicket = (changes) => async () => {
    const ticket = random.pick((await unclosed()).toSorted((a, b) => a.id - b.id));
    if (ticket) await admin.put(`/tickets/${ticket.id}`, changes());
  };
  const remove = (list, least, act) => async () => {
    const one = takeFrom(list, least);
    if (one) await act(one.id);
  };
  async function write() {
    const message = { from: random.pick(customers), to: random.pick(lines).number };
    const { id } = await product.whatsapp.send({
      ...message,
      text: random.pick(['Oi', '1', '2', '3', '4', '#']),
    });
    const stored = await until(
      async () => (await query(sql`SELECT ticket_id AS id FROM messages WHERE channel_id = ${id}`))[0],
    );
    await botSettled(product, stored);
  }
  const steps = [
    ...Array(9).fill(write),
    () => void (typebot.fault = random.pick(['down', 'nonsense', null])),
    changeTicket(() => ({ queueId: random.pick([null, ...queues.map(({ id }) => id)]) })),
    changeTicket(() => ({ userId: random.pick(agents).id })),
    changeTicket(() => ({ status: random.pick(['pending', 'closed']) })),
    () => admin.put(`/users/${random.pick(agents).id}`, { queueIds: someQueues() }),
    () => admin.put(`/whatsapp/${random.pick(lines).id}`, { queueIds: someQueues() }),
    remove(agents, 1, (id) =>
      random.chance(0.5) ? admin.delete(`/users/${id}`) : admin.put(`/users/${id}`, { active: false }),
    ),
    remove(queues, 0, (id) => admin.delete(`/queue/${id}`)),
    remove(lines, 1, (id) => admin.delete(`/whatsapp/${id}`)),
  ];

  /** Judged by what each agent's own list and the admin's alerts show. */
  async function unseen({ areBotsWorking }) {
    const lists = await Promise.all(agents.map((agent) => agent.get('/tickets?showAll=true&pageSize=200')));
    const seen = lists.flatMap(({ tickets }) => tickets.map(({ id }) => id));
    const alerted = (await alertsOf(shop)).map(({ subjectId }) => subjectId);
    return (await unclosed())
      .filter(
        ({ id, status, queueId }) =>
          !seen.includes(id) && !(status === 'pending' && alerted.includes(queueId ?? 0)),
      )
      .filter(({ chatbot }) => !(chatbot && areBotsWorking))
      .map(({ id, status, queueId, chatbot }) => ({ id, status, queueId, chatbot }));
  }
  return { step: () => random.pick(steps)(), unseen };
}

it.each([1, 2])('leaves nobody waiting unseen, whatever happens (seed %i)', async (seed) => {
  during(typebot, { fault: null });
  const { step, unseen } = await givenUnsteadyShop(randomFrom(seed));
  for (let steps = 0; steps < 40; steps++) {
    await step();
    await expectSoon(() => unseen({ areBotsWorking: true })).toEqual([]);
  }
  // By now, a bot that still has a ticket has stalled.
  clock.advance(11 * MINUTE);
  await expectSoon(() => unseen({ areBotsWorking: false })).toEqual([]);
});
