import { listEndpoints, permissionsOf, rolePermissions } from '@balcao/contracts';
import { identifier, query, sql } from '@balcao/core';
import { beforeAll, describe, expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder, randomPermissions } from '../support/roles.ts';
import { requestFor } from './requests.ts';
import { givenTenant } from './tenant.ts';

// Generated from the endpoint table. endpoints.test.ts shows that the same calls pass for a ticket that the agent sees.

const product = await startProduct();
const shop = await givenTenant(product, 'nosso');
const { admin, agent, sales } = shop;
const [colleague, board] = [await shop.user({ queueIds: [sales.id] }), await shop.queue()];
const SECRET = 'sigiloso';
const motorcycleId = (await admin.post('/motorcycles', { name: 'Moto', crmId: 'moto', value: 20_000 })).id;

const HIDDEN_KINDS = ['ticket', 'ticketUuid', 'contact', 'message', 'file', 'note', 'schedule', 'quote'];

/** The calls that are not refused, and why. They too must leave the ticket as it is, and show nothing that is in it. */
const EXCEPTIONS = {
  'contacts.show path.id': 'Everyone reads the contacts',
  'contactTimeline.list path.id': 'It lists only what is in tickets that the agent sees',
  'contactTimeline.addConsent path.id': 'Consent belongs to the contact',
  'contacts.changeMany body.ids': 'Its fields belong to the contact, and deleting passes over it',
  'tickets.connections path.id': 'Where a contact can be reached belongs to the contact',
  'optOuts.ofContact path.id': 'An opt-out belongs to the contact',
  'optOuts.addContact path.id': 'Anyone may honour a request to stop',
  'quotes.list query.contactId': 'It lists only what is in tickets that the agent sees',
  'schedules.list query.contactId': 'The same',
  'tickets.list query.contactId': 'The same',
  'timeline.listNotes query.contactId': 'The same',
  'messages.forward body.contactId': 'It lands in a ticket of its own, or says who holds the open one',
  'tickets.create body.contactId': 'The same',
  'external.sendToContact body.contactId': 'The same',
  'external.startFlow body.contactId': 'The same',
  'schedules.create body.contactId':
    'It is refused beside an unclosed ticket. Beside a closed one, it gets its own',
  'schedules.update body.contactId': 'The same',
  'tasks.list query.contactId': 'A task belongs to the contact',
  'tasks.create body.contactId': 'The same',
  'tasks.update body.contactId': 'The same',
  'charges.list query.contactId': 'It lists only what is in tickets that the agent sees',
  'deals.list query.contactId': 'A deal belongs to the contact, and is seen by its own rule',
  'deals.export query.contactId': 'The same',
  'deals.create body.contactId': 'The same',
  'deals.upsert body.contactId': 'The same',
  'removals.contact path.id': 'It only counts, and the deletion is refused',
};

/** A role that holds one of these reads the whole company's protocol numbers, or its sales. */
const COMPANY_WIDE_LISTS = ['audit.list', 'quotes.report'];

/** What a call needs beyond its required fields, to be worth refusing. */
const MORE = {
  'contacts.update': () => ({ number: newNumber() }),
  'tickets.update': () => ({ status: 'pending' }),
};

let serial = 0;

async function givenHidden(moves) {
  // Its own, since a viewer may well see what was hidden from another.
  const secret = `${SECRET}${++serial}x`;
  const customer = shop.customer('Helena');
  const { id, uuid, contactId, protocol } = await customer.write(secret);
  const sent = await admin.upload(`/messages/${id}`, 'medias', [
    { name: `${secret}.txt`, bytes: Buffer.from(secret) },
  ]);
  const quote = await admin.post('/quotes', {
    ticketId: id,
    motorcycleId,
    price: 19_753 - serial,
    options: [{ kind: 'cash' }],
  });
  const ids = {
    ticket: id,
    ticketUuid: uuid,
    contact: contactId,
    message: sent.body.id,
    file: sent.body.mediaUrl.split('/').at(-1),
    note: (await admin.post('/ticket-notes', { ticketId: id, note: secret })).id,
    schedule: (await admin.post('/schedules', { contactId, body: secret, sendAt: '2099-01-01T12:00' })).id,
    quote: quote.id,
  };
  for (const move of moves) await admin.put(`/tickets/${id}`, move);
  await until(async () => (await shop.messagesIn({ id })).every(({ fromMe, ack }) => !fromMe || ack === 2));
  return { ids, customer, secret, traces: new RegExp(`${secret}|${protocol}|19\\.?${753 - serial}\\b`) };
}

