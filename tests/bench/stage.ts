import { query, sql } from '@balcao/core';
import { io } from 'socket.io-client';
import { givenStaff, signIn } from '../support/given.ts';
import { until } from '../support/until.ts';
import { BIG_COMPANY } from './data/seed.ts';

// Kept data holds the customers and numbers of earlier runs, so each run has its own.
const RUN = Math.floor(Date.now() / 1000) % 9000;
let serial = 0;
const newName = () => `${RUN + 1000}${String(++serial).padStart(4, '0')}`;

export const newCustomers = (count: number) =>
  Array.from({ length: count }, () => `551296${newName().slice(1)}`.replace(/0000$/, '9999'));

/** The admin of a seeded company, who can pair numbers that lead to its busiest queue. */
export async function stageOf(install, companyId = BIG_COMPANY) {
  const admin = await signIn(install, `0@company${companyId}.test`);
  const [queue] = await query(sql`SELECT min(id) AS id FROM queues WHERE company_id = ${companyId}`);
  const { connection } = givenStaff(install, admin);
  return {
    admin,
    async line() {
      const token = `bench-${newName()}`;
      return { ...(await connection({ name: token, token, queueIds: [queue.id] })), token };
    },
  };
}

/** A signed-in socket. `onMessage` hears of each new message. */
export async function listenAs(install, { token }, onMessage = (_message) => {}) {
  const socket = io(install.url, { auth: { token }, transports: ['websocket'], forceNew: true });
  await new Promise((resolve, reject) => socket.once('ready', resolve).once('connect_error', reject));
  socket.onAny(
    (name, event) => name.endsWith('appMessage') && event.action === 'create' && onMessage(event.message),
  );
  return socket;
}

/** Customers of one number, each with a ticket already, and an admin who times their messages' arrival. */
export async function crowdOn(install, { admin }, line, count: number) {
  const customers = newCustomers(count);
  const awaited = new Map();
  const socket = await listenAs(install, admin, ({ body }) => awaited.get(body)?.(performance.now()));
  socket.on('disconnect', (reason) => {
    if (reason !== 'io client disconnect')
      throw new Error(`The socket that times the messages was lost: ${reason}`);
  });
  let sent = 0;

  /** Gives the milliseconds from `due` until the admin's socket has the message. */
  async function write(index: number, due = performance.now()) {
    const text = `Bom dia, queria saber do meu pedido ${line.id}-${++sent}`;
    const arrived = new Promise<number>((resolve) => awaited.set(text, resolve));
    await install.whatsapp.send({
      from: customers[index % count],
      to: line.number,
      name: `Cliente ${index % count}`,
      text,
    });
    const time = (await arrived) - due;
    awaited.delete(text);
    return time;
  }

  for (let index = 0; index < count; index++) await write(index);
  await settled();
  return { write, leave: () => socket.close() };
}

/** Waits until the workers have nothing left to do. */
export const settled = () =>
  until(
    async () =>
      (
        await query(sql`
          SELECT FROM arrivals WHERE due_at IS NOT NULL UNION ALL SELECT FROM outbox
          UNION ALL SELECT FROM jobs WHERE company_id IS NOT NULL AND due_at < now() LIMIT 1`)
      ).length === 0,
    { timeout: 300_000, interval: 250 },
  );
