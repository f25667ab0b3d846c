import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder } from '../support/roles.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const step = (action, input = {}) => ({ action, input });

it('does all of its steps as whoever runs it, or none', async () => {
  const [tag, workshop] = [await admin.post('/tags', { name: 'Oficina' }), await shop.queue()];
  const steps = [
    step('ticket.accept'),
    step('message.send', { text: '{{firstName}}, vou passar para a oficina' }),
    step('ticket.note', { text: 'Revisão' }),
    step('ticket.tag', { tagId: tag.id }),
    step('ticket.assign', { queueId: workshop.id }),
  ];
  const { id } = await admin.post('/macros', { name: 'Para a oficina', steps });
  const customer = shop.customer('Ana Prado');
  const ticket = await customer.write('Oi');
  const run = (user, { id: ticketId }) => user.outcome('POST', `/macros/${id}/run`, { ticketId });

  const replier = await givenHolder(shop, ['tickets.read', 'messages.send'], { queueIds: [sales.id] });
  expect(await run(replier, ticket)).toBe('403 ERR_NO_PERMISSION');
  expect(await shop.textsIn(ticket)).toEqual(['Oi']);
  expect(await run(agent, ticket)).toBe('200');
  expect(await admin.get(`/tickets/${ticket.id}`)).toMatchObject({
    status: 'pending',
    queueId: workshop.id,
    tags: [{ id: tag.id }],
  });
  expect(await admin.get(`/ticket-notes/list?ticketId=${ticket.id}`)).toMatchObject([
    { note: 'Revisão', user: { id: agent.id } },
  ]);
  await expect.poll(customer.inbox).toEqual(['Ana, vou passar para a oficina']);

  expect(await admin.get(`/tags/${tag.id}/removal`)).toContainEqual({
    effect: 'macrosBroken',
    count: 1,
    names: ['Para a oficina'],
  });
  await admin.delete(`/tags/${tag.id}`);
  const next = await shop.customer().write('Oi');
  expect(await run(agent, next)).toBe('404 ERR_NO_TAG_FOUND');
  expect([await shop.textsIn(next), (await admin.get(`/tickets/${next.id}`)).status]).toEqual([
    ['Oi'],
    'pending',
  ]);
});

it.each([
  ['steps.0.input.text', [step('message.send', { text: 'Oi {{nmoe}}' })]],
  ['steps.0.action', [step('ticket.resolve'), step('message.send', { text: 'Tchau' })]],
  ['steps.0.action', [step('ticket.rate', { score: 3 })]],
  ['steps.0.input.queueId', [step('ticket.assign')]],
])('refuses to save a fault in %s', async (field, steps) => {
  expect(
    Object.keys((await admin.attempt('POST', '/macros', { name: 'Errada', steps })).body.fields),
  ).toEqual([field]);
});
