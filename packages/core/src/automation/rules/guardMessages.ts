import type { SkipReason } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { LeavingMessage, Message } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { readSendingPolicy } from './barriers.ts';
import { factsOf, takesInitiative } from './decide.ts';
import { Rule, RuleRun } from './Rule.ts';

/** One that was written just before sending hours ended may still leave. */
const GRACE = 10 * MINUTE;

export async function hasMissedHours(message: Message): Promise<boolean> {
  const at = now();
  return (
    message.createdAt < fromNow(-GRACE) && (await readSendingPolicy(systemOf(message))).openingFrom(at) > at
  );
}

/** The rule's own actions may have resolved the ticket, moved the deal or changed what its filter asks, so those do not count. */
async function reasonAgainst(rule: Rule, run: RuleRun, message: Message): Promise<SkipReason | null> {
  if (!rule.onSince) return 'turnedOff';
  const { lapse, barrier } = await factsOf(rule, run);
  const does = (name: string) => rule.actions.some(({ action }) => action === name);
  const mayBeOwn = {
    resolved: does('ticket.resolve'),
    dealChanged: does('deal.update'),
    sold: does('deal.update'),
  };
  if (lapse && lapse !== 'superseded' && !mayBeOwn[lapse as keyof typeof mayBeOwn]) return lapse;
  if (barrier) return barrier;
  return takesInitiative(rule) && rule.keepsHours && (await hasMissedHours(message)) ? 'outsideHours' : null;
}

export async function guardRuleMessage({ message, contactId }: LeavingMessage): Promise<boolean> {
  const run = await RuleRun.findOne({ where: { contactId, messageIds: { [Op.contains]: [message.id] } } });
  if (!run) return false;
  const reason = await reasonAgainst(await Rule.findByPk(run.ruleId, { rejectOnEmpty: true }), run, message);
  if (reason) await run.update({ outcome: 'withdrawn', reason });
  return !reason;
}
