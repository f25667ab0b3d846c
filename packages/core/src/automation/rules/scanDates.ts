import { systemOf } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { localTime, nextScanAfter, occasionsOn } from './dates.ts';
import { Rule } from './Rule.ts';
import { startRunsOf, withoutTaken } from './startRuns.ts';

/** Once a day for each date rule. After an outage it goes through the days that it missed. */
export const scanDates = defineJob<{ ruleId: number }>({
  kind: 'oneOff',
  name: 'scanDates',
  async run(actor, { ruleId }) {
    const rule = await Rule.findByPk(ruleId, forChange);
    if (rule?.trigger.type !== 'date' || !rule.onSince || !rule.nextScanAt || rule.nextScanAt > now()) return;
    const { trigger, nextScanAt, onSince } = rule;
    if (nextScanAt >= onSince) {
      const occasions = await occasionsOn(actor, trigger, await localTime(actor, nextScanAt));
      await startRunsOf(rule, await withoutTaken(rule, occasions));
    }
    await planScan(rule, nextScanAt);
  },
});

/** The job of an earlier plan may stay: it finds nothing due. */
export async function planScan(rule: Rule, after: Date): Promise<void> {
  const { trigger, onSince } = rule;
  const actor = systemOf(rule);
  const nextScanAt =
    trigger.type === 'date' && onSince && nextScanAfter(await localTime(actor, after), trigger);
  await rule.update({ nextScanAt: nextScanAt || null }, { silent: true });
  if (nextScanAt) await scheduleJob(actor, scanDates, { ruleId: rule.id }, nextScanAt);
}
