import { takeTurn } from '../../automation/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { defineJob, dropJobs, scheduleJob } from '../../infra/jobs/index.ts';
import { fromNow, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import {
  limitAt,
  lockPace,
  paceAfter,
  readSendingLimits,
  savePace,
  withDaytime,
  type SendingLimits,
} from '../campaigns/index.ts';
import { sendStep } from './sendStep.ts';

interface Waiting {
  kind: 'rule' | 'sequence';
  id: number;
  keepsHours: boolean;
  /** A follow-up that keeps no hours comes as spread out as the agents' messages that it follows, so it needs no pause. */
  keepsPace: boolean;
}

/**
 * Gives a number's next turn to a rule or a sequence, within the pace and the cap that it shares with campaigns.
 * Each round plans the next in place of all that were planned, so a number has one job however many wait.
 */
export const sendFollowUps = defineJob<{ connectionId: number }>({
  kind: 'oneOff',
  name: 'sendFollowUps',
  async run(actor, { connectionId }) {
    if (!(await lockPace(connectionId))) return;
    await dropJobs(actor, sendFollowUps, { connectionId });
    const limits = await readSendingLimits(actor, connectionId, { needsCampaigns: false });
    const at = now();
    const waiting = await firstInLine(connectionId, at);
    const pauses = waiting.map((each) => pauseFor(each, limits));
    const next = waiting[pauses.indexOf(undefined)];
    if (next && (await (next.kind === 'rule' ? takeTurn(next.id) : sendStep(next.id)))) {
      const pace = paceAfter(now(), limits.pace, limits.rules);
      const { nextAt, streak } = next.keepsPace ? pace : limits.pace;
      await savePace({ ...limits, pace: { ...pace, nextAt, streak } });
    }
    const times = next ? [now()] : [...pauses, await nextStepAt(connectionId, at)];
    const [soonest] = times.flatMap((time) => time ?? []).toSorted((a, b) => a.getTime() - b.getTime());
    if (soonest) await scheduleFollowUps(actor, connectionId, soonest);
  },
});

export async function scheduleFollowUps(actor: Actor, connectionId: number | null, at?: Date): Promise<void> {
  if (connectionId !== null) await scheduleJob(actor, sendFollowUps, { connectionId }, at);
}

/** The first of each sort that is due, earliest first. */
const firstInLine = (connectionId: number, at: Date): Promise<Waiting[]> =>
  query(sql`
    (SELECT 'sequence' AS kind, id, true AS keeps_hours, true AS keeps_pace, due_at FROM sequence_runs
      WHERE connection_id = ${connectionId} AND due_at <= ${at} AND NOT is_held ORDER BY due_at, id LIMIT 1)
    UNION ALL
    (SELECT DISTINCT ON (3, 4) 'rule', rule_runs.id, keeps_hours, keeps_hours OR trigger ->> 'type' <> 'customerSilent', due_at
      FROM rule_runs JOIN rules ON rules.id = rule_id
      WHERE rule_runs.connection_id = ${connectionId} AND outcome = 'queued' AND due_at <= ${at} AND NOT is_held
      ORDER BY 3, 4, due_at, rule_runs.id)
    ORDER BY due_at`);

/** When to look again, if it cannot go now. Hours and caps may be changed meanwhile. */
function pauseFor(
  { keepsHours, keepsPace }: Waiting,
  { outage, pace, rules }: SendingLimits,
): Date | undefined {
  if (outage) return fromNow(outage === 'offline' ? 3 * SECOND : MINUTE);
  if (limitAt(now(), pace, keepsHours ? withDaytime(rules) : { ...rules, sendFrom: '', sendUntil: '' }))
    return fromNow(MINUTE);
  return keepsPace && pace.nextAt && pace.nextAt > now() ? pace.nextAt : undefined;
}

async function nextStepAt(connectionId: number, after: Date): Promise<Date | null> {
  const { dueAt } = await queryOne<{ dueAt: Date | null }>(sql`
    SELECT min(due_at) AS due_at FROM sequence_runs WHERE connection_id = ${connectionId} AND due_at > ${after} AND NOT is_held`);
  return dueAt;
}
