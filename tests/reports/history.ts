import { randomUUID } from 'node:crypto';
import { authenticate, changeTicket, rateTicket, receiveMessage, replyInTicket } from '@balcao/core';
import { givenCompany, newNumber, signIn } from '../support/given.ts';

export const FORMULA = '=1+1';

/**
 * Two days in São Paulo (UTC−3), Monday 2 and Tuesday 3 March 2026, played through the product's own actions.
 * Vendas should reply within 10 minutes, Oficina within 30.
 *
 * round  contact  started    accepted  replied  resolved   ends with        wait  reply  duration  target  score
 * Z      Zeca     Sun 10:00  10:01     10:01    10:11      Rui, Vendas         1      1        10  met
 * A1     Ana      Mon 09:00  09:04     09:05    09:34      Rui, Vendas         4      5        30  met     3
 * B      Beto     Mon 09:40  09:50     10:00    10:50      Bia, Oficina       10     20        60  missed  1
 * C      Caio     Mon 23:30  23:30     23:32    Tue 00:20  (deleted), Vendas   0      2        50  met     2
 * A2     Ana      Tue 10:00  10:00              10:20      Rui, Vendas                         20
 * D      Duda     Tue 11:00                                waiting, Vendas                         missed
 * E      Edu      Tue 12:00  12:06     12:08               Rui, Vendas         6      8            met
 *
 * B is answered by Rui in Vendas and then transferred. C starts on Tuesday in UTC. A2 is A1's ticket, reopened.
 * Fabi only gets a message from the company's phone, which makes no round.
 */
export async function givenHistory(product) {
  const company = await givenCompany(product);
  const { admin, companyId } = company;
  const sales = await company.queue({ name: 'Vendas', replyTarget: 10 });
  const workshop = await company.queue({ name: 'Oficina', replyTarget: 30 });
  const line = await admin.post('/whatsapp', { name: 'Loja', queueIds: [sales.id] });
  const sold = await admin.post('/closing-reasons', { name: FORMULA });
  const staff = {
    rui: await company.user({ name: 'Rui', queueIds: [sales.id] }),
    bia: await company.user({ name: 'Bia', queueIds: [workshop.id], profile: 'supervisor' }),
    gil: await company.user({ name: 'Gil', queueIds: [sales.id] }),
  };
  const [rui, bia, gil] = await Promise.all(Object.values(staff).map(({ token }) => authenticate(token)));

  // Each step comes a second later in its minute than the last, so that no span falls short of its whole minutes.
  let seconds = 0;
  const at = (time: string) =>
    product.clock.set(`2026-03-0${time}:${String(seconds++).padStart(2, '0')}-03:00`);

  async function writes(time: string, authorName: string, fromMe = false) {
    at(time);
    const content = { mediaType: 'chat', body: 'Olá' };
    const incoming = { channelId: randomUUID(), chat: { number: newNumber() }, authorName, fromMe, content };
    return (await receiveMessage({ companyId, connectionId: line.id }, incoming, product.clock.now()))
      .ticketId;
  }
  const change = (time: string, agent, id: number, changes) => (at(time), changeTicket(agent, id, changes));

  async function attend(agent, id: number, accepted: string, replied: string) {
    await change(accepted, agent, id, { status: 'open' });
    at(replied);
    await replyInTicket(agent, id, { body: 'Pois não?' });
  }

  async function resolve(time: string, agent, id: number, { score = 0, ...reason } = {}) {
    await change(time, agent, id, { status: 'closed', ...reason });
    if (score) await rateTicket({ companyId }, { id }, score);
  }

  const zeca = await writes('1T10:00', 'Zeca');
  await attend(rui, zeca, '1T10:01', '1T10:01');
  await resolve('1T10:11', rui, zeca);

  const ana = await writes('2T09:00', 'Ana');
  await attend(rui, ana, '2T09:04', '2T09:05');
  await resolve('2T09:34', rui, ana, { score: 3, closingReasonId: sold.id });

  const beto = await writes('2T09:40', 'Beto');
  await attend(rui, beto, '2T09:50', '2T10:00');
  await change('2T10:10', rui, beto, { queueId: workshop.id });
  await attend(bia, beto, '2T10:20', '2T10:25');
  await resolve('2T10:50', bia, beto, { score: 1 });

  const caio = await writes('2T23:30', 'Caio');
  await attend(gil, caio, '2T23:30', '2T23:32');
  await resolve('3T00:20', gil, caio, { score: 2, closingReasonId: sold.id });

  await change('3T10:00', rui, ana, { status: 'open' });
  await resolve('3T10:20', rui, ana);
  await writes('3T11:00', 'Duda');
  await attend(rui, await writes('3T12:00', 'Edu'), '3T12:06', '3T12:08');
  await writes('3T13:00', 'Fabi', true);

  at('3T15:00');
  const [boss, agent, supervisor] = await Promise.all(
    [admin, staff.rui, staff.bia].map(({ email }) => signIn(product, email)),
  );
  await boss.delete(`/users/${staff.gil.id}`);
  return { companyId, admin: boss, agent, supervisor, sales, workshop, line, tickets: { beto, caio } };
}
