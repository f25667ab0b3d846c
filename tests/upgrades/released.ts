import { hashPassword, migrations, User } from '@balcao/core';
import { ask, newDatabase } from '../operations/balcao.ts';
import { PASSWORD, signIn } from '../support/given.ts';

const RELEASED = Object.keys(migrations).filter((name) => name < '027');

/** A database as 6.0.0 made it, with the company 99. */
export async function releasedDatabase() {
  const DATABASE_URL = await newDatabase();
  const store = (statement, values?) => ask(DATABASE_URL, statement, values);
  await store(
    `CREATE TABLE migrations (name text PRIMARY KEY); ${RELEASED.map((name) => migrations[name]).join(';')}`,
  );
  await store('INSERT INTO migrations SELECT unnest($1::text[])', [RELEASED]);
  await store(`
    INSERT INTO plans (id, name, users, connections, queues, created_at, updated_at) VALUES (99, 'P', 9, 9, 9, now(), now());
    INSERT INTO companies (id, name, plan_id, created_at, updated_at) VALUES (99, 'C', 99, now(), now())`);
  return { DATABASE_URL, store };
}

export async function adminOfReleased(product) {
  const account = { companyId: 99, name: 'Ester', email: 'ester@example.test', profile: 'admin' };
  await User.create({ ...account, passwordHash: await hashPassword(PASSWORD) });
  return signIn(product, account.email);
}
