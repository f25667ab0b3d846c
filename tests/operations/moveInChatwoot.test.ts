import fs from 'node:fs';
import { expect, it } from 'vitest';
import { givenCompany, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { ask, balcao, contentsOf } from './balcao.ts';
import { ACCOUNTS_OF_ROWS, givenChatwoot, reportOf, ticketNumbered } from './chatwoot/source.ts';

const product = await startProduct();
const here = (statement: string) => ask(product.environment.DATABASE_URL, statement);
// So that no id stays as it was.
const neighbour = await givenCompany(product);
await neighbour.admin.post('/whatsapp', { name: 'Loja', isOfficial: true });
const source = await givenChatwoot(product.environment);

let [rehearsed, marta, connections] = [];

const numbered = (number: number) => ticketNumbered(marta, number);
const messagesOf = async (number: number) =>
  (await marta.get(`/messages/${(await numbered(number)).id}`)).messages;

it('rehearses without a trace, and names all that does not come', async () => {
  const kept = async () => {
    const { jobs: _, workers: __, ...tables } = await contentsOf(product.environment.DATABASE_URL);
    return tables;
  };
  const before = await kept();
  const run = await source.moveIn('--dry-run');
  expect(run).toMatchObject({ code: 0 });
  expect(await kept()).toEqual(before);
  expect(fs.readdirSync(product.environment.DATA_DIR)).toEqual(['app-secret']);
  expect(run.output).not.toContain('segredo');

  rehearsed = reportOf(run);
  for (const line of [
    ...ACCOUNTS_OF_ROWS,
    'sign in as marta+2@example.test (15)',
    '"Loja" is disconnected: scan a new QR code',
    '"Página (Instagram)" is disconnected',
    '"Line" is of a channel that Balcão lacks (Line)',
    '"ERP" is of a channel that Balcão lacks (Api)',
    'its greeting_message has {{agent.name}}',
    '2 changed: its file is not in the storage folder (3, 5)',
    'resolved, since it cannot be answered here, and tagged "Aberta no Chatwoot" (14)',
    "it is no message's file (Contact, avatar)",
    '/eu is turned off until it is edited',
    'rule "Distribuir"',
    'macro "Encerrar"',
    'campaign "Feirão"',
    'centre "Ajuda"',
    'bot "Triagem"',
    'to "n8n.example.test"',
    'Read the table contact_inboxes (16 rows) with contacts',
    'Skipped the table audits (1 row)',
  ])
    expect.soft(rehearsed).toContain(line);
  for (const { tablename } of await ask(
    source.url,
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  ))
    expect(rehearsed).toMatch(
      new RegExp(`^(${tablename} .* 0$|(Skipped|Read) the table ${tablename} )`, 'm'),
    );
});

it('goes on after it is cut off, shows nobody half of it, and does nothing twice', async () => {
  const original = await contentsOf(source.url);
  await here(`
    CREATE FUNCTION cut_off() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
    CREATE TRIGGER cut_off BEFORE INSERT ON messages FOR EACH ROW WHEN (NEW.channel_id = 'N1100') EXECUTE FUNCTION cut_off()`);
  expect((await source.moveIn()).code).toBe(1);
  expect(await here('SELECT count(*) FROM messages')).toEqual([{ count: 996 }]);
  await expect(signIn(product, 'marta@example.test')).rejects.toThrow(/answered 40/);

  await here('DROP FUNCTION cut_off CASCADE');
  expect(reportOf(await source.moveIn())).toBe(rehearsed);
  expect((await source.moveIn()).output).toContain('imported before');
  expect(await here('SELECT count(*) FROM messages')).toEqual([{ count: 1029 }]);
  expect(await contentsOf(source.url)).toEqual(original);
});

it('lets each person see what they saw, with the password that they had', async () => {
  marta = await signIn(product, 'marta@example.test');
  const seenBy = async (name: string) => {
    const user = await signIn(product, `${name}@example.test`);
    const all = await here('SELECT id, protocol FROM tickets ORDER BY id');
    const outcomes = await Promise.all(all.map(({ id }) => user.outcome('GET', `/tickets/${id}`)));
    return all
      .filter((_, index) => outcomes[index].startsWith('200'))
      .map(({ protocol }) => Number(protocol));
  };
  expect(await seenBy('rui')).toEqual([101, 103, 106, 107, 108, 109, 110, 115]);
  expect(await seenBy('bia')).toEqual([101, 103, 111, 112, 113, 114, 115]);
  expect(await seenBy('caio')).toEqual([115]);
  expect(await seenBy('marta+2')).toEqual([101]);
  await expect(signIn(product, 'convidada@example.test')).rejects.toThrow(/answered 40/);
  expect(await marta.outcome('GET', '/companies')).toBe('403 ERR_NO_PERMISSION');

  expect(
    await here(`
      SELECT queues.name, array_agg(users.name) AS members FROM queues JOIN user_queues ON queue_id = queues.id JOIN users ON users.id = user_id
      WHERE queues.name IN ('Oficial', 'vendas') GROUP BY 1 ORDER BY 1`),
  ).toEqual([
    { name: 'Oficial', members: ['Marta'] },
    { name: 'vendas', members: ['Bia'] },
  ]);
  expect(await here(`SELECT active FROM companies WHERE name = 'Fechada'`)).toEqual([{ active: false }]);
});

it('brings inboxes as disconnected connections, with no secret', async () => {
  connections = Object.fromEntries((await marta.get('/whatsapp')).map((one) => [one.name, one]));
  for (const connection of Object.values(connections))
    expect(connection).toMatchObject({ status: 'DISCONNECTED', downReason: 'imported', queues: [{}] });
  expect(connections).toEqual({
    Loja: expect.objectContaining({
      channel: 'baileys',
      isDefault: true,
      greetingMessage: 'Olá, {{firstName}}! Aqui é a *Motos Sul*',
    }),
    Oficial: expect.objectContaining({
      channel: 'cloudApi',
      phoneNumberId: '1234',
      businessAccountId: '5678',
      hasApiKey: false,
      greetingMessage: '',
    }),
    'E-mail': expect.objectContaining({
      email: expect.objectContaining({
        address: 'loja@example.test',
        user: 'loja',
        imapHost: 'imap.example.test',
        smtpPort: 587,
        hasPassword: false,
      }),
    }),
    Site: expect.objectContaining({
      siteChat: expect.objectContaining({
        sites: ['motos.example.test'],
        welcome: 'Fale conosco',
        asksEmail: true,
        asksName: false,
      }),
    }),
    Página: expect.objectContaining({
      messenger: expect.objectContaining({ accountId: '1100', hasAccessToken: false }),
    }),
    'Página (Instagram)': expect.objectContaining({
      instagram: expect.objectContaining({ accountId: '1784' }),
    }),
    Telegram: expect.objectContaining({ telegram: { hasToken: false, takesOver: false } }),
  });
  expect(await marta.get(`/queue/${connections.Oficial.queues[0].id}`)).toMatchObject({
    outOfHoursMessage: 'Voltamos às 8',
    schedules: [
      { weekdayEn: 'sunday', startTime: '00:00', endTime: '00:00' },
      { weekdayEn: 'monday', startTime: '08:00', endTime: '17:30' },
      { weekdayEn: 'saturday', startTime: '', endTime: '' },
    ],
  });
  const settingsOf = async (user) =>
    Object.fromEntries((await user.get('/settings')).map(({ key, value }) => [key, value]));
  expect(await settingsOf(marta)).toMatchObject({
    timeZone: 'America/Manaus',
    userRating: 'disabled',
    CheckMsgIsGroup: 'disabled',
  });
  const elsewhere = await signIn(product, 'marta+2@example.test');
  expect(await settingsOf(elsewhere)).toMatchObject({ botLanguage: 'es', userRating: 'enabled' });
  // Only its messages' ids tell that a bridge fed it.
  expect(await elsewhere.get('/whatsapp')).toMatchObject([{ channel: 'baileys' }]);
});

it('brings contacts, and verifies only what a channel or the company vouched for', async () => {
  const site = connections.Site.id;
  const identities = await here(`
    SELECT concat_ws(' ', name, kind, nullif(scope, ''), value, label, CASE WHEN NOT is_verified THEN '?' END) AS line
    FROM identities JOIN contacts ON contacts.id = contact_id ORDER BY contact_id, kind, value, scope`);
  expect(identities.map(({ line }) => line)).toEqual([
    'Célia Matos number 5541988887777',
    'Oficina (GROUP) group 120363000000000001',
    'Otávio number 5511977770005',
    'Elisa email elisa@example.test elisa@example.test',
    'Elisa email unchecked elisa@example.test elisa@example.test',
    'Diz que é Davi email davi@example.test ?',
    'Diz que é Davi number 5511977770007 ?',
    `Diz que é Davi siteChat ${site} imported-7`,
    `Sofia siteChat ${site} imported-17`,
    `Sofia siteChat ${site} user:cliente-8`,
    'Fábio messenger 1100 7010',
    'Iara instagram 1784 7011 @iara.m',
    'Téo telegram 7012',
    'Da planilha number 5511977770014',
    'Oculta lid 204400000000015',
    'Célia na padaria number 5541988887777',
  ]);

  const celia = await marta.get(`/contacts/${(await numbered(101)).contactId}`);
  expect(celia).toMatchObject({ email: 'celia@example.test', tagIds: [expect.any(Number)] });
  expect(celia.fields).toEqual({ plano: 'Ouro', peso: 1.234, nascimento: '1990-12-31', socio: true });
  expect(celia.extraInfo.slice(-2)).toEqual([
    { name: 'cor', value: 'azul' },
    { name: 'Cidade', value: 'Curitiba' },
  ]);
  expect((await marta.get('/contact-fields')).map(({ type }) => type)).toEqual([
    'choice',
    'number',
    'date',
    'flag',
  ]);
  const [listed] = (await marta.get('/contacts?searchParam=planilha')).contacts;
  expect(await marta.get(`/contacts/${listed.id}`)).toMatchObject({
    isBlocked: true,
    extraInfo: [{ name: 'Nota 2025-03-09', value: 'Pediu para sair' }],
  });
});

it('brings a conversation whole, with its twin', async () => {
  const ticket = await marta.get('/tickets/u/11111111-1111-4111-8111-111111111111');
  expect(ticket).toMatchObject({
    protocol: '101',
    status: 'open',
    user: { name: 'Rui' },
    queue: { name: 'Loja' },
    isSnoozed: false,
    unreadMessages: 3,
    lastMessage: 'Sou eu de novo',
    waitingSince: '2025-03-10T10:06:00.000Z',
  });
  expect(ticket.tags.map(({ name }) => name).toSorted()).toEqual(['Urgente', 'quente', 'vendas']);
  expect((await marta.get('/tickets?showAll=true&searchParam=102')).tickets).toMatchObject([
    { id: ticket.id },
  ]);

  const messages = await messagesOf(101);
  expect(messages).toMatchObject([
    { body: 'Olá, *orçamento*?', origin: 'customer', createdAt: '2025-03-10T10:00:00.000Z' },
    { body: 'Bem-vinda', origin: 'bot' },
    {
      body: 'Veja o _site_ (https://motos.example.test)',
      user: { name: 'Rui' },
      ack: 3,
      quotedMsg: { body: expect.stringContaining('orçamento') },
    },
    { body: 'Seguem', details: { media: { name: 'Orçamento nº 3.pdf', mimeType: 'application/pdf' } } },
    { body: '', user: { name: 'Rui' }, details: { media: { name: 'Tabela.pdf' } } },
    { isDeleted: true, user: null },
    {
      mediaType: 'image',
      mediaUrl: null,
      failure: 'ERR_MEDIA_NOT_IMPORTED',
      quotedMsg: { id: messages[3].id },
    },
    { mediaUrl: null, details: { media: { name: 'fora.txt' } } },
    { body: 'Olá, orçamento da CG?' },
    { body: 'Sou eu de novo', quotedMsg: null },
  ]);
  expect(String((await marta.download(messages[3].mediaUrl)).body)).toBe('%PDF-1.4 ab/cd/abcd1');
  expect(String((await marta.download(messages[4].mediaUrl)).body)).toBe('%PDF-1.4 efgh2');
  expect(await marta.get(`/ticket-notes/list?ticketId=${ticket.id}`)).toMatchObject([
    { note: '@Bia quer a *azul*\n[custo.pdf]', user: { name: 'Rui' } },
    { note: 'pedido: A-77' },
    { note: 'Cliente _antiga_', user: { name: 'Bia' } },
  ]);
});

it("brings each channel's conversations", async () => {
  const expected = {
    103: [{ status: 'pending', isGroup: true }, []],
    105: [
      { status: 'pending', hasFailedMessage: true },
      [
        { body: 'Tem *peça*?' },
        { ack: -1, origin: 'bot', details: { refusal: '131047: Re-engagement message' } },
      ],
    ],
    106: [
      { status: 'open', subject: 'Nota fiscal', cc: [] },
      [
        {
          body: 'Cadê a nota?',
          details: { cc: ['contador@example.test'], mail: { quoted: expect.stringContaining('> Enviado') } },
        },
        {},
      ],
    ],
    107: [
      { status: 'pending', subject: 'Garantia', cc: ['oficina@example.test'] },
      [{ body: 'E a garantia?' }],
    ],
    108: [{ contact: { number: '' } }, [{ body: 'Qual assunto?\n- Motos\n- Peças\n> Peças' }]],
    111: [
      { status: 'closed', channel: 'messenger' },
      [{}, {}, {}, {}, { origin: 'phone', body: 'Do **app**' }],
    ],
    112: [
      { channel: 'instagram', isSnoozed: true, snoozedUntil: '2099-01-01T00:00:00.000Z' },
      [{ body: 'https://cdn.example.test/story', mediaUrl: null }],
    ],
    113: [
      { channel: 'telegram' },
      [
        { details: { location: { latitude: -25.4, name: 'Praça' } } },
        { body: 'Meu irmão' },
        { details: { cards: [{ numbers: ['5511911112222'] }] } },
      ],
    ],
    114: [
      { status: 'closed', whatsappId: null, tags: [{ name: 'Aberta no Chatwoot' }], queue: { name: 'Line' } },
      [{ body: 'Konnichiwa' }],
    ],
  };
  for (const number of Object.keys(expected).map(Number))
    expect
      .soft({ [number]: [await numbered(number), await messagesOf(number)] })
      .toMatchObject({ [number]: expected[number] });
});

it('carries the reports on', async () => {
  const { counters, attendants } = await marta.get('/dashboard?date_from=2025-03-01&date_to=2025-03-05');
  expect(counters).toMatchObject({ supportFinished: 2, avgWaitTime: 5, avgSupportTime: 15 });
  expect(attendants.filter(({ tickets }) => tickets > 0).toSorted((a, b) => a.id - b.id)).toMatchObject([
    { name: 'Rui', tickets: 1 },
    { name: 'Bia', tickets: 1, rating: 3 },
  ]);
  expect(await marta.get(`/ticket-notes/list?ticketId=${(await numbered(111)).id}`)).toMatchObject([
    { note: 'CSAT 5/5: Ótimo' },
  ]);
});

it('reads an older version, and a newer one', async () => {
  const other = await givenChatwoot(product.environment);
  await ask(
    other.url,
    `DROP TABLE custom_roles, reporting_events, teams, team_members, notes, working_hours, custom_attribute_definitions, channel_whatsapp;
    ALTER TABLE account_users DROP custom_role_id;
    ALTER TABLE contacts DROP blocked;
    ALTER TABLE contact_inboxes DROP hmac_verified;
    ALTER TABLE inboxes DROP csat_survey_enabled, DROP timezone;
    ALTER TABLE conversations DROP team_id, DROP priority, DROP snoozed_until, DROP custom_attributes, DROP last_activity_at, DROP uuid;
    ALTER TABLE messages DROP additional_attributes;
    CREATE TABLE channel_instagram AS SELECT 1 AS id, '1784' AS instagram_id;
    CREATE TABLE channel_twilio_sms AS SELECT n AS id, n - 1 AS medium FROM generate_series(1, 2) AS n;
    INSERT INTO inboxes (id, name, channel_type, channel_id) VALUES
      (10, 'Direct', 'Channel::Instagram', 1), (11, 'SMS', 'Channel::TwilioSms', 1), (12, 'Twilio', 'Channel::TwilioSms', 2);
    INSERT INTO contact_inboxes (id, contact_id, inbox_id, source_id) VALUES
      (20, 13, 12, 'whatsapp:+5511977770013'), (21, 14, 2, 'whatsapp:551197777001442')`,
  );
  const report = reportOf(await other.moveIn('--dry-run'));
  for (const line of ACCOUNTS_OF_ROWS.filter((one) =>
    /^(contacts|conversations|messages|attachments) /.test(one),
  ))
    expect(report).toContain(line);
  expect(report).toContain('"Direct" is disconnected');
  expect(report).not.toContain('(Instagram)');
  expect(report).toContain('"SMS" is of a channel that Balcão lacks');
  expect(report).toContain('"Twilio" is disconnected');
  // One that Chatwoot retired is no number.
  expect(report).toContain('1 changed: its id in an inbox cannot be read, and was dropped (14)');
});

it("refuses another system's database, and a missing folder", async () => {
  const run = (...more: string[]) =>
    balcao(product.environment, ['import-chatwoot', '--database', product.environment.DATABASE_URL, ...more]);
  expect(await run('--without-files')).toMatchObject({
    code: 1,
    output: expect.stringContaining("not a database of Chatwoot's"),
  });
  expect(await run()).toMatchObject({
    code: 1,
    output: expect.stringContaining('storage folder with --storage'),
  });
});
