import { writesToCustomer, type AutomaticAction } from '@balcao/contracts';
import { Op } from 'sequelize';
import { defineAlertKind, raiseAlert } from '../../accounts/alerts/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange, isLostRace, withSavepoint, type FieldsOf } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, log, now, SECOND } from '../../infra/runtime/index.ts';
import { areBotsAllowed } from '../bots/index.ts';
import { act } from './act.ts';
import { runQueued } from './barriers.ts';
import { factsOf, takesInitiative, verdictOf, verdictOfRepeat } from './decide.ts';
import { Rule, RuleRun } from './Rule.ts';

/** What could not leave for this long, because of an outage or a cap, is no longer worth sending. */
export const LATEST_FOLLOW_UP = 7 * DAY;

/** Refusals that concern one customer, and say nothing of the rule. */
const EVERYDAY = [
  'ERR_NO_OPEN_DEAL',
  'ERR_OTHER_OPEN_TICKET',
  'ERR_TICKET_CLOSED',
  'ERR_FLOW_CANNOT_START',
  'ERR_FLOW_WOULD_INTERRUPT',
  'ERR_CAMPAIGN_OPTED_OUT',
];

export const ruleFailing = defineAlertKind('ruleFailing', {
  title: { pt: 'A regra {name} falhou', en: 'The rule {name} failed', es: 'La regla {name} falló' },
  text: {
    pt: 'Nenhuma das suas ações foi feita. O histórico da regra diz o motivo.',
    en: 'None of its actions was done. The rule’s log says why.',
    es: 'No se hizo ninguna de sus acciones. El historial de la regla dice el motivo.',
  },
  link: '/rules',
});

/** The runs of one contact, in order. */
export const runRules = defineJob<{ runIds: number[] }>({
  kind: 'oneOff',
  name: 'runRules',
  async run(_actor, { runIds }) {
    for (const id of runIds) await advance(id, 'waiting');
  },
});

/** Gives a queued run its connection's turn. True if it wrote to the customer. */
export const takeTurn = (id: number): Promise<boolean> => advance(id, 'queued');

/** The contact comes first, as it does for a customer's message, so no answer can slip in between the decision and the act. */
async function lockRun(id: number): Promise<{ run: RuleRun; contact: Contact } | undefined> {
  const seen = await RuleRun.findByPk(id);
  const contact = seen && (await Contact.findByPk(seen.contactId, forChange));
  const run = seen && (await RuleRun.findByPk(id, forChange));
  if (!run) return undefined;
  return run.contactId === contact?.id ? { run, contact } : lockRun(id);
}

async function advance(id: number, from: 'waiting' | 'queued'): Promise<boolean> {
  const locked = await lockRun(id);
  if (locked?.run.outcome !== from || locked.run.isHeld || locked.run.dueAt > now()) return false;
  const { run, contact } = locked;
  const rule = await Rule.findByPk(run.ruleId, { rejectOnEmpty: true });
  try {
    await withSavepoint(() => decideAndAct(rule, run, contact));
  } catch (err) {
    if (isLostRace(err)) throw err;
    await recordFailure(rule, await run.reload(), err);
  }
  return run.decidedAt !== null && run.reason === null && run.failure === null;
}

const settle = async (run: RuleRun, fields: FieldsOf<RuleRun>) =>
  void (await run.update({ ...fields, decidedAt: now() }));

async function decideAndAct(rule: Rule, run: RuleRun, contact: Contact): Promise<void> {
  if (!rule.onSince) return settle(run, { outcome: 'skipped', reason: 'turnedOff' });
  const facts = await factsOf(rule, run);
  const firings = await RuleRun.findAll({
    attributes: ['occurredAt', 'reason'],
    where: {
      contactId: contact.id,
      ruleId: rule.id,
      outcome: 'fired',
      decidedAt: { [Op.gt]: fromNow(-DAY) },
    },
  });
  const verdict = run.isRepeated
    ? verdictOfRepeat(rule, facts, firings)
    : verdictOf(rule, facts, run, firings);
  if (!verdict) return run.destroy();

  const { actions, ...why } = verdict;
  if (actions.length === 0) return settle(run, { outcome: 'skipped', ...why });
  if (rule.trigger.type === 'webhook' && !run.isRepeated && actions.some(writesToCustomer)) {
    // A lead must not wait for sending hours or the number, nor be lost with a message that fails.
    const silent = actions.filter((action) => !writesToCustomer(action));
    const done = silent.length > 0 && (await act(rule, run, contact, facts, silent));
    return decideAndAct(rule, await run.update({ ...done, isRepeated: true }), contact);
  }
  if (facts.isUnsent && rule.trigger.type === 'customerSilent')
    return waitAgain(run, rule.trigger.afterSeconds);
  if (isTooLate(rule, run, actions)) return settle(run, { outcome: 'skipped', reason: 'tooLate' });
  // What takes the initiative waits in its number's line instead.
  if (!takesInitiative(rule) && actions.some(writesToCustomer) && !(await areBotsAllowed(systemOf(rule))))
    return settle(run, { outcome: 'skipped', reason: 'suspended' });
  const needsTurn = takesInitiative(rule) && actions.some(writesToCustomer) && facts.connectionId !== null;
  if (needsTurn && (run.outcome === 'waiting' || run.connectionId !== facts.connectionId))
    return void (await runQueued.run(
      await run.update({ outcome: 'queued', connectionId: facts.connectionId }),
    ));
  await settle(run, { outcome: 'fired', ...why, ...(await act(rule, run, contact, facts, actions)) });
}

/** A customer who has not had the message yet is not being silent. */
async function waitAgain(run: RuleRun, seconds: number): Promise<void> {
  const { id, dueAt } = await run.update({ outcome: 'waiting', dueAt: fromNow(seconds * SECOND) });
  await scheduleJob(systemOf(run), runRules, { runIds: [id] }, dueAt);
}

/** A greeting is for its own day. */
const isTooLate = ({ trigger }: Rule, { dueAt }: RuleRun, actions: AutomaticAction[]): boolean =>
  actions.some(writesToCustomer) && dueAt < fromNow(trigger.type === 'date' ? -DAY : -LATEST_FOLLOW_UP);

async function recordFailure({ companyId, id, name }: Rule, run: RuleRun, err: unknown): Promise<void> {
  if (!(err instanceof AppError)) log.error({ err, ruleId: id }, 'A rule failed');
  const failure = err instanceof AppError ? err.toStored() : { code: 'ERR_INTERNAL' };
  await settle(run, { outcome: 'failed', failure });
  if (!EVERYDAY.includes(failure.code))
    await raiseAlert(ruleFailing.name, { companyId, subjectId: id, values: { name } });
}
