import { setTimeout as sleep } from 'node:timers/promises';
import { daysAgo, historySettled } from '../support/history.ts';
import { until } from '../support/until.ts';
import { crowdOn, newCustomers, stageOf } from './stage.ts';
import { median, percentile } from './timing.ts';

const [CHATS, IN_A_CHAT] = [2000, 50];
const WORDS =
  'bom dia queria saber o preço da moto azul tem em estoque quando chega obrigado parcela entrada'.split(' ');

const chatWith = (customer: string, chat: number) => ({
  with: customer,
  name: `Cliente ${chat}`,
  unread: Number(chat % 50 === 0),
  messages: Array.from({ length: IN_A_CHAT }, (_, n) => ({
    text: Array.from(
      { length: 4 + (n % 12) },
      (__, word) => WORDS[(chat + n * 7 + word * word) % WORDS.length],
    ).join(' '),
    fromMe: n % 2 === 0,
    sentAt: daysAgo(1 + (chat % 80) - n / 1000),
  })),
});

/** A phone hands over 100,000 messages, while customers of that same number write five times a second. */
export async function measureHistory(install) {
  const { whatsapp } = install;
  const [worker] = install.workers;
  const stage = await stageOf(install);
  const line = await stage.line();
  const crowd = await crowdOn(install, stage, line, 20);
  const read = () => stage.admin.get(`/whatsapp/${line.id}`);
  const sizes = [];

  async function delaysUntil(end: Promise<unknown>) {
    const delays = [];
    const ended = end.then(() => true);
    while (!(await Promise.race([ended, sleep(200)]))) {
      delays.push(await crowd.write(delays.length));
      sizes.push(worker.megabytes());
    }
    return delays;
  }

  const usual = await delaysUntil(sleep(15_000));
  const before = median(sizes);
  await whatsapp.savePastChats({ number: line.number, chats: newCustomers(CHATS).map(chatWith) });
  await stage.admin.put(`/whatsappsession/${line.id}`);
  await until(() => !whatsapp.isOnline(line.number));
  await whatsapp.pair({ qr: await until(async () => (await read()).qrcode), number: line.number });
  const start = performance.now();
  await until(() => whatsapp.isOnline(line.number));
  const beside = await delaysUntil(
    historySettled(install, line.number, { timeout: 600_000, interval: 1000 }),
  );
  const seconds = (performance.now() - start) / 1000;
  crowd.leave();

  const { messages } = (await read()).history;
  const added = Math.max(...sizes) - before;
  const ratio = median(beside) / median(usual);
  const both = (delays) => `${median(delays).toFixed(0)} ms (p95 ${percentile(delays, 0.95).toFixed(0)})`;
  return [
    {
      work: "A phone's history of 100,000 messages in 2,000 chats",
      result: `${messages} stored in ${seconds.toFixed(0)} s, with ${added.toFixed(0)} MB more at the worker's peak`,
      target: 'all, in under 120 s and 200 MB more',
      isMet: messages === CHATS * IN_A_CHAT && seconds < 120 && added < 200,
    },
    {
      work: 'Incoming message beside that import',
      result: `${ratio.toFixed(1)}×: ${both(beside)} against ${both(usual)}`,
      target: 'median at most 2× the usual',
      isMet: ratio <= 2,
    },
  ];
}
