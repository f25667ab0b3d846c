import { query, sql } from '@balcao/core';
import { afterAll, expect, it } from 'vitest';
import { givenCampaigner } from '../outreach/campaign.ts';
import { startProduct } from '../support/product.ts';
import { spawnWorker } from './workerProcess.ts';

const COUNT = Number(process.env.CAMPAIGN_RECIPIENTS ?? 100);
const timeout = 120_000 + COUNT * 500;

const product = await startProduct({ withWorker: false });
let worker = spawnWorker(product);
afterAll(() => worker.kill());
const shop = await givenCampaigner(product);

it(
  `reaches each of ${COUNT} recipients once through three SIGKILLs and an emptied Redis`,
  { timeout },
  async ({ annotate }) => {
    const { customer, ticket } = await shop.attending('Oi');
    const people = shop.people(COUNT);
    const reached = async () => (await shop.report(campaign)).counts.sent;
    const passes = (share) =>
      expect.poll(reached, { timeout, interval: 200 }).toBeGreaterThanOrEqual(COUNT * share);

    /** In the very tick in which a message reaches WhatsApp, before the worker can know that it did. */
    async function kill() {
      await new Promise((resolve) => product.whatsapp.events.once('outgoing', () => resolve(worker.kill())));
      worker = spawnWorker(product);
    }

    const began = performance.now();
    const campaign = await shop.launch(people);
    await passes(0.1);
    const asked = performance.now();
    await shop.agent.post(`/messages/${ticket.id}`, { body: 'Já te ajudo' });
    await expect.poll(customer.inbox, { interval: 10 }).toEqual(['Já te ajudo']);
    const replyTime = performance.now() - asked;
    expect(await reached()).toBeLessThan(COUNT / 2);
    expect((await query(sql`SELECT FROM outbox WHERE priority = 2`)).length).toBeLessThanOrEqual(5);

    await kill();
    await passes(0.4);
    await product.redis.stop();
    await product.redis.start();
    await passes(0.55);
    await kill();
    await passes(0.75);
    await kill();
    await passes(1);
    await shop.reaches(campaign, 'FINALIZADA');

    expect(people.filter((person) => person.inbox().length !== 1)).toEqual([]);
    expect((await shop.report(campaign)).counts).toMatchObject({ sent: COUNT, failed: 0 });
    await annotate(
      `${Math.round(performance.now() - began)} ms in all, ${Math.round(replyTime)} ms for the reply`,
    );
  },
);
