import { setTimeout as sleep } from 'node:timers/promises';
import { query, sql } from '@balcao/core';
import { campaignerOf } from '../outreach/campaign.ts';
import { atRate } from '../rig/atRate.ts';
import { requestOk } from '../rig/request.ts';
import { until } from '../support/until.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { progress } from './report.ts';
import { crowdOn, newCustomers, settled, stageOf } from './stage.ts';
import { median, timed } from './timing.ts';

const NOISE_MS = 8000;

/** A small company's list and incoming messages, alone and then beside the big company's heaviest work. */
export async function measureNeighbour(install) {
  const quiet = await stageOf(install, BIG_COMPANY + 1);
  const customers = await crowdOn(install, quiet, await quiet.line(), 5);
  const loud = await stageOf(install);
  const line = await loud.line();
  const crowd = await crowdOn(install, loud, line, 100);

  async function watch() {
    const [lists, messages] = [[], []];
    for (const end = performance.now() + NOISE_MS; performance.now() < end; await sleep(50)) {
      lists.push(await timed(() => requestOk(`${install.url}/api/tickets?status=closed`, quiet.admin)));
      await sleep(50);
      messages.push(await customers.write(messages.length));
    }
    return { list: median(lists), message: median(messages) };
  }

  // Each starts its noise, and gives the way to wait for its end.
  const noises = {
    async 'an import of 100,000 contacts'() {
      const area = 31 + (Date.now() % 8);
      const rows = Array.from({ length: 100_000 }, (_, n) => `Pessoa ${n},55${area}9${60_000_001 + n * 3}`);
      const file = { name: 'contatos.csv', bytes: Buffer.from(['Nome,Número', ...rows].join('\n')) };
      const { status, text } = await loud.admin.upload('/contacts/import', 'file', [file]);
      if (status !== 200) throw new Error(`The import was refused: ${text}`);
      return settled;
    },
    async 'a campaign with no interval'() {
      const campaigner = await campaignerOf({ ...loud, companyId: BIG_COMPANY, line });
      const { id } = await campaigner.launch(
        newCustomers(3000).map((number) => ({ name: 'Cliente', number })),
      );
      await until(async () => (await query(sql`SELECT FROM outbox`)).length > 0);
      return () => loud.admin.post(`/campaigns/${id}/cancel`);
    },
    'a flood of 200 messages a second'() {
      const flood = atRate({ perSecond: 200, count: NOISE_MS / 5 }, crowd.write);
      return () => flood;
    },
  };

  await watch();
  const alone = await watch();
  const figures = [];
  for (const [name, start] of Object.entries(noises)) {
    const ending = await start();
    const beside = await watch();
    await ending();
    await settled();
    const [list, message] = [beside.list / alone.list, beside.message / alone.message];
    figures.push({
      work: `Beside ${name}`,
      result: `list ${list.toFixed(1)}× (${beside.list.toFixed(1)} ms), incoming message ${message.toFixed(1)}× (${beside.message.toFixed(0)} ms)`,
      target: 'medians at most 2× those alone',
      isMet: list <= 2 && message <= 2,
    });
    progress('A loud neighbour', figures.length / Object.keys(noises).length);
  }
  customers.leave();
  crowd.leave();
  return figures;
}
