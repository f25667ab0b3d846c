import { expect, it } from 'vitest';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ withWorker: false });

async function givenChat() {
  const company = await givenCompany(product);
  const [ana, bia] = await Promise.all([company.user({ name: 'Ana' }), company.user({ name: 'Bia' })]);
  const chat = await ana.post('/chats', { title: 'Plantão', users: [{ id: bia.id, name: 'Bia' }] });
  return { ...company, ana, bia, chat, path: `/chats/${chat.id}` };
}

it('keeps a chat from everyone but its members, admins included', async () => {
  const { admin, ana, bia, chat, path } = await givenChat();
  const [outsider, member] = [await admin.listen(), await bia.listen()];
  await ana.post(`${path}/messages`, { message: 'Segredo' });

  await expect
    .poll(() => member.of('chat'))
    .toMatchObject([{ action: 'new-message', newMessage: { message: 'Segredo' } }]);
  expect(await admin.get('/chats')).toMatchObject({ records: [], count: 0 });
  for (const [method, address] of [
    ['GET', `/chats/${chat.uuid}`],
    ['GET', `${path}/messages`],
    ['POST', `${path}/messages`],
    ['POST', `${path}/read`],
    ['PUT', path],
    ['DELETE', path],
  ])
    expect(await admin.outcome(method, address, { message: 'Oi' })).toBe('404 ERR_NO_CHAT_FOUND');
  expect(await bia.outcome('DELETE', path)).toBe('403 ERR_NO_PERMISSION');

  await ana.put(path, { users: [admin.id] });
  await expect.poll(() => member.of('chat').at(-1)).toEqual({ action: 'delete', id: chat.id });
  expect(await bia.outcome('GET', `${path}/messages`)).toBe('404 ERR_NO_CHAT_FOUND');
  await expect.poll(() => outsider.of('chat')).toMatchObject([{ action: 'update' }]);
});

it('counts unread messages for each member, and pages from the newest', async () => {
  const { ana, bia, path } = await givenChat();
  for (let n = 1; n <= 22; n++) await ana.post(`${path}/messages`, { message: `${n}`, clientId: `${n}` });
  await ana.post(`${path}/messages`, { message: '22', clientId: '22' });
  const unread = async () => [(await ana.get('/chats/unread')).count, (await bia.get('/chats/unread')).count];
  expect(await unread()).toEqual([0, 22]);
  expect((await bia.get('/chats')).records).toMatchObject([{ lastMessage: 'Ana: 22' }]);

  const first = await bia.get(`${path}/messages`);
  expect(first).toMatchObject({ count: 22, hasMore: true });
  expect([first.records[0].message, first.records.at(-1).message]).toEqual(['3', '22']);
  expect((await bia.get(`${path}/messages?pageNumber=2`)).records).toMatchObject([
    { message: '1' },
    { message: '2' },
  ]);

  await ana.post(`${path}/read`, { userId: bia.id });
  expect(await unread()).toEqual([0, 22]);
  await bia.post(`${path}/read`);
  expect(await unread()).toEqual([0, 0]);
});

it("hands a deleted owner's chat to a member, with the messages still signed", async () => {
  const { admin, ana, bia, path } = await givenChat();
  await ana.post(`${path}/messages`, { message: 'Até logo' });
  await admin.delete(`/users/${ana.id}`);

  expect(await bia.get(path)).toMatchObject({ ownerId: bia.id, users: [{ userId: bia.id }] });
  expect((await bia.get(`${path}/messages`)).records).toMatchObject([
    { senderId: null, sender: { name: 'Ana' } },
  ]);
});

it('names what a chat lacks, and needs the plan', async () => {
  const { admin } = await givenCompany(product);
  expect((await admin.attempt('POST', '/chats', { title: ' ', users: [] })).body.fields).toEqual({
    title: 'Por favor, preencha o título da conversa.',
    users: 'Por favor, selecione pelo menos um usuário.',
  });
  const without = await givenCompany(product, { plan: { useInternalChat: false } });
  expect(await without.admin.outcome('GET', '/chats')).toBe('403 ERR_PLAN_LACKS_FEATURE');
});
