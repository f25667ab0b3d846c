import { DAY, HOUR, MINUTE, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { campaignerOf } from '../outreach/campaign.ts';
import { PERSON_COMING, talker } from '../support/bots.ts';
import { asks, does, draw, givenFlow, inLine, says } from '../support/flows.ts';
import { givenShop, signIn } from '../support/given.ts';
import { asMedia, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const shop = await givenShop(product);
const { admin, agent, sales, line } = shop;
await admin.post('/contact-fields', { key: 'cidade', label: 'Cidade', type: 'text' });
afterEach(async () => {
  product.clock.reset();
  await query(sql`DELETE FROM flows`);
});

const HANDING_OVER = 'Uma pessoa da nossa equipe vai continuar seu atendimento.';
const onLine = [{ kind: 'connection', whatsappId: line.id }];
const onWord = (word) => [{ kind: 'keyword', words: [word] }];
const timelineOf = async (person) => admin.get(`/tickets/${(await person.ticket()).id}/timeline`);
const linesOf = async (person, kind) => (await timelineOf(person)).filter((entry) => entry.kind === kind);

/** It outlasts the admin's token. */
async function pass(time) {
  product.clock.advance(time);
  admin.useToken((await signIn(product, admin.email)).token);
}

it('asks, checks and keeps answers across a restart, hands over with them, and counts each step', async () => {
  const flow = await givenFlow(
    admin,
    inLine(
      [
        asks('Oi, {{firstName}}! Seu e-mail?', 'email', 'email'),
        asks('Sua cidade?', 'text', 'cidade'),
        asks('Quanto quer gastar?', 'money', '$verba'),
        {
          type: 'condition',
          filter: {
            all: [
              { field: 'verba', op: 'atLeast', value: 10_000 },
              { field: 'cidade', op: 'is', value: 'campinas' },
            ],
          },
          next: { yes: 'big' },
        },
        { id: 'big', type: 'handOver', text: '{{verba}} em {{cidade}}, anotado.' },
      ],
      onLine,
    ),
    'Qualificar',
  );
  const caio = talker(product, shop);
  expect(await caio.says('Bom dia')).toEqual(['Oi, Caio! Seu e-mail?']);
  expect(await caio.says('caio arroba')).toEqual([expect.stringContaining('não parece certo')]);
  expect(await caio.says('é Caio@Example.test, obrigado')).toEqual(['Sua cidade?']);
  await product.worker.stop();
  await product.worker.start();
  await pass(DAY);
  expect(await caio.says('bom dia')).toEqual(['Sua cidade?']);
  expect(await caio.says('Moro em Campinas.')).toEqual(['Quanto quer gastar?']);
  expect(await caio.says('uns 15 mil')).toEqual(['R$\u00A015.000,00 em Campinas, anotado.']);

  const ticket = await caio.ticket();
  expect(ticket).toMatchObject({ status: 'pending', queueId: sales.id, chatbot: false });
  expect(await admin.get(`/contacts/${ticket.contactId}`)).toMatchObject({
    email: 'caio@example.test',
    fields: { cidade: 'Campinas' },
  });
  expect((await timelineOf(caio)).slice(1)).toMatchObject([
    { kind: 'flow', text: 'Qualificar' },
    {
      kind: 'note',
      text: 'Respostas do cliente\nE-mail: caio@example.test\nCidade: Campinas\nQuanto quer gastar? R$\u00A015.000,00',
    },
  ]);

  const [bia, leo] = [talker(product, shop, 'Bia'), talker(product, shop, 'Leo')];
  await Promise.all([bia.says('Oi'), leo.says('Oi')]);
  expect(await bia.says('quero falar com um atendete')).toEqual([HANDING_OVER]);
  expect((await admin.get(`/flows/${flow.id}/counts`)).find(({ stepId }) => stepId === 's0')).toEqual({
    stepId: 's0',
    passed: 1,
    left: 1,
    waiting: 1,
  });

  await admin.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await pass(2 * DAY);
  expect(await caio.says('Voltei')).toEqual(['Quanto quer gastar?']);
});

it('lets a customer finish on their version, even of a flow that is deleted, and gives up on wrong answers', async () => {
  const version = (text) => inLine([asks('CPF?', 'taxId', '$cpf'), says(text)], onLine);
  const flow = await givenFlow(admin, version('Antiga {{cpf}}'));
  const [old, young, wrong] = ['Ana', 'Bia', 'Leo'].map((name) => talker(product, shop, name));
  await old.says('Oi');
  await draw(admin, flow.id, version('Nova'));
  await wrong.says('Oi');
  expect(await admin.post(`/flows/${flow.id}/publish`, {})).toMatchObject({ version: 2, hasChanges: false });
  await young.says('Oi');
  await admin.delete(`/flows/${flow.id}`);
  await pass(7 * HOUR);

  expect(await old.says('52998224725')).toEqual(['Antiga 529.982.247-25']);
  expect(await young.says('meu cpf: 529.982.247-25')).toEqual(['Nova']);
  for (const attempt of ['1', '111.111.111-12'])
    expect(await wrong.says(attempt)).toEqual([expect.stringContaining('não confere')]);
  expect(await wrong.says('não tenho')).toEqual([HANDING_OVER]);
});

it('offers choices, sends files, calls another flow, acts, and follows a silence', async () => {
  const tag = await admin.post('/tags', { name: 'Quente', color: '#ff0000' });
  const inner = await givenFlow(admin, inLine([asks('Foto?', 'file', '$foto')]));
  const { body: file } = await admin.upload(`/flows/${inner.id}/files`, 'file', [
    { name: 'loja.png', bytes: picture() },
  ]);
  await givenFlow(
    admin,
    inLine(
      [
        {
          type: 'choice',
          text: 'O quê?',
          timeoutSeconds: 3600,
          choices: [
            { id: 'a', title: 'Comprar' },
            { id: 'b', title: 'Vender' },
          ],
          next: { a: 'buy', b: 'sell', timeout: 'bye' },
        },
        { id: 'sell', type: 'flow', flowId: inner.id },
        does('contact.tag', { tagId: tag.id }),
        says('Recebi', { next: {} }),
        says('Veja', { id: 'buy', files: [file] }),
        { type: 'wait', seconds: 3600 },
        says('E aí?', { next: {} }),
        says('Até mais', { id: 'bye' }),
        does('ticket.resolve'),
      ],
      onLine,
    ),
  );
  const people = ['Ana', 'Bia', 'Cid', 'Leo'].map((name) => talker(product, shop, name));
  const [seller, buyer, eager, silent] = people;
  for (const menus of await Promise.all(people.map((person) => person.says('Oi'))))
    expect(menus).toEqual(['O quê?\n\n*1* - Comprar\n*2* - Vender']);

  expect(await seller.says('quero vender minha moto')).toEqual(['Foto?']);
  expect(await seller.says('', asMedia('image', picture(), 'image/png'))).toEqual(['Recebi']);
  expect((await admin.get(`/contacts/${(await seller.ticket()).contactId}`)).tagIds).toEqual([tag.id]);

  await Promise.all([buyer.says('1'), eager.says('compar')]);
  expect((await shop.messagesIn(await buyer.ticket())).slice(-2)).toMatchObject([
    { body: 'Veja' },
    { mediaType: 'image' },
  ]);
  expect(await eager.says('Quero a azul')).toEqual([]);
  await pass(HOUR);
  expect([await buyer.news(), await eager.news(), await silent.news()]).toEqual([
    ['E aí?'],
    [],
    ['Até mais'],
  ]);
  expect([(await eager.ticket()).status, (await silent.ticket()).status]).toEqual(['pending', 'closed']);
});

it('calls another system with sealed secrets and escaped answers, and says when it fails', async () => {
  const erp = await startReceiver();
  const secret = (value) => admin.post('/flows/secrets', { url: erp.url, secret: value });
  const [header, key] = [await secret('Bearer s3gr3d0'), await secret('ch4v3')];
  const request = {
    type: 'request',
    method: 'POST',
    url: `${erp.url}/{{pedido}}`,
    secrets: [
      { place: 'header', name: 'Authorization', ...header },
      { place: 'query', name: 'key', ...key },
    ],
    body: '{"pedido":"{{pedido}}","de":{"nome":"{{name}}"}}',
    mappings: [
      { path: 'items[0].price', key: 'preco', type: 'money' },
      { path: 'due', key: 'prazo', type: 'date' },
    ],
  };
  const flow = await givenFlow(
    admin,
    inLine([asks('Pedido?', 'text', '$pedido'), request, says('{{preco}}, até {{prazo}}.')], onLine),
    'Pedidos',
  );
  const addresses = [];
  erp.answer = (response) => {
    addresses.push(response.req.url);
    response.end(JSON.stringify({ items: [{ price: 1500.5 }], due: '2027-03-26T10:00:00Z' }));
  };
  const [caio, bia] = [talker(product, shop), talker(product, shop, 'Bia')];
  await Promise.all([caio.says('Oi'), bia.says('Oi')]);
  expect(await caio.says('a/"b"&{{name}}')).toEqual(['R$\u00A01.500,50, até 26/03/2027.']);
  expect(addresses).toEqual(['/hook/a%2F%22b%22%26%7B%7Bname%7D%7D?key=ch4v3']);
  expect(erp.requests[0].headers.authorization).toBe('Bearer s3gr3d0');
  expect(JSON.parse(erp.requests[0].body)).toEqual({
    pedido: 'a/"b"&{{name}}',
    de: { nome: 'Caio Brandão' },
  });

  erp.answer = (response) => response.end('{}');
  expect(await bia.says('7')).toEqual([PERSON_COMING]);
  expect(await linesOf(bia, 'botFailed')).toMatchObject([{ failure: { code: 'ERR_OUTSIDE_NONSENSE' } }]);
  expect(await admin.get('/alerts')).toMatchObject([{ title: 'Um passo do fluxo Pedidos falhou' }]);

  await draw(admin, flow.id, inLine([{ ...request, url: `${erp.url}?email={{email}}`, body: '' }]));
  expect((await admin.post('/bots/simulate', { flowId: flow.id, text: 'Oi' })).lines).toContainEqual({
    kind: 'failed',
    failure: { code: 'ERR_REQUEST_LACKS_VALUE', values: { variable: '{{email}}' } },
  });

  const moved = await draw(admin, flow.id, inLine([{ ...request, url: 'http://127.0.0.1:1/', body: '' }]));
  expect(moved.problems.map(({ code }) => code)).toEqual(['secretElsewhere', 'secretElsewhere']);
  const tried = await admin.post('/bots/simulate', { flowId: flow.id, text: 'Oi' });
  expect(tried.lines).toContainEqual({ kind: 'failed', failure: { code: 'ERR_FLOW_SECRET_MISSING' } });
  const stored = await query(
    sql`SELECT to_jsonb(audit_entries)::text AS row FROM audit_entries UNION ALL SELECT encode(secret, 'escape') FROM flow_secrets`,
  );
  expect(JSON.stringify([stored, await admin.get(`/flows/${flow.id}/version?version=1`)])).not.toMatch(
    /s3gr3d0|ch4v3/,
  );
});

it('starts from a keyword, an ad, a link, a queue and a transfer, the most particular first', async () => {
  const link = await admin.post('/tracked-links', {
    name: 'Cartaz',
    text: 'Vi o cartaz',
    whatsappId: line.id,
  });
  const workshop = await shop.queue({ name: 'Oficina' });
  await givenFlow(admin, inLine([says('Geral')], onLine));
  await givenFlow(admin, inLine([says('Palavra')], onWord('Promoção')));
  await givenFlow(admin, inLine([says('Anúncio')], [{ kind: 'ad', ad: 'moto azul' }]));
  await givenFlow(admin, inLine([says('Link')], [{ kind: 'link', trackedLinkId: link.id }]));
  await givenFlow(admin, inLine([says('Fila')], [{ kind: 'queue', queueId: workshop.id }]));
  const first = (text, more?) => talker(product, shop).says(text, more);
  expect(
    await Promise.all([
      first('vi a promocao de vocês'),
      first('Promoção', { ad: { sourceId: '7', title: 'A Moto Azul chegou' } }),
      first(`Promoção ${new URL(link.url).searchParams.get('text')}`),
      first('Quero falar com um atendente'),
    ]),
  ).toEqual([['Palavra'], ['Anúncio'], ['Link'], [HANDING_OVER]]);

  const caio = talker(product, shop);
  expect(await caio.says('Oi')).toEqual(['Geral']);
  expect(await caio.says('não é sobre a promoção')).toEqual([]);
  expect(await caio.says('PROMOÇÃO!')).toEqual(['Palavra']);
  await admin.put(`/tickets/${(await caio.ticket()).id}`, { queueId: workshop.id });
  expect(await caio.news()).toEqual(['Fila']);
  await admin.post(`/messages/${(await caio.ticket()).id}`, { body: 'Estou aqui' });
  expect(await caio.says('promoção')).toEqual(['Estou aqui']);
});

it("starts from a campaign's reply and from the menu, with buttons where the channel has them", async () => {
  const choice = {
    type: 'choice',
    text: 'Qual?',
    choices: [
      { id: 'a', title: 'Nova' },
      { id: 'b', title: 'Usada' },
    ],
  };
  const campaigner = await campaignerOf(shop);
  const caio = talker(product, shop);
  const campaign = await campaigner.draft([caio]);
  await givenFlow(admin, inLine([says('Que bom')], [{ kind: 'campaign', campaignId: campaign.id }]));
  await admin.post(`/campaigns/${campaign.id}/start`);
  await campaigner.reaches(campaign, 'FINALIZADA');
  expect(await caio.says('Me conta mais')).toEqual(['Oferta', 'Que bom']);

  const bikes = await shop.queue({ name: 'Motos', orderQueue: 9 });
  await givenFlow(admin, inLine([choice], [{ kind: 'queue', queueId: bikes.id }]));
  const official = await shop.connection({
    isOfficial: true,
    queueIds: [sales.id, bikes.id],
    greetingMessage: 'Olá',
  });
  const bia = talker(product, shop, 'Bia');
  const lastFor = async (text) => {
    await bia.says(text, { to: official.number });
    return product.whatsapp.received(bia.number).at(-1);
  };
  const menu = await lastFor('Oi');
  expect(await lastFor('motos')).toMatchObject({
    text: 'Qual?',
    buttons: [{ text: 'Nova' }, { text: 'Usada' }],
  });
  expect((await lastFor('#')).buttons).toEqual(menu.buttons);
});

it("runs in an agent's ticket until they write, and stops for a customer who opts out", async () => {
  const steps = [
    asks('Nascimento?', 'date', '$dia', { timeoutSeconds: 600, next: { next: 's1', timeout: 's1' } }),
    asks('Filhos?', 'number', '$filhos'),
  ];
  const flow = await givenFlow(admin, inLine(steps, [{ kind: 'agent' }, ...onWord('cadastro')]), 'Cadastro');
  const hidden = await givenFlow(admin, inLine([says('Só para regras')]));
  expect(await agent.get('/flows/for-agents')).toEqual([{ id: flow.id, name: 'Cadastro' }]);

  const caio = talker(product, shop);
  await caio.says('Oi');
  const { id: ticketId } = await agent.put(`/tickets/${(await caio.ticket()).id}`, {
    status: 'open',
    userId: agent.id,
  });
  await agent.post(`/messages/${ticketId}`, { body: 'Vou pedir uns dados' });
  expect((await agent.attempt('POST', `/flows/${hidden.id}/start`, { ticketId })).status).toBe(404);
  await agent.post(`/flows/${flow.id}/start`, { ticketId });
  expect(await caio.news()).toEqual(['Vou pedir uns dados', 'Nascimento?']);
  expect(await caio.says('5 de março de 1990')).toEqual(['Filhos?']);
  await agent.post(`/messages/${ticketId}`, { body: 'Deixa comigo' });
  expect(await caio.says('dois')).toEqual(['Deixa comigo']);
  expect(await caio.ticket()).toMatchObject({ status: 'open', userId: agent.id, chatbot: false });
  expect(await linesOf(caio, 'note')).toMatchObject([
    { text: 'Respostas do cliente\nNascimento? 05/03/1990' },
  ]);

  const bia = talker(product, shop, 'Bia');
  await bia.says('cadastro');
  expect(await bia.says('SAIR')).toEqual([]);
  await pass(11 * MINUTE);
  expect(await bia.news()).toEqual([]);
  expect(await bia.ticket()).toMatchObject({ status: 'pending', chatbot: false });
});

it('ends flows that circle, with a line in the ticket', async () => {
  const ping = await givenFlow(admin, inLine([says('Ping')], onWord('ping')));
  const pong = await givenFlow(admin, inLine([says('Pong'), { type: 'flow', flowId: ping.id }]));
  await draw(admin, ping.id, inLine([says('Ping'), { type: 'flow', flowId: pong.id }], onWord('ping')));
  await admin.post(`/flows/${ping.id}/publish`, {});
  const caio = talker(product, shop);
  expect(await caio.says('ping')).toEqual(['Ping', 'Pong', PERSON_COMING]);
  expect(await linesOf(caio, 'botFailed')).toMatchObject([{ failure: { code: 'ERR_FLOW_CIRCLED' } }]);
});

it('stops answering another bot, though each round ends its ticket', async () => {
  await admin.put('/settings/returnWindow', { value: '0' });
  const burst = Array.from({ length: 3 }, (_, place) => says(`Parte ${place}`));
  await givenFlow(admin, inLine([...burst, does('ticket.resolve')], onLine));
  const robot = talker(product, shop, 'Robô');
  await robot.says('Resposta automática');
  await query(
    sql`UPDATE bot_states SET state = state || '{"replies": 95}' WHERE ticket_id = ${(await robot.ticket()).id}`,
  );
  expect(await robot.says('Resposta automática')).toHaveLength(3);
  expect(await robot.says('Resposta automática')).toEqual(['Parte 0', 'Parte 1', PERSON_COMING]);
  expect(await robot.says('Resposta automática')).toEqual([]);
  expect(await linesOf(robot, 'botFailed')).toMatchObject([{ failure: { code: 'ERR_BOT_TALKED_TOO_LONG' } }]);
});
