import { config, MINUTE } from '@balcao/core';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, sales, line } = shop;
afterEach(product.clock.reset);

await admin.put(`/queue/${sales.id}`, { orderQueue: 1, greetingMessage: 'Um vendedor já vem.' });
const workshop = await shop.queue({ name: 'Oficina', orderQueue: 2, greetingMessage: 'O que você precisa?' });
await admin.put(`/users/${agent.id}`, { queueIds: [sales.id, workshop.id] });
const addOption = (title, message, parentId?) =>
  admin.post('/queue-options', { queueId: workshop.id, parentId, title, message });
const service = await addOption('Revisão', 'Qual revisão?');
await addOption('Peças', 'Diga o nome da peça.');
await addOption('1.000 km', 'É gratuita.', service.id);
await addOption('6.000 km', '', service.id);
const configure = (fields) => admin.put(`/whatsapp/${line.id}`, fields);
await configure({ queueIds: [sales.id, workshop.id], greetingMessage: 'Olá, {{firstName}}!' });

const MENU = 'Olá, Caio!\n\n*1* - Vendas\n*2* - Oficina';
const OPTIONS = 'O que você precisa?\n\n*1* - Revisão\n*2* - Peças\n\n*#* - Menu inicial';
const WAYS = '*0* - Voltar\n*#* - Menu inicial';

it('leads a customer through the menus, across a restart, and keeps all that they wrote', async () => {
  const caio = talker(product, shop);
  expect(await caio.says('Bom dia')).toEqual([MENU]);
  expect(await caio.ticket()).toMatchObject({ queueId: null, chatbot: true });
  expect(await caio.says(' oficina ')).toEqual([OPTIONS]);
  expect(await caio.says('1.')).toEqual([`Qual revisão?\n\n*1* - 1.000 km\n*2* - 6.000 km\n\n${WAYS}`]);

  await product.worker.stop();
  await product.worker.start();
  expect(await caio.says('1')).toEqual([`É gratuita.\n\n${WAYS}`]);
  expect(await caio.ticket()).toMatchObject({ queueId: workshop.id, status: 'pending', chatbot: false });
  expect(await caio.says('Pode ser amanhã?')).toEqual([]);
  await caio.says('0');
  expect(await caio.says('0')).toEqual([OPTIONS]);
  expect(await caio.says('#')).toEqual([MENU]);
  expect(await caio.says('1')).toEqual(['Um vendedor já vem.']);

  const ticket = await agent.put(`/tickets/${(await caio.ticket()).id}`, { status: 'open' });
  expect(await caio.says('#')).toEqual([]);
  expect(await caio.ticket()).toMatchObject({ queueId: sales.id, userId: agent.id });
  const written = (await shop.messagesIn(ticket))
    .filter(({ fromMe }) => !fromMe)
    .map(({ body }) => body.trim());
  expect(written).toEqual(['Bom dia', 'oficina', '1.', '1', 'Pode ser amanhã?', '0', '0', '#', '1', '#']);
});

it('gives a burst one menu, and repeats it only as often as the connection allows', async () => {
  const caio = talker(product, shop);
  // However slow the machine, the burst is over only when the clock is moved.
  config().BOT_QUIET_MS = 2 * MINUTE;
  onTestFinished(() => void (config().BOT_QUIET_MS = 300));
  for (const text of ['Oi', 'tudo bem?', 'queria saber']) expect(await caio.says(text)).toEqual([]);
  product.clock.advance(2 * MINUTE);
  expect(await caio.news()).toEqual([MENU]);
  config().BOT_QUIET_MS = 300;

  await configure({ maxUseBotQueues: 2, timeUseBotQueues: 5 });
  expect(await caio.says('hã?')).toEqual([]);
  product.clock.advance(5 * MINUTE);
  expect(await caio.says('hã?')).toEqual([MENU]);
  product.clock.advance(5 * MINUTE);
  expect(await caio.says('hã?')).toEqual([]);
  expect((await agent.get(`/tickets/${(await caio.ticket()).id}`)).queueId).toBe(sales.id);
  expect(await caio.says('2')).toEqual([OPTIONS]);
});

it('takes a choice that is made in a sentence', async () => {
  const [caio, bia] = [talker(product, shop), talker(product, shop)];
  await Promise.all([caio.says('Oi'), bia.says('Oi')]);
  expect(await caio.says('quero falar com vendas por favor')).toEqual(['Um vendedor já vem.']);
  expect(await bia.says('minha moto está aí na oficina')).toEqual([OPTIONS]);
  expect(await bia.says('é sobre uma peça')).toEqual([`Diga o nome da peça.\n\n${WAYS}`]);
});

it('goes by the menu that a customer saw, and offers no way back that an agent would cut off', async () => {
  const first = await shop.queue({ name: 'Antiga', orderQueue: 0 });
  await configure({ queueIds: [first.id, sales.id, workshop.id] });
  const [caio, bia] = [talker(product, shop), talker(product, shop)];
  await Promise.all([caio.says('Oi'), bia.says('Oi')]);
  await admin.delete(`/queue/${first.id}`);
  expect(await caio.says('2')).toEqual(['Um vendedor já vem.']);
  expect(await bia.says('1')).toEqual([
    'Essa opção não está mais disponível.\n\n*1* - Vendas\n*2* - Oficina',
  ]);

  const [third] = [await addOption('Lavagem', ''), await addOption('Guincho', 'Onde você está?')];
  await bia.says('2');
  await admin.delete(`/queue-options/${third.id}`);
  await admin.put(`/queue/${workshop.id}`, { assignment: 'inTurn' });
  expect(await bia.says('4')).toEqual(['Onde você está?']);
  await admin.put(`/queue/${workshop.id}`, { assignment: 'off' });
  const last = (await admin.get(`/queue-options?queueId=${workshop.id}&parentId=-1`)).at(-1);
  expect(last).toMatchObject({ option: '3', title: 'Guincho' });
  await admin.delete(`/queue-options/${last.id}`);
});

