import { setTimeout as sleep } from 'node:timers/promises';
import { query, queryOne, sql } from '@balcao/core';
import { BIG_COMPANY } from './data/seed.ts';
import { progress } from './report.ts';
import { crowdOn, settled, stageOf } from './stage.ts';
import { median } from './timing.ts';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 60);
const RULES = 50;
const TIMERS = 100_000;
const ROUNDS = 3;

const processorTimeOf = ({ workers: [worker], postgres }) =>
  worker.processorTime() + postgres.processorTime();

export async function measureRules(install) {
  const stage = await stageOf(install);
  await query(sql`DELETE FROM rules`);
  const tag = await stage.admin.post('/tags', { name: `Regra ${Date.now()}` });
  const actions = [{ action: 'contact.tag', input: { tagId: tag.id } }];
  const timers = await measureTimers(install, stage, actions);
  return [await measureIntake(install, stage, actions), ...timers];
}

/** Each rule asks about the text, the ticket and the contact. One message in a hundred meets one. */
async function measureIntake(install, stage, actions) {
  const line = await stage.line();
  const crowd = await crowdOn(install, stage, line, 100);
  const rules = [];
  for (let n = 0; n < RULES; n++) {
    const [field, value] = n === 0 ? ['name', 'Cliente 99'] : ['message.text', `palavra${n}`];
    const all = [
      { field: 'ticket.status', op: 'isNot', value: 'closed' },
      { field: 'areaCode', op: 'is', value: ['11', '12'] },
      { field, op: 'contains', value },
    ];
    const trigger = { type: 'event', event: 'message.received' };
    rules.push(await stage.admin.post('/rules', { name: `Regra ${n}`, trigger, filter: { all }, actions }));
  }

  /** A backlog, so that the product sets the pace. It counts until the rules have dealt with the last message. */
  async function intake(isOn: boolean) {
    for (const { id } of rules) await stage.admin.put(`/rules/${id}`, { isOn });
    await install.whatsapp.setFaults({ number: line.number, offline: true });
    const arrivals = Array.from({ length: 50 * SECONDS }, (_, index) => crowd.write(index));
    await install.whatsapp.setFaults({ number: line.number });
    await Promise.race(arrivals.slice(0, 100));
    const [start, before] = [performance.now(), processorTimeOf(install)];
    await Promise.all(arrivals);
    const rate = (arrivals.length * 1000) / (performance.now() - start);
    await sleep(1500);
    await settled();
    return { rate, cost: (processorTimeOf(install) - before) / arrivals.length };
  }

  const [without, withRules] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    without.push(await intake(false));
    withRules.push(await intake(true));
    progress('Intake with and without rules', (round + 1) / ROUNDS);
  }
  crowd.leave();
  const both = (figure: string) => [without, withRules].map((runs) => median(runs.map((run) => run[figure])));
  const [[plain, ruled], [plainCost, ruledCost]] = [both('rate'), both('cost')];
  const { fired } = await queryOne(sql`SELECT count(*) AS fired FROM rule_runs WHERE outcome = 'fired'`);
  return {
    work: `Incoming, with ${RULES} rules on every message`,
    result: `${ruled.toFixed(0)} a second, and ${plain.toFixed(0)} with none; ${fired} fired`,
    cost: `worker and PostgreSQL ${ruledCost.toFixed(1)}, and ${plainCost.toFixed(1)} with none`,
    target: 'at most 25% slower',
    isMet: fired > 0 && ruled >= 0.75 * plain,
  };
}

async function measureTimers(install, { admin }, actions) {
  const trigger = { type: 'event', event: 'ticket.closed', afterSeconds: 3600 };
  const rule = await admin.post('/rules', { name: 'Prazo', isOn: true, trigger, actions });
  async function idleCost() {
    // What was just written would otherwise be vacuumed and flushed while it is measured.
    await query(sql`VACUUM ANALYZE`);
    await query(sql`CHECKPOINT`);
    const before = processorTimeOf(install);
    await sleep(SECONDS * 500);
    return (processorTimeOf(install) - before) / (SECONDS / 2);
  }
  const bare = await idleCost();

  // The first falls due once the storing and the idle time are over.
  const start = new Date(Date.now() + 30_000 + SECONDS * 500);
  await query(sql`
    WITH known AS (SELECT array_agg(id) AS ids, array_agg(contact_id) AS contacts FROM tickets WHERE company_id = ${BIG_COMPANY}),
    runs AS (
      INSERT INTO rule_runs (company_id, rule_id, contact_id, ticket_id, occurred_at, due_at, created_at, updated_at, depth)
      SELECT ${BIG_COMPANY}, ${rule.id}, contacts[place], ids[place], now(), ${start}::timestamptz + n * interval '1 hour' / ${TIMERS}, now(), now(), 0
      FROM known, generate_series(1, ${TIMERS}) AS n, LATERAL (SELECT 1 + n % cardinality(ids) AS place) AS picked RETURNING id, due_at)
    INSERT INTO jobs (company_id, name, payload, due_at)
    SELECT ${BIG_COMPANY}, 'runRules', jsonb_build_object('runIds', ARRAY[id]), due_at FROM runs`);
  const waiting = await idleCost();

  const end = new Date(+start + SECONDS * 1000);
  await sleep(+end + 5000 - Date.now());
  const { due, fired, latest } = await queryOne(sql`
    SELECT count(*) AS due, count(*) FILTER (WHERE outcome = 'fired') AS fired,
      max(extract(epoch FROM coalesce(decided_at, now()) - due_at))::float8 AS latest
    FROM rule_runs WHERE rule_id = ${rule.id} AND due_at <= ${end}`);
  await query(sql`DELETE FROM jobs WHERE name = 'runRules'`);
  await admin.delete(`/rules/${rule.id}`);
  await query(sql`VACUUM ANALYZE jobs, rule_runs`);
  return [
    {
      work: `Idle, with ${TIMERS.toLocaleString('en')} timers waiting`,
      result: `${waiting.toFixed(1)} ms of processor a second, and ${bare.toFixed(1)} with none`,
      target: 'under 5 ms a second more',
      isMet: waiting < bare + 5,
    },
    {
      work: `The same, spread over an hour: its first ${SECONDS} s`,
      result: `${fired} of ${due} fired, the latest ${latest.toFixed(1)} s after its time`,
      target: 'within 5 s',
      isMet: fired === due && latest < 5,
    },
  ];
}
