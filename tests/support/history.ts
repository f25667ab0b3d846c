import { DAY, query, SECOND, sql } from '@balcao/core';
import { until } from './until.ts';

const START = Math.floor(Date.now() / 1000) * 1000;

export const daysAgo = (days: number) =>
  new Date(START - Math.round((days * DAY) / SECOND) * SECOND).toISOString();

/** Waits until the phone has nothing more to hand over, and every file is imported or given up. */
export const historySettled = ({ whatsapp }, number: string, options = {}) =>
  until(
    async () =>
      whatsapp.isOnline(number) &&
      whatsapp.backlog(number) === 0 &&
      (
        await query(sql`
          SELECT FROM arrivals WHERE due_at IS NOT NULL UNION ALL SELECT FROM history_files WHERE state = 'waiting'`)
      ).length === 0,
    options,
  );

/** Pairs a connection anew, and gives it as it stands once the phone's history is in. */
export async function pairWithHistory(product, admin, id: number, number: string) {
  const read = () => admin.get(`/whatsapp/${id}`);
  await scanAnew(product, admin, id, number);
  await historySettled(product, number);
  await until(async () => (await read()).status === 'CONNECTED');
  return read();
}

export async function scanAnew({ whatsapp }, admin, id: number, number: string) {
  await admin.put(`/whatsappsession/${id}`);
  await until(() => !whatsapp.isOnline(number));
  await whatsapp.pair({ qr: await until(async () => (await admin.get(`/whatsapp/${id}`)).qrcode), number });
}
