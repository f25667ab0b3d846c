import { query, sql } from '@balcao/core';
import { requestOk } from '../rig/request.ts';
import { newCustomers, stageOf } from './stage.ts';
import { median, timed } from './timing.ts';

const CALLS = 2000;
const UPSERTS = { count: 8000, atOnce: 32 };

export async function measureApiKeys(install) {
  const { admin } = await stageOf(install);
  const permissions = ['contacts.manage'];
  const { id, token } = await admin.post('/api-keys', { name: 'ERP', permissions, callsPerMinute: 60_000 });
  const figures = [
    await measureOverhead(install, admin.token, token),
    ...(await measureUpserts(install, token)),
  ];
  await admin.delete(`/api-keys/${id}`);
  return figures;
}

/** In turns, so that all three meet the same machine. Both calls answer from memory. */
async function measureOverhead({ url }, session, key) {
  const times = [[], [], []];
  const calls = [
    () => requestOk(`${url}/api/version`),
    () => requestOk(`${url}/api/limits`, { token: session }),
    () => requestOk(`${url}/api/limits`, { token: key }),
  ];
  for (let turn = 0; turn < CALLS; turn++)
    for (const [place, call] of calls.entries()) times[place].push(await timed(call));
  const [open, signedIn, byKey] = times.map((all) => median(all.slice(CALLS / 4)));
  return {
    work: 'A call with an API key',
    result: `median ${byKey.toFixed(2)} ms, against ${signedIn.toFixed(2)} ms with a session and ${open.toFixed(2)} ms with no token`,
    target: 'under 1 ms more than either',
    isMet: byKey - Math.min(open, signedIn) < 1,
  };
}

async function measureUpserts({ url }, token) {
  const numbers = [...new Set(newCustomers(UPSERTS.count))];
  const figures = [];
  for (const kind of ['new', 'changed']) {
    const waiting = numbers.values();
    async function push() {
      for (const number of waiting) {
        const body = {
          externalId: `erp-${number}`,
          number,
          name: `${kind} ${number}`,
          email: `${number}@example.test`,
        };
        await requestOk(`${url}/api/contacts/upsert`, { token, body });
      }
    }
    const time = await timed(() => Promise.all(Array.from({ length: UPSERTS.atOnce }, push)));
    const [{ count }] = await query(sql`
      SELECT count(*) FROM contacts WHERE external_id = ANY(${numbers.map((number) => `erp-${number}`)}) AND starts_with(name, ${kind})`);
    const perSecond = (1000 * numbers.length) / time;
    figures.push({
      work: `Upserts of ${kind} contacts, ${UPSERTS.atOnce} at a time`,
      result: `${perSecond.toFixed(0)} a second, ${count} stored`,
      target: '500 a second',
      isMet: perSecond >= 500 && count === numbers.length,
    });
  }
  return figures;
}
