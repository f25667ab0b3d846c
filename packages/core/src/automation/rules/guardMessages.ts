import { Op } from 'sequelize';
import { Message, type LeavingMessage } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { readSendingPolicy, runQueued } from './barriers.ts';
import { factsOf, mayGoStale, reasonAgainstWriting, takesInitiative } from './decide.ts';
import { Rule, RuleRun } from './Rule.ts';

/** One that was written just before sending hours ended may still leave. */
const GRACE = 10 * MINUTE;

export async function hasMissedHours(message: Message): Promise<boolean> {
  const at = now();
  return (
    message.createdAt < fromNow(-GRACE) && (await readSendingPolicy(systemOf(message))).openingFrom(at) > at
  );
}

async function isStillWanted(run: RuleRun, message: Message): Promise<boolean> {
  if (run.outcome !== 'fired') return false;
  const rule = await Rule.findByPk(run.ruleId, { rejectOnEmpty: true });
  const facts = await factsOf(rule, run);
  const reason = reasonAgainstWriting(rule, facts);
  if (!reason && !(takesInitiative(rule) && rule.keepsHours && (await hasMissedHours(message)))) return true;

  const hasPartLeft =
    (await Message.count({ where: { id: run.messageIds, channelId: { [Op.ne]: null } } })) > 0;
  if (reason || hasPartLeft) await run.update({ outcome: 'withdrawn', reason: reason ?? 'outsideHours' });
  else
    await runQueued.run(
      await run.update({
        outcome: 'queued',
        connectionId: facts.connectionId,
        isRepeated: true,
        decidedAt: null,
        messageIds: [],
      }),
    );
  return false;
}

export async function guardRuleMessage({ message, contactId }: LeavingMessage): Promise<boolean> {
  const run = await RuleRun.findOne({ where: { contactId, messageIds: { [Op.contains]: [message.id] } } });
  return run !== null && isStillWanted(run, message);
}

/** For a message that an action wrote later, in a job. True if it must be checked with `isWantedByRule` before it leaves. */
export async function addToRuleRun(runId: number, messageId: number): Promise<boolean> {
  const run = await RuleRun.findByPk(runId, forChange);
  if (!run) return true;
  await run.update({ messageIds: [...run.messageIds, messageId] });
  return mayGoStale(await Rule.findByPk(run.ruleId, { rejectOnEmpty: true }));
}

export async function isWantedByRule(runId: number, message: Message): Promise<boolean> {
  const run = await RuleRun.findByPk(runId);
  return run !== null && isStillWanted(run, message);
}
