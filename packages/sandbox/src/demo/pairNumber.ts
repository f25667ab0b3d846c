import { setTimeout as sleep } from 'node:timers/promises';
import { Connection, resetLease, SECOND } from '@balcao/core';
import { DEMO_CONNECTION, DEMO_NUMBER } from './company.ts';
import { phoneHistory } from './phoneHistory.ts';

const PATIENCE = 90 * SECOND;

/** Scans the demo connection's QR code as a phone would, unless that was done on an earlier start. Needs a running worker. */
export async function pairDemoNumber(sandboxUrl: string): Promise<void> {
  const connection = await Connection.findOne({ where: { name: DEMO_CONNECTION }, order: ['id'] });
  if (!connection || connection.number) return;
  if (connection.status === 'DISCONNECTED') {
    await connection.update({ status: 'OPENING' });
    await resetLease(connection.id, { dropKeys: true });
  }

  const tellPhone = (call: string, body: object) =>
    fetch(`${sandboxUrl}/${call}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ ...body, number: DEMO_NUMBER }),
    });
  await tellPhone('history', { chats: phoneHistory() });

  let scanned = '';
  for (const deadline = performance.now() + PATIENCE; performance.now() < deadline; await sleep(50)) {
    const { status, qrcode } = await connection.reload();
    if (status === 'CONNECTED') return;
    if (!qrcode || qrcode === scanned) continue;
    scanned = qrcode;
    // A code left by an earlier start is refused; the worker's next one is not.
    await tellPhone('pair', { qr: qrcode });
  }
  throw new Error(`The demo's number was not paired: its connection is ${connection.status}`);
}
