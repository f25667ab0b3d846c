import { actionCatalogue } from '@balcao/contracts';
import {
  actorOfSession,
  authenticateConnection,
  query,
  queryOne,
  runAction,
  sql,
  Ticket,
} from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product, { token: 'token-of-the-shop' });
const { admin, companyId, sales } = shop;

const actorOf = async ({ id }) =>
  actorOfSession((await queryOne(sql`SELECT id FROM sessions WHERE user_id = ${id}`)).id);
const agent = await actorOf(shop.agent);
const colleague = await actorOf(await shop.user({ queueIds: [sales.id] }));
const system = { companyId };
const tag = await admin.post('/tags', { name: 'Quente', color: '#123456' });

/** Each action takes what it needs of this. */
const input = {
  text: 'Olá',
  tagId: tag.id,
  score: 3,
  userId: colleague.userId,
  value: 10,
  key: 'name',
  ownerId: null,
  flowId: 1,
  sequenceId: 1,
  title: 'Ligar',
  dueAt: '2099-01-01T10:00',
};
const outcomeOf = (...call) =>
  runAction(...call).then(
    () => 'done',
    (error) => error.code ?? error.message,
  );

const { ticket: attended } = await shop.attending();
const stranger = await actorOf((await givenCompany(product)).admin);

it.each(Object.keys(actionCatalogue))('%s is refused to whoever may not see the ticket', async (name) => {
  const locked = await Ticket.findByPk(attended.id);
  const ofElsewhere = actionCatalogue[name].permission ? 'ERR_NO_TICKET_FOUND' : 'ERR_NO_PERMISSION';
  for (const target of [attended.id, locked]) {
    expect(await outcomeOf(colleague, name, target, input)).toBe('ERR_NO_PERMISSION');
    expect(await outcomeOf(await authenticateConnection('token-of-the-shop'), name, target, input)).toBe(
      'ERR_NO_PERMISSION',
    );
    expect(await outcomeOf(stranger, name, target, input)).toBe(ofElsewhere);
    expect(await outcomeOf({ companyId: stranger.companyId }, name, target, input)).toBe(
      'ERR_NO_TICKET_FOUND',
    );
  }
});

it('takes a ticket from its start to its end', async () => {
  const customer = shop.customer();
  const { id } = await customer.write('Oi');
  const held = (user) => ({ status: user ? 'open' : 'pending', userId: user?.userId ?? null });
  expect(await runAction(agent, 'ticket.accept', id, {})).toMatchObject(held(agent));
  await runAction(agent, 'message.send', id, { text: 'Bom dia, {{firstName}}' });
  await runAction(system, 'message.send', id, { text: 'Um momento' });
  expect(await runAction(system, 'ticket.tag', id, input)).toMatchObject({ tags: [{ id: tag.id }] });
  expect(await runAction(agent, 'ticket.snooze', id, {})).toMatchObject({ isSnoozed: true });
  expect(await runAction(agent, 'ticket.assign', id, input)).toMatchObject(held(colleague));
  expect(await runAction(colleague, 'ticket.return', id, {})).toMatchObject(held(null));
  expect(await runAction(system, 'ticket.resolve', id, {})).toMatchObject({ status: 'closed' });

  await until(() => customer.inbox().length === 2);
  expect(customer.inbox()).toEqual(['Bom dia, Caio', 'Um momento']);
  expect(
    await query(sql`SELECT origin FROM messages WHERE ticket_id = ${id} AND from_me ORDER BY id`),
  ).toEqual([{ origin: 'agent' }, { origin: 'bot' }]);
});

it('refuses bad input, and what is not for that kind of actor', async () => {
  const { id } = attended;
  expect(await outcomeOf(agent, 'ticket.tag', id, { tagId: 'x' })).toBe('ERR_VALIDATION');
  expect(await outcomeOf(system, 'ticket.assign', id, { userId: stranger.userId })).toBe('ERR_NO_USER_FOUND');
  expect(await outcomeOf(agent, 'ticket.rate', id, input)).toBe('ERR_NO_PERMISSION');
  expect(await outcomeOf(system, 'ticket.accept', id, {})).toBe('ERR_NO_PERMISSION');
  expect(await outcomeOf(await actorOf(admin), 'ticket.accept', id, {})).toBe('ERR_OTHER_OPEN_TICKET');
});

it('sends for a user only a file that they may see', async () => {
  await shop.agent.upload(`/messages/${attended.id}`, 'medias', [{ name: 'a.png', bytes: picture() }]);
  const { fileId } = await queryOne(sql`SELECT file_id FROM messages WHERE file_id IS NOT NULL`);
  const { id } = await shop.customer().write('Oi');
  expect(await outcomeOf(colleague, 'message.send', id, { text: '', fileId })).toBe('ERR_NO_PERMISSION');
  expect(await outcomeOf(agent, 'message.send', id, { text: '', fileId })).toBe('done');
  expect((await shop.messagesIn({ id })).at(-1)).toMatchObject({ mediaType: 'image', fromMe: true });
});
