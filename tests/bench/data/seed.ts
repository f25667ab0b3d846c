import { database, hashPassword, Plan, query, sql, sumTallies } from '@balcao/core';
import { randomFrom } from '../../rig/random.ts';
import { PASSWORD } from '../../support/given.ts';
import { storeCompany } from './company.ts';
import { storeConversations } from './conversations.ts';
import { moveSequencesOn } from './insertRows.ts';
import { portuguese } from './portuguese.ts';

export const BIG_COMPANY = 1;
/** The small companies together have this much again. */
const SMALL_SHARE = 0.1;

/** One company with so many tickets, among small ones. The same every time, but for the dates. */
export async function seed(tickets: number, { smallCompanies = 50, onProgress = (_share: number) => {} }) {
  if ((await query(sql`SELECT FROM companies LIMIT 1`)).length > 0) return;
  const random = randomFrom(1);
  const words = portuguese(random);
  const { id: planId } = await Plan.create({
    name: 'Sem limites',
    users: 999,
    connections: 999,
    queues: 999,
  });
  const shared = { planId, passwordHash: await hashPassword(PASSWORD) };
  let done = 0;
  async function add(staff, count) {
    const company = await storeCompany({ ...shared, ...staff }, random, words);
    await storeConversations(company, count, random, words, (more) =>
      onProgress((done += more) / Math.round(tickets * (1 + SMALL_SHARE))),
    );
  }

  await add({ users: 201, queues: 8 }, tickets);
  for (let n = 0; n < smallCompanies; n++)
    await add({ users: 4, queues: 2 }, Math.ceil((tickets * SMALL_SHARE) / smallCompanies));
  await moveSequencesOn();
  // What the worker and autovacuum would have done over that year.
  await sumTallies.run();
  await database().query('VACUUM FULL ticket_tallies');
  await database().query('VACUUM ANALYZE');
  await database().query('CHECKPOINT');
}
