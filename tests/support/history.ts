import { DAY, query, SECOND, sql } from '@balcao/core';
import { givenCompany, newNumber } from './given.ts';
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

export const said = (text, days, more = {}) => ({ text, sentAt: daysAgo(days), ...more });
export const answered = (text, days, more = {}) => said(text, days, { fromMe: true, ...more });

/** A company whose phone holds these chats, and a connection that is yet to be paired with it. */
export async function givenPhone(product, chats, fields = {}) {
  const company = await givenCompany(product);
  const { admin } = company;
  const sales = await company.queue({ name: 'Vendas', ...fields.queue });
  const { id } = await admin.post('/whatsapp', { name: 'Loja', queueIds: [sales.id], ...fields.connection });
  const number = newNumber();
  await product.whatsapp.savePastChats({ number, chats });
  const tickets = async () => (await admin.get('/tickets?showAll=true&pageSize=200')).tickets;
  const messagesIn = async (ticket) => (await admin.get(`/messages/${ticket.id}?pageSize=200`)).messages;

  /** The texts of each ticket, as the chat scrolls back from the contact's newest. */
  async function threadOf(customer) {
    const own = (await tickets()).filter(({ contact }) => contact.number === customer);
    const thread = [];
    for (let at = own.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))[0]?.id; at;) {
      const { messages, earlierTicketId } = await admin.get(`/messages/${at}?pageSize=200`);
      thread.unshift(messages.map(({ body }) => body));
      at = earlierTicketId;
    }
    return thread;
  }
  const pair = (connectionId = id) => pairWithHistory(product, admin, connectionId, number);
  return { ...company, sales, id, number, tickets, messagesIn, threadOf, pair };
}