/** An agent's own schedule may be filed beside a closed ticket, so of those only the hidden one is compared. */
const ticketTables = await query(sql`
  SELECT table_name FROM information_schema.columns
  WHERE column_name = 'ticket_id' AND table_schema = 'public' AND table_name <> 'schedules' ORDER BY 1`);

const rowsOf = ({ ticket, contact, schedule }) =>
  Promise.all([
    query(sql`SELECT t::text FROM tickets t WHERE id = ${ticket}`),
    query(sql`SELECT number, is_blocked FROM contacts WHERE id = ${contact}`),
    query(sql`SELECT t::text FROM schedules t WHERE id = ${schedule}`),
    ...ticketTables.map(({ tableName }) =>
      query(sql`SELECT t::text FROM ${identifier(tableName)} t WHERE ticket_id = ${ticket} ORDER BY 1`),
    ),
  ]);

const callsOf = (permissions) =>
  listEndpoints().filter(({ endpoint }) => permissions.includes(endpoint.access));
const casesOf = (permissions) =>
  callsOf(permissions).flatMap(({ name, endpoint }) => {
    const references = [];
    requestFor(endpoint, (kind, field) => references.push({ kind, field }));
    return references
      .filter(({ kind }) => HIDDEN_KINDS.includes(kind))
      .map(({ field }) => ({ title: `${name} ${field}`, name, endpoint, references, hiddenField: field }));
  });

/** A record that the agent sees, one of each kind. */
const seen = new Map([
  ['queue', sales.id],
  ['user', agent.id],
  ['whatsapp', shop.line.id],
]);

async function attempt(viewer, { name, endpoint, references, hiddenField }, hiddenIds) {
  const keyOf = (kind) => (['schedule', 'task'].includes(kind) ? `${kind} ${viewer.id}` : kind);
  for (const { kind, field } of references)
    if (field !== hiddenField && !seen.has(keyOf(kind)))
      seen.set(keyOf(kind), await shop.make(kind, keyOf(kind) === kind ? agent : viewer));
  const [method, path, body] = requestFor(endpoint, (kind, field) =>
    field === hiddenField ? hiddenIds[kind] : seen.get(keyOf(kind)),
  );
  return endpoint.upload && !body
    ? viewer.upload(path, endpoint.upload.field, [{ name: 'a.txt', bytes: Buffer.from('a') }])
    : viewer.attempt(method, path, body && { ...body, ...MORE[name]?.() });
}

it('makes an exception only of calls that exist', () => {
  expect(casesOf(permissionsOf({ profile: 'admin' })).map(({ title }) => title)).toEqual(
    expect.arrayContaining(Object.keys(EXCEPTIONS)),
  );
});

const [north, south] = [await shop.make('store'), await shop.make('store')];
const southQueue = await shop.queue({ storeId: south });
const southLine = await admin.put(`/whatsapp/${await shop.make('whatsapp')}`, { storeId: south });
const ofNorth = { storeIds: [north], queueIds: [sales.id, southQueue.id], allTicket: 'enabled' };
/** Whoever reads everyone's deals sees what was quoted in them. */
const randomRole = (seed) => [
  'tickets.read',
  ...randomPermissions(randomFrom(seed), 0.7).filter((key) => key !== 'deals.readAll'),
];

const scenes = [
  ["a colleague's open ticket in the agent's queue", [{ status: 'open', userId: colleague.id }], agent],
  ['a closed ticket in another queue', [{ queueId: board.id }, { status: 'closed' }], agent],
  [
    "another store's queue, to a random role",
    [{ queueId: southQueue.id }],
    await givenHolder(shop, randomRole(1), ofNorth),
  ],
  [
    "another store's number in a shared queue, to a role with everything",
    [{ whatsappId: southLine.id }],
    await givenHolder(shop, rolePermissions, ofNorth),
  ],
  [
    'another queue, to a random role with no limit',
    [{ queueId: board.id }],
    await givenHolder(
      shop,
      [...randomRole(2).filter((key) => key !== 'tickets.readAll'), 'contacts.delete'],
      { queueIds: [sales.id] },
    ),
  ],
];
for (const scene of scenes) scene.push((await scene[2].get('/auth/me')).permissions);

