import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  callVariablesIn,
  conditionsIn,
  filterOn,
  ruleFilterFields,
  rules,
  type RuleTerms,
  type RuleTrigger,
} from '@balcao/contracts';
import { z } from 'zod';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertRoomIn, assertUnique, defineResource, narrowed } from '../../accounts/crud/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { withoutMe } from '../../contacts/segments/index.ts';
import { requirePlanFlag, systemOf, type UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { eventNamesOf } from './occasions.ts';
import { occasionsUnderWay } from './past.ts';
import { assertReferencesExist } from './references.ts';
import { Rule, RuleRun } from './Rule.ts';
import { ruleOverCalled } from './ruleOverCalled.ts';
import { ruleFailing } from './runRules.ts';
import { planScan } from './scanDates.ts';
import { scheduleRuns, startRunsOf } from './startRuns.ts';

const MOST_RULES = 200;

export const ruleService = defineResource({
  contract: rules,
  model: Rule,
  notFound: 'ERR_NO_RULE_FOUND',
  searchIn: ['name'],
  order: sql`id`,
  views: (rule) => [
    {
      rooms: [room.holders('automation.manage')],
      record: {
        ...narrowed(rules.record, rule),
        isOn: rule.onSince !== null,
        whatsappId: rule.connectionId,
        hookPath: rule.hookToken && `/api/hooks/${rule.hookToken}`,
      },
    },
  ],

  async save(actor, rule, { name = rule.name, isOn = Boolean(rule.onSince), includesPast, ...terms }) {
    if (rule.isNewRecord) await assertRoomIn('rules', sql`company_id = ${actor.companyId}`, MOST_RULES);
    const called = rule.hookToken && { trigger: rule.trigger, connectionId: rule.connectionId };
    const before = rule.onSince && { trigger: rule.trigger, connectionId: rule.connectionId };
    await applyTerms(actor, rule, terms);
    rule.hookToken = rule.trigger.type === 'webhook' ? (rule.hookToken ?? newHookToken()) : null;
    if (terms.trigger?.type === 'webhook') requirePlanFlag(actor, 'useExternalApi');
    const goesOn =
      isOn &&
      before &&
      before.connectionId === rule.connectionId &&
      isSameButForWait(before.trigger, rule.trigger);
    if (!goesOn) rule.onSince = isOn ? now() : null;
    await assertUnique(rule.set({ name }), 'name', 'ERR_DUPLICATED_NAME');
    await rule.save();
    await clearAlert(rule);

    if (called && rule.hookToken) {
      // A call cannot be had again, so those that wait stay, and go on with the rule as it now is.
      const hasMoved = called.connectionId !== rule.connectionId;
      if (hasMoved) await RuleRun.update({ ticketId: null }, { where: { ruleId: rule.id, decidedAt: null } });
      if (hasMoved || !isDeepStrictEqual(called.trigger, rule.trigger)) await moveTimers(rule);
    } else if (!goesOn) {
      await RuleRun.destroy({ where: { ruleId: rule.id, outcome: ['waiting', 'queued'] } });
      await planScan(rule, now());
    } else if (!isDeepStrictEqual(before.trigger, rule.trigger)) await moveTimers(rule);
    if (isOn && includesPast) await startRunsOf(rule, await occasionsUnderWay(rule));
  },

  async remove(_actor, rule) {
    await clearAlert(rule);
    await rule.destroy();
  },
});

const newHookToken = () => randomBytes(24).toString('base64url');

export const renewRuleHook = (actor: UserActor, id: number) =>
  withCompanyLock(actor, async () => {
    const rule = await ruleService.find(actor, id);
    if (!rule.hookToken) throw new AppError('ERR_RULE_HAS_NO_HOOK');
    await clearAlert(await rule.update({ hookToken: newHookToken() }));
    return ruleService.present(actor, await ruleService.announce(actor, id));
  });

/** Checks what is given against the company's records, and sets it without saving. */
export async function applyTerms(actor: UserActor, rule: Rule, terms: Partial<RuleTerms>): Promise<void> {
  const own = await readFields(actor);
  const { trigger = rule.trigger, actions = rule.actions, keepsHours = rule.keepsHours ?? true } = terms;
  const { whatsappId: connectionId = rule.connectionId ?? null, filter: given = rule.filter ?? { all: [] } } =
    terms;
  const checked = parseInput(z.object({ filter: filterOn(ruleFilterFields(own)) }), { filter: given });
  const filter = withoutMe(checked.filter, actor.userId, ['owner', 'ticket.user', 'deal.owner']);
  const eventNames = eventNamesOf(trigger);
  if (
    conditionsIn(filter).some(({ field }) => field === 'message.text') &&
    !eventNames[0]?.startsWith('message.')
  )
    throw new AppError('ERR_RULE_HAS_NO_MESSAGE', { field: 'filter' });
  const [ofCall] = trigger.type === 'webhook' ? [] : callVariablesIn(actions);
  if (ofCall)
    throw new AppError('ERR_UNKNOWN_VARIABLE', { field: 'actions', values: { name: `{{${ofCall}}}` } });
  if (!isDeepStrictEqual(filter, rule.filter)) rule.filterSince = now();
  rule.set({ trigger, eventNames, connectionId, filter, actions, keepsHours });
  await assertReferencesExist(rule, own);
}

const isSameButForWait = (...triggers: [RuleTrigger, RuleTrigger]): boolean => {
  const [before, after] = triggers.map((trigger) => ({ stageId: null, ...trigger, afterSeconds: 0 }));
  return isDeepStrictEqual(before, after);
};

/** Those who are waiting go on waiting, for the new length. */
async function moveTimers(rule: Rule): Promise<void> {
  if (rule.trigger.type === 'date') return;
  const moved = await query<RuleRun>(sql`
    UPDATE rule_runs SET outcome = 'waiting', due_at = occurred_at + ${rule.trigger.afterSeconds} * interval '1 second'
    WHERE rule_id = ${rule.id} AND decided_at IS NULL RETURNING id, contact_id, due_at`);
  await scheduleRuns(systemOf(rule), moved);
}

const clearAlert = ({ companyId, id }: Rule) =>
  clearAlerts([ruleFailing.name, ruleOverCalled.name], { companyId, subjectId: id });
