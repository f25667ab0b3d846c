import { hashPassword, migrations, query, sql, User } from '@balcao/core';
import { expect, it } from 'vitest';
import { ask, newDatabase } from '../operations/balcao.ts';
import { givenStaff, PASSWORD, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const RELEASED = Object.keys(migrations).filter((name) => name < '027');
const SEALED = Buffer.alloc(200, 7);
const MENU = 'Olá, Bia!\n\nEscolha:\n\n*1* - Vendas\n*2* - Oficina\n\n*#* - Menu inicial';

/** As 6.0.0 stored them: a number, an address, and the aliases. */
const CONTACTS = {
  full: ['553188770001', { number: '553188770001', lid: '901' }, ['number:5531988770001', 'lid:901']],
  typed: ['5531988770002', null, ['number:5531988770002']],
  merged: [
    '5531988770004',
    { number: '5531988770004' },
    ['number:5531988770003', 'lid:903', 'number:5531988770004'],
  ],
  hidden: ['5531988770005', { userId: 'BR.a:b' }, ['user:BR.a:b', 'number:5531988770005']],
  group: ['', { group: '5511-16' }, ['group:5511-16']],
  unaliased: ['', { lid: '907' }, []],
  nobody: ['', null, []],
};

const DATABASE_URL = await newDatabase();
const store = (statement, values?) => ask(DATABASE_URL, statement, values);
await store(
  `CREATE TABLE migrations (name text PRIMARY KEY); ${RELEASED.map((name) => migrations[name]).join(';')}`,
);
await store('INSERT INTO migrations SELECT unnest($1::text[])', [RELEASED]);
await store(`
  INSERT INTO plans (id, name, users, connections, queues, created_at, updated_at) VALUES (99, 'P', 9, 9, 9, now(), now());
  INSERT INTO companies (id, name, plan_id, created_at, updated_at) VALUES (99, 'C', 99, now(), now())`);
await store(
  `INSERT INTO connections
    (id, company_id, name, channel, status, phone_number_id, business_account_id, sealed_api_key, has_heard_meta, created_at, updated_at)
  VALUES (1, 99, 'Nova', 'cloudApi', 'DISCONNECTED', '', '', NULL, false, now(), now()),
    (2, 99, 'Antiga', 'cloudApi', 'DISCONNECTED', '12', '34', $1, true, now(), now())`,
  [SEALED],
);
for (const [name, [number, address, aliases]] of Object.entries(CONTACTS))
  await store(
    `WITH contact AS (
      INSERT INTO contacts (company_id, name, number, address, created_at, updated_at) VALUES (99, $1, $2, $3, now(), now()) RETURNING id
    ), aliased AS (INSERT INTO contact_aliases SELECT 99, unnest($4::text[]), id FROM contact)
    INSERT INTO tickets (company_id, protocol, status, origin, contact_id, connection_id, created_at, updated_at)
    SELECT 99, $1, 'closed', 'customer', id, 1, now(), now() FROM contact`,
    [name, number, address, aliases],
  );
await store(
  `WITH ticket AS (SELECT * FROM tickets WHERE protocol = 'merged'), message AS (
    INSERT INTO messages (company_id, ticket_id, connection_id, from_me, origin, body, media_type, ack, sent_at, created_at, updated_at)
    SELECT 99, id, 1, true, 'bot', $1, 'chat', 0, now(), now(), now() FROM ticket RETURNING id
  ), rights AS (INSERT INTO sending_rights SELECT contact_id, 1, now() FROM ticket)
  INSERT INTO outbox (company_id, message_id, connection_id, contact_id, priority, due_at, expires_at)
  SELECT 99, message.id, 1, contact_id, 0, now(), now() + '1 day' FROM message, ticket`,
  [MENU],
);

const product = await startProduct({ settings: { DATABASE_URL } });

it('keeps every alias, and has each ticket answer where its contact was written to', async () => {
  const stored = await query(sql`
    SELECT protocol, (SELECT address FROM identities WHERE id = identity_id),
      ARRAY(SELECT kind || ':' || value FROM identities WHERE contact_id = tickets.contact_id AND is_verified) AS aliases
    FROM tickets ORDER BY id`);

  expect(stored.map(({ protocol, address, aliases }) => [protocol, address, aliases.toSorted()])).toEqual(
    Object.entries(CONTACTS).map(([name, [, address, aliases]]) => [name, address, aliases.toSorted()]),
  );
});

it("keeps an official connection's credentials", async () => {
  expect(await query(sql`SELECT settings -> 'cloudApi' AS account FROM connections WHERE id = 2`)).toEqual([
    {
      account: {
        phoneNumberId: '12',
        businessAccountId: '34',
        sealedApiKey: SEALED.toString('base64'),
        sealedAppSecret: '',
        hasHeardMeta: true,
      },
    },
  ]);
});

it('sends with its buttons a menu that was waiting', async () => {
  const email = 'admin@example.test';
  await User.create({
    companyId: 99,
    name: 'Ester',
    email,
    profile: 'admin',
    passwordHash: await hashPassword(PASSWORD),
  });
  const [number, customer] = ['5511940000001', CONTACTS.merged[0]];
  // Meta too must know that the customer has written.
  await product.whatsapp.register({ number });
  await product.whatsapp.send({ from: customer, to: number, text: 'Oi' });
  await givenStaff(product, await signIn(product, email)).makeOfficial(1, number);

  await expect
    .poll(() => product.whatsapp.received(customer)[0])
    .toMatchObject({
      text: 'Olá, Bia!\n\nEscolha:',
      buttons: [{ text: 'Vendas' }, { text: 'Oficina' }, { text: 'Menu inicial' }],
    });
});

it('leaves PostgreSQL with statistics of the new columns, so that nothing is slower after the upgrade', async () => {
  expect(
    await query(sql`SELECT FROM pg_stats WHERE tablename = 'contacts' AND attname = 'merged_numbers'`),
  ).toHaveLength(1);
});