describe.each(scenes)('%s', (_place, moves, viewer, permissions) => {
  let hidden;
  beforeAll(async () => void (hidden = await givenHidden(moves)));

  it('is in no list that the agent reads, and in no event that they hear', async () => {
    const live = await viewer.listen();
    await admin.put(`/quotes/${hidden.ids.quote}`, { status: 'won' });
    await admin.put(`/schedules/${hidden.ids.schedule}`, { body: `${hidden.secret} de novo` });
    await admin.post('/ticket-notes', { ticketId: hidden.ids.ticket, note: hidden.secret });
    // Events keep their order, so once this one has come, those would have too.
    await admin.put('/settings/returnWindow', { value: '120' });
    await expect.poll(() => live.of('settings')).not.toEqual([]);
    expect(JSON.stringify(live.heard)).not.toMatch(hidden.traces);

    for (const {
      name,
      endpoint: { method, path },
    } of callsOf(permissions)) {
      if (method !== 'GET' || path.includes('{') || COMPANY_WIDE_LISTS.includes(name)) continue;
      for (const filter of ['showAll=true', `searchParam=${hidden.secret}`]) {
        const { text, body } = await viewer.attempt('GET', `${path}?${filter}`);
        expect(text ?? body.toString(), `In ${name}`).not.toMatch(hidden.traces);
      }
    }
  });

  it.each(casesOf(permissions))('is neither changed nor shown by $title', async (call) => {
    const before = await rowsOf(hidden.ids);
    const response = await attempt(viewer, call, hidden.ids);
    const text = response.text ?? response.body.toString();
    expect(call.title in EXCEPTIONS ? [200, 403, 409] : [403, 404], `Answered ${text}`).toContain(
      response.status,
    );
    expect(text).not.toMatch(hidden.traces);
    expect(await rowsOf(hidden.ids)).toEqual(before);
    // The agent may now have a ticket with that contact.
    if (
      response.ok &&
      /^(external|messages|tickets|schedules|optOuts)\./.test(call.name) &&
      call.endpoint.method !== 'GET'
    )
      hidden = await givenHidden(moves);
  });
});

it('shows what a message quotes from another ticket only to those who see that one', async () => {
  const customer = shop.customer();
  const earlier = await customer.write(SECRET);
  const [{ channelId }] = await shop.messagesIn(earlier);
  await admin.put('/settings/returnWindow', { value: '0' });
  for (const move of [{ queueId: board.id }, { status: 'closed' }])
    await admin.put(`/tickets/${earlier.id}`, move);
  const insider = await shop.user({ queueIds: [sales.id, board.id] });
  const sockets = [await agent.listen(), await insider.listen()];

  const ticket = await customer.write('Sobre isto', { quotes: channelId });
  const expected = [
    { isHidden: true, id: null, body: '' },
    { ticketId: earlier.id, body: SECRET },
  ];
  for (const [index, reader] of [agent, insider].entries()) {
    const shown = { body: 'Sobre isto', quotedMsg: expected[index] };
    const [message] = (await reader.get(`/messages/${ticket.id}`)).messages;
    expect(message).toMatchObject(shown);
    await expect.poll(() => sockets[index].of('appMessage')).toMatchObject([{ message: shown }]);
  }
  const [{ id }] = await shop.messagesIn(ticket);
  expect((await agent.put(`/messages/${id}/reaction`, { emoji: '👍' })).quotedMsg).toMatchObject(expected[0]);
  expect((await insider.put(`/messages/${id}/reaction`, { emoji: '🙏' })).quotedMsg).toMatchObject(
    expected[1],
  );
  expect(JSON.stringify(sockets[0].heard)).not.toContain(SECRET);
});

it("leaves a deleted ticket's quote to admins and its sender", async () => {
  const { id: ticketId, contactId } = await shop.customer().write('Quanto custa?');
  await colleague.post('/quotes', { ticketId, motorcycleId, options: [{ kind: 'cash' }] });
  await admin.delete(`/tickets/${ticketId}`);
  const counts = [admin, colleague, agent].map(
    async (who) => (await who.get(`/quotes?contactId=${contactId}`)).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 1, 0]);
});
