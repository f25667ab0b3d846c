import { createRequire } from 'node:module';
import { MINUTE, rateTicket } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { FORMULA, givenHistory } from './history.ts';

const product = await startProduct({ withWorker: false });
const { companyId, admin, agent, supervisor, sales, workshop, line, tickets } = await givenHistory(product);

const PERIOD = 'date_from=2026-03-02&date_to=2026-03-03';
const read = (who, filters = '') => who.get(`/dashboard?${PERIOD}&${filters}`);
/** The history's steps are a few seconds past their minutes. */
const about = (minutes: number) => expect.closeTo(minutes, 0);
const wholeMinutes = (seconds: number) => Math.floor(seconds / 60);

describe('the figures', () => {
  it('are those worked out from the history', async () => {
    const { counters, attendants, closingReasons } = await read(admin);

    expect(counters).toMatchObject({
      supportHappening: 1, // E
      supportPending: 1, // D
      supportStarted: 6, // A1 B C A2 D E
      supportFinished: 4, // A1 B C A2
      leads: 4, // Beto, Caio, Duda and Edu: Ana has two rounds
      avgWaitTime: about(5), // (4 + 10 + 0 + 6) / 4
      avgSupportTime: about(40), // (30 + 60 + 50 + 20) / 4
      withinTarget: 0.6, // A1, C and E of A1 B C D E: B answered in Vendas, so Oficina's target is not its own
      ratings: 3,
      satisfaction: expect.closeTo(2 / 3), // 3 and 2, of 3, 1 and 2
    });
    // Of 2, 5, 8 and 20 minutes, half are within 5 and nine tenths within 20.
    expect([counters.firstReplyMedian, counters.firstReplyP90].map(wholeMinutes)).toEqual([5, 20]);
    expect(attendants).toMatchObject([
      { name: 'Rui', tickets: 2, avgSupportTime: about(25), rating: 3, online: false }, // A1 and A2
      { name: 'Bia', tickets: 1, avgSupportTime: about(60), rating: 1 }, // B
      { name: 'Gil', tickets: 1, isDeleted: true }, // C
      { name: 'Ester', tickets: 0, avgSupportTime: null, rating: 0 },
    ]);
    expect(closingReasons).toEqual([
      { reason: '', total: 2 }, // B and A2
      { reason: FORMULA, total: 2 }, // A1 and C
    ]);
  });

  it('are compared with as many days before', async () => {
    expect((await admin.get('/dashboard?days=2')).previous).toMatchObject({
      period: { from: '2026-02-28', to: '2026-03-01' },
      counters: {
        supportFinished: 1,
        avgWaitTime: about(1),
        avgSupportTime: about(10),
        withinTarget: 1,
        satisfaction: null,
      }, // Z
    });
    expect((await admin.get('/dashboard')).period).toEqual({ from: '2026-03-01', to: '2026-03-03' });
  });

  it("fall on the company's days and hours", async () => {
    const perDay = (from, to) =>
      admin.get(`/dashboard/ticketsDay?initialDate=2026-03-0${from}&finalDate=2026-03-0${to}`);
    const busy = async () =>
      (await read(admin)).heatMap.flatMap((hours, day) =>
        hours.flatMap((total, hour) => (total ? `day ${day}, ${hour}h: ${total}` : [])),
      );

    expect(await perDay(2, 4)).toEqual({
      count: 6,
      data: [
        { data: '02/03/2026', total: 3 }, // A1 B C
        { data: '03/03/2026', total: 3 }, // A2 D E
        { data: '04/03/2026', total: 0 },
      ],
    });
    expect((await perDay(2, 2)).data.filter(({ total }) => total)).toEqual([
      { horario: 9, total: 2 },
      { horario: 23, total: 1 },
    ]);
    const inSaoPaulo = ['day 0, 9h: 2', 'day 0, 23h: 1', 'day 1, 10h: 1', 'day 1, 11h: 1', 'day 1, 12h: 1'];
    expect(await busy()).toEqual(inSaoPaulo);

    await admin.put('/settings/timeZone', { value: 'UTC' });
    expect((await perDay(2, 3)).data.map(({ total }) => total)).toEqual([2, 4]); // C moves to Tuesday
    await admin.put('/settings/timeZone', { value: '-03:00' });
    expect(await busy()).toEqual(inSaoPaulo);
    await admin.put('/settings/timeZone', { value: 'America/Sao_Paulo' });
  });

  it("are an agent's own, and those of a supervisor's queues", async () => {
    const perUser = async (who) =>
      (await who.get('/dashboard/ticketsUsers?initialDate=2026-03-02&finalDate=2026-03-03')).data;

    // A1 A2 E, and D waits in his queue.
    expect((await read(agent)).counters).toMatchObject({
      supportStarted: 3,
      supportHappening: 1,
      supportPending: 1,
    });
    expect(await perUser(agent)).toEqual([{ id: agent.id, nome: 'Rui', quantidade: 2 }]);
    expect(await read(agent, `userId=${supervisor.id}`)).toMatchObject({
      counters: { supportStarted: 0 },
      attendants: [],
    });
    // B.
    expect((await read(supervisor)).counters).toMatchObject({
      supportStarted: 1,
      supportHappening: 0,
      supportPending: 0,
    });
    expect(await perUser(supervisor)).toEqual([{ id: supervisor.id, nome: 'Bia', quantidade: 1 }]);
  });

  it('narrow to a queue, an agent or a connection', async () => {
    const unused = await admin.post('/whatsapp', { name: 'Outra' });
    const started = async (filter) => (await read(admin, filter)).counters.supportStarted;

    expect(await started(`queueId=${sales.id}`)).toBe(5);
    expect(await started(`queueId=${workshop.id}`)).toBe(1);
    expect(await started(`userId=${agent.id}`)).toBe(3);
    expect(await started(`whatsappId=${line.id}`)).toBe(6);
    expect(await started(`whatsappId=${unused.id}`)).toBe(0);
  });

  it.each([
    ['date_from=2026-03-03&date_to=2026-03-02', '400 ERR_PERIOD_BACKWARDS'],
    ['date_from=2020-01-01', '400 ERR_PERIOD_TOO_LONG'],
    ['date_from=2026-02-30', expect.stringMatching(/^400/)],
    ['days=0&date_from=&date_to=', '200'],
  ])('answer %s with %s', async (filters, outcome) => {
    expect(await admin.outcome('GET', `/dashboard?${filters}`)).toEqual(outcome);
  });
});