it('stops when a person answers, and queues a customer who never chose', async () => {
  const [answered, undecided] = [talker(product, shop), talker(product, shop)];
  await Promise.all([answered.says('Oi'), undecided.says('Oi')]);
  await admin.post(`/messages/${(await answered.ticket()).id}`, { body: 'Eu ajudo' });
  expect(await answered.says('2')).toEqual(['Eu ajudo']);

  await configure({ timeToTransfer: 10, transferQueueId: sales.id });
  product.clock.advance(10 * MINUTE);
  await expect.poll(undecided.ticket).toMatchObject({ queueId: sales.id, status: 'pending', chatbot: false });
  expect(await undecided.news()).toEqual([]);
});

it('simulates the same conversation at any hour, and sends and stores nothing', async () => {
  const counts = await admin.get('/tickets/counts?showAll=true');
  let state;
  async function write(text, at = '2027-01-05T10:00') {
    const answer = await admin.post('/bots/simulate', { whatsappId: line.id, at, text, state });
    ({ state } = answer);
    return answer.lines;
  }
  expect(await write('Oi')).toEqual([{ kind: 'said', text: MENU.replace('Caio', 'Ester') }]);
  expect(await write('2')).toEqual([
    { kind: 'queued', queue: 'Oficina' },
    { kind: 'said', text: OPTIONS },
  ]);
  expect(await write('peças')).toMatchObject([
    { text: `Diga o nome da peça.\n\n${WAYS}` },
    { kind: 'finished' },
  ]);

  await admin.put('/settings/scheduleType', { value: 'queue' });
  await admin.put(`/queue/${sales.id}`, { outOfHoursMessage: 'Fechados.' });
  await write('#');
  expect(await write('1', '2027-01-05T22:00')).toMatchObject([
    { queue: 'Vendas' },
    { text: 'Fechados.\n\nPara escolher outro setor, envie *#*.' },
  ]);
  expect(await admin.get('/tickets/counts?showAll=true')).toEqual(counts);
});

it('keeps the option tree a tree, in order', async () => {
  const list = async (parentId) =>
    (await admin.get(`/queue-options?queueId=${workshop.id}&parentId=${parentId}`)).map(
      ({ option, title }) => `${option} ${title}`,
    );
  const child = await addOption('Completa', '', service.id);
  await admin.put(`/queue-options/${child.id}`, { option: 1 });
  expect(await list(service.id)).toEqual(['1 Completa', '2 6.000 km', '3 1.000 km']);

  const move = (id, changes) => admin.outcome('PUT', `/queue-options/${id}`, changes);
  expect(await move(service.id, { parentId: child.id })).toBe('409 ERR_OPTION_MISPLACED');
  expect(await move(child.id, { queueId: sales.id })).toBe('409 ERR_OPTION_MISPLACED');
  expect(await move(child.id, { parentId: null })).toBe('409 ERR_OPTION_NUMBER_TAKEN');
  await admin.delete(`/queue-options/${service.id}`);
  expect([await list(-1), await list(service.id)]).toEqual([['1 Peças'], []]);
});

it("sends an option's file, and then transfers or ends as the option says", async () => {
  const other = await givenShop(product);
  const [desk, parts] = [other.sales, await other.queue({ name: 'Peças', greetingMessage: 'Qual peça?' })];
  const add = (fields, files = []) =>
    other.admin
      .upload('/queue-options', 'file', files, { json: JSON.stringify({ queueId: desk.id, ...fields }) })
      .expect(200);
  await add({ title: 'Peças', message: 'Vou transferir', transferQueueId: parts.id });
  await add({ title: 'Tabela', message: 'Aqui está', endsBot: true }, [
    { name: 'tabela.pdf', bytes: Buffer.from('%PDF-1.4') },
  ]);
  const [ana, bia] = [talker(product, other), talker(product, other)];
  for (const person of [ana, bia]) await person.says('Oi');

  expect(await ana.says('1')).toEqual(['Vou transferir', 'Qual peça?']);
  expect(await ana.ticket()).toMatchObject({ queueId: parts.id, status: 'pending' });
  expect((await bia.says('2')).at(-1)).toBe('Aqui está');
  expect((await other.messagesIn(await bia.ticket())).at(-2).details.media.name).toBe('tabela.pdf');
  expect(await bia.says('0')).toEqual([]);
  expect(await bia.ticket()).toMatchObject({ queueId: desk.id, chatbot: false });
});

it('leaves a contact whose bots are off to the team', async () => {
  const caio = talker(product, shop);
  await admin.post('/contacts', { name: 'Caio', number: caio.number, isBotDisabled: true });
  expect(await caio.says('Oi')).toEqual([]);
  expect(await caio.ticket()).toMatchObject({ status: 'pending', chatbot: false });
});
