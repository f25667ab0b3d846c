import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { connected } from '../conformance/driver.ts';
import { atRate } from '../rig/atRate.ts';
import { requestOk } from '../rig/request.ts';
import { progress } from './report.ts';
import { listenAs, settled, stageOf } from './stage.ts';
import { median, percentile } from './timing.ts';

const VISITORS = 5000;
/** A chat takes a thousand new conversations in an hour. */
const CHATS = 6;
const SETTLING_MS = 45_000;
const WRITING = { perSecond: 20, count: 600 };

/** The install must trust one proxy, so that each visitor has an address of their own. */
export async function measureSiteChat(install) {
  const { admin } = await stageOf(install);
  const lines = [];
  while (lines.length < CHATS)
    lines.push(await connected(admin, { name: `Site ${Date.now()}`, channel: 'siteChat' }));

  let sent = 0;
  async function arrive(index: number) {
    const headers = { 'x-forwarded-for': `10.0.${index >> 8}.${index & 255}` };
    const session = await requestOk(
      `${install.url}/api/site-chats/${lines[index % CHATS].siteChat.key}/session`,
      { body: {}, headers },
    );
    const { token } = JSON.parse(session);
    const write = (text) =>
      requestOk(`${install.url}/api/site-chat/messages`, {
        token,
        headers,
        body: { clientId: `m${++sent}`, text },
      });
    await write('Olá');
    return { token, headers, write };
  }
  const visitors = [];
  while (visitors.length < VISITORS) {
    visitors.push(...(await Promise.all([0, 1, 2, 3].map((n) => arrive(visitors.length + n)))));
    progress('Starting conversations', visitors.length / VISITORS);
  }
  await settled();

  // Afresh, so that the room which those messages left in its heap hides nothing.
  const [api] = install.apis;
  await api.stop();
  await api.start();
  await sleep(SETTLING_MS);
  const before = api.megabytes();
  const sockets = await atRate({ perSecond: 200, count: VISITORS }, (index) =>
    connect(install, visitors[index]),
  );
  await sleep(SETTLING_MS);
  const added = api.megabytes() - before;

  const delays = await timeMessages(install, admin, visitors);
  const open = sockets.filter(({ connected: isOpen }) => isOpen).length;
  for (const socket of sockets) socket.close();
  const p95 = percentile(delays, 0.95);
  return [
    {
      work: `Memory, ${VISITORS} idle visitors`,
      result: `${added.toFixed(0)} MB more, with ${open} connected`,
      target: 'under 150 MB more',
      isMet: added < 150 && open === VISITORS,
    },
    {
      work: `Visitor to agent, ${WRITING.perSecond} a second, beside them`,
      result: `median ${median(delays).toFixed(0)} ms, p95 ${p95.toFixed(0)} ms`,
      target: 'p95 under 100 ms',
      isMet: p95 < 100,
    },
  ];
}

async function connect({ url }, { token, headers }) {
  const socket = io(`${url}/site-chat`, {
    auth: { token },
    extraHeaders: headers,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return socket;
}

async function timeMessages(install, admin, visitors) {
  const awaited = new Map();
  const socket = await listenAs(install, admin, ({ body }) => awaited.get(body)?.(performance.now()));
  const delays = await atRate(WRITING, async (index, due) => {
    const text = `Queria saber do pedido ${index}`;
    const arrived = new Promise<number>((resolve) => awaited.set(text, resolve));
    await visitors[index].write(text);
    return (await arrived) - due;
  });
  socket.close();
  return delays;
}