it("exports users' text as text, and figures as numbers", async () => {
  const xlsx = createRequire(new URL('../../packages/core', import.meta.url))('xlsx');
  const download = async (format) =>
    (await admin.download(`/dashboard/export?${PERIOD}&format=${format}`)).body;

  const { Sheets } = xlsx.read(await download('xlsx'));
  expect(Sheets['Motivos de encerramento']).toMatchObject({
    A3: { t: 's', v: FORMULA },
    B3: { t: 'n', v: 2 },
  });
  expect(Sheets['Motivos de encerramento'].A3.f).toBeUndefined();
  expect(xlsx.utils.sheet_to_json(Sheets.Resumo, { header: 1 })).toContainEqual([
    'Dentro da meta (%)',
    60,
    100,
  ]);
  expect(String(await download('csv')).split('\r\n')).toEqual(
    expect.arrayContaining([
      `'${FORMULA};2`,
      expect.stringMatching(/^Espera média \(min\);"5,0\d";"1,0\d"$/),
      expect.stringMatching(/^Rui;2;"25,0\d";3$/),
    ]),
  );
});

it('shows a rating in the timeline, and takes only 1 to 3', async () => {
  await expect(rateTicket({ companyId }, { id: tickets.beto }, 4)).rejects.toMatchObject({
    code: 'ERR_VALIDATION',
  });
  expect((await admin.get(`/tickets/${tickets.beto}/timeline`)).at(-1)).toMatchObject({
    kind: 'rated',
    text: '1',
    user: { name: 'Bia' },
  });
});

it('has a user online while a socket of theirs is open and beats', async () => {
  const onlineIds = async () =>
    (await read(admin)).attendants.filter(({ online }) => online).map(({ id }) => id);
  const becomes = (ids) => expect.poll(onlineIds, { timeout: 20_000 }).toEqual(ids);
  const [first, second] = [await agent.listen(), await agent.listen()];
  await until(async () => (await read(admin)).attendants[0].online);

  first.socket.close();
  product.clock.advance(6 * MINUTE);
  await becomes([]);
  second.socket.emit('userStatus');
  await becomes([agent.id]);
  second.socket.close();
  await becomes([]);
});
