import { expect } from 'vitest';
import { newNumber, signIn, until } from '../support/given.ts';

/** What must hold after moving in from Ticketz. Gives its admin. */
export async function expectMovedIn(product, password) {
  const dona = await signIn(product, 'dona@example.test', password);
  const settings = Object.fromEntries((await dona.get('/settings')).map(({ key, value }) => [key, value]));
  expect(settings).toMatchObject({ timeZone: 'America/Manaus', holidays: '12-25' });
  const spansOn = (day, { schedules }) =>
    schedules
      .filter(({ weekdayEn }) => weekdayEn === day)
      .map(({ startTime, endTime }) => `${startTime}-${endTime}`);
  const company = await dona.get(`/companies/${(await dona.get('/auth/me')).companyId}`);
  const { Vendas, Oficina } = Object.fromEntries(
    (await dona.get('/queue')).map((queue) => [queue.name, queue]),
  );
  expect([spansOn('friday', company), spansOn('sunday', company), spansOn('saturday', Vendas)]).toEqual([
    ['08:00-12:00', '13:30-18:00'],
    ['00:00-00:00'],
    ['09:00-13:00'],
  ]);
  expect(await dona.get(`/queue-options?queueId=${Vendas.id}`)).toMatchObject([
    { transferQueueId: Oficina.id, endsBot: false },
    { transferQueueId: null, endsBot: true },
  ]);

  const [ticket] = (await dona.get('/tickets?showAll=true&searchParam=Ana')).tickets;
  const [vip] = await dona.get('/tags/list');
  expect(await dona.get(`/contacts/${ticket.contactId}`)).toMatchObject({
    name: 'Ana Lúcia',
    tagIds: [vip.id],
    isBotDisabled: true,
  });
  const messages = async () => (await dona.get(`/messages/${ticket.id}`)).messages;
  expect((await messages())[0]).toMatchObject({ body: 'Bom dia', details: { earlierTexts: ['Bom dai'] } });
  expect((await messages()).at(-1).details.cards).toMatchObject([
    { name: 'Ivo Reis', numbers: ['5511922220108'] },
  ]);
  const { attendants } = await dona.get('/dashboard?date_from=2026-06-01&date_to=2026-06-02');
  expect(attendants.find(({ id }) => id === dona.id).rating).toBe(2);

  const [{ id }] = await dona.get('/whatsapp');
  const [read, number] = [() => dona.get(`/whatsapp/${id}`), newNumber()];
  await dona.put(`/whatsappsession/${id}`);
  await product.whatsapp.pair({ qr: await until(async () => (await read()).qrcode), number });
  await until(async () => (await read()).status === 'CONNECTED' && product.whatsapp.isOnline(number));
  await product.whatsapp.send({
    from: newNumber(),
    lid: '204400000000101',
    addressing: 'lid',
    to: number,
    text: 'Voltei',
  });
  await expect.poll(async () => (await messages()).at(-1).body).toBe('Voltei');
  return dona;
}
