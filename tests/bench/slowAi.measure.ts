// After a build: npx vitest run --config tests/bench/vitest.config.ts slowAi
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { givenPrompt } from '../support/ai.ts';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const CONVERSATIONS = 50;
const AI_MS = 20_000;

const product = await startProduct({ settings: { BOT_QUIET_MS: '2000' } });

it("times a customer's way to an agent's socket, beside an AI that takes 20 s in 50 conversations", async () => {
  const shop = await givenShop(product);
  const { customer } = await shop.attending();
  await givenPrompt(shop);
  const { socket } = await shop.agent.listen();
  const arrivals = new Map();
  socket.onAny((_name, event) => arrivals.get(event?.message?.body)?.());

  async function timeOne() {
    await sleep(200);
    const text = `Medida ${arrivals.size}`;
    const arrived = new Promise((resolve) => arrivals.set(text, resolve));
    const start = performance.now();
    await Promise.all([customer.send(text), arrived]);
    return Math.round(performance.now() - start);
  }

  async function measure(label, goesOn) {
    const times = [];
    while (goesOn(times.length)) times.push(await timeOne());
    times.sort((a, b) => a - b);
    console.log(
      `${label}: ${times.length} messages, median ${times[times.length >> 1]} ms, worst ${times.at(-1)} ms`,
    );
  }

  await measure('Idle', (count) => count < 20);

  let waiting = 0;
  product.ai.openAi.answer = async () => {
    waiting++;
    await sleep(AI_MS);
    waiting--;
    return { content: 'Demorei.' };
  };
  const crowd = Array.from({ length: CONVERSATIONS }, () => shop.customer());
  await Promise.all(crowd.map(({ send }) => send('Oi')));
  await until(() => waiting === CONVERSATIONS);
  await measure('While all wait for the AI', () => waiting === CONVERSATIONS);
  await measure('While the answers leave', () => crowd.some(({ inbox }) => inbox().length === 0));
  expect(crowd.flatMap(({ inbox }) => inbox())).toEqual(crowd.map(() => 'Demorei.'));
});
