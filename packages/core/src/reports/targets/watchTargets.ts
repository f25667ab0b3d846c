import { readHolidays, type TargetKind } from '@balcao/contracts';
import { Company } from '../../accounts/companies/index.ts';
import { openTimeCounter } from '../../accounts/hours/index.ts';
import { Queue } from '../../accounts/queues/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { saveTicket, Ticket } from '../../inbox/tickets/index.ts';
import { query, Sql, sql } from '../../infra/database/index.ts';
import type { EventInfo } from '../../infra/events/index.ts';
import { defineJob, logAndSkipOnError } from '../../infra/jobs/index.ts';
import { MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { soundMissed, soundNear } from './soundTarget.ts';

const AT_A_TIME = 100;
/** The agent is warned once this share of a target has passed. */
const WARNING_SHARE = 0.75;
const NEVER = Date.parse('2200-01-01Z');

const STAGES = ['running', 'warned', 'missed'] as const;
type Stage = (typeof STAGES)[number];

interface Wanted {
  ticketId: number;
  kind: TargetKind;
  queueId: number;
  startsAt: Date;
  minutes: number;
  /** How far it had got, if it is the same wait in the same queue as before. */
  stage: Stage | null;
}

/** The targets that tickets have as they now stand. A bot's time and a snooze do not count. */
const wantedAmong = (among: Sql) => sql`
  SELECT tickets.id AS ticket_id, kind, tickets.queue_id, date_trunc('milliseconds', greatest(since, resumed_at)) AS starts_at, minutes
  FROM tickets JOIN queues ON queues.id = tickets.queue_id JOIN rounds ON ticket_id = tickets.id AND rounds.closed_at IS NULL,
    LATERAL (VALUES
      ('firstReply', CASE WHEN by_customer AND replied_at IS NULL THEN waiting_since END, queues.reply_target),
      ('nextReply', CASE WHEN NOT by_customer OR replied_at IS NOT NULL THEN waiting_since END, next_reply_target),
      ('resolution', started_at, resolution_target)) AS targets (kind, since, minutes)
  WHERE ${among} AND status <> 'closed' AND NOT is_snoozed AND NOT chatbot AND since IS NOT NULL AND minutes IS NOT NULL`;

const HAS_TARGETS = sql`coalesce(queues.reply_target, next_reply_target, resolution_target) IS NOT NULL`;

/**
 * Keeps `ticket_targets` true, and sounds those that are near or missed. It looks at where tickets stand and not at how
 * they got there, so no message waits for it, and it holds whatever moved them.
 */
export const watchTargets = defineJob({
  kind: 'recurring',
  name: 'watchTargets',
  every: 2 * SECOND,
  async run() {
    const behind = await query<{ id: number }>(sql`
      SELECT id FROM tickets WHERE id = ANY(ARRAY(
        SELECT ticket_id FROM (${wantedAmong(HAS_TARGETS)}) AS wanted FULL JOIN ticket_targets AS stored USING (ticket_id, kind)
        WHERE is_stale OR (wanted.queue_id, wanted.starts_at, wanted.minutes) IS DISTINCT FROM (stored.queue_id, stored.starts_at, stored.minutes)
          OR (stage = 'running' AND warns_at <= ${now()}) OR (stage = 'warned' AND due_at <= ${now()})))
      LIMIT ${AT_A_TIME} FOR NO KEY UPDATE SKIP LOCKED`);
    if (behind.length === 0) return;
    const ids = behind.map(({ id }) => id);
    const wanted = await query<Wanted>(sql`
      SELECT wanted.*, stage FROM (${wantedAmong(sql`tickets.id = ANY(${ids})`)}) AS wanted
      LEFT JOIN ticket_targets USING (ticket_id, kind, queue_id, starts_at)`);
    await query(sql`DELETE FROM ticket_targets WHERE ticket_id = ANY(${ids})`);

    for (const [queueId, ofQueue] of Map.groupBy(wanted, (target) => target.queueId)) {
      const queue = await Queue.findByPk(queueId, { rejectOnEmpty: true });
      const afterOpenTime = await counterFor(queue);
      for (const [ticketId, targets] of Map.groupBy(ofQueue, (target) => target.ticketId))
        await logAndSkipOnError(ticketId, () => follow(ticketId, queue, targets, afterOpenTime));
    }
  },
});

type Counter = ReturnType<typeof openTimeCounter>;

async function counterFor(queue: Queue): Promise<Counter> {
  const { scheduleType, holidays, timeZone } = await readSettings(queue);
  if (scheduleType === 'disabled') return (from, length) => from + length;
  const { schedules: week } =
    scheduleType === 'queue' ? queue : await Company.findByPk(queue.companyId, { rejectOnEmpty: true });
  return openTimeCounter({ week, holidays: readHolidays(holidays), timeZone });
}

async function follow(
  ticketId: number,
  queue: Queue,
  targets: Wanted[],
  afterOpenTime: Counter,
): Promise<void> {
  const ticket = await Ticket.findByPk(ticketId, { rejectOnEmpty: true });
  for (const { kind, startsAt, minutes, stage: before } of targets) {
    const after = (share: number) =>
      new Date(Math.min(afterOpenTime(startsAt.getTime(), share * minutes * MINUTE), NEVER));
    const [warnsAt, dueAt] = [after(WARNING_SHARE), after(1)];
    const stage = dueAt <= now() ? 'missed' : warnsAt <= now() ? 'warned' : 'running';
    await query(sql`
      INSERT INTO ticket_targets (company_id, ticket_id, kind, queue_id, starts_at, minutes, warns_at, due_at, stage)
      VALUES (${ticket.companyId}, ${ticketId}, ${kind}, ${queue.id}, ${startsAt}, ${minutes}, ${warnsAt}, ${dueAt}, ${stage})`);
    if (kind === 'firstReply') await allowUntil(ticket, minutes, dueAt, stage);

    // Setting a target on a backlog must not set off an alarm for every ticket in it.
    const isNews = STAGES.indexOf(stage) > STAGES.indexOf(before ?? 'running') && dueAt > queue.targetsSetAt;
    if (isNews) await (stage === 'missed' ? soundMissed(ticket, queue, kind) : soundNear(ticket, kind));
  }
  await saveTicket(ticket, {}, { silent: true });
}

/** Reports judge a first reply by the minutes since its round began, so they are given the closed hours too. A snooze undoes no miss. */
async function allowUntil({ id }: Ticket, minutes: number, dueAt: Date, stage: Stage): Promise<void> {
  await query(sql`
    UPDATE rounds SET reply_target = greatest(${minutes}::int, least(round(extract(epoch FROM ${dueAt} - started_at) / 60), 10000000)),
      has_missed_reply = ${stage === 'missed'}
    WHERE ticket_id = ${id} AND closed_at IS NULL AND NOT has_missed_reply`);
}

export async function recountTargets(_subject: object, { actor }: EventInfo): Promise<void> {
  await query(sql`UPDATE ticket_targets SET is_stale = true WHERE company_id = ${actor.companyId}`);
}
