import {
  CALL_LIMITS,
  CALL_VARIABLE_PREFIX,
  callVariablesIn,
  RULE_LIMITS,
  variableKey,
  type CallTerms,
} from '@balcao/contracts';
import { raiseAlert } from '../../accounts/alerts/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { addIdentities } from '../../contacts/identities/index.ts';
import {
  addUnmatchedContact,
  inTurnToMatch,
  lockFirstWithEmail,
  matchContact,
  type Contact,
} from '../../contacts/records/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, queryOne, readRecords, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readPhoneNumber } from '../../infra/phoneNumbers/index.ts';
import { DAY, fromNow, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { dealValueKey, fieldsIn, pathOf, personIn } from './callData.ts';
import { leadsToWriting } from './decide.ts';
import { ofContactAlone } from './occasions.ts';
import { Rule } from './Rule.ts';
import { ruleOverCalled } from './ruleOverCalled.ts';
import { ruleService } from './ruleService.ts';
import { startRuns } from './startRuns.ts';

const NAMES_KEPT = 200;

export async function findCalledRule(token: string) {
  const [rule] = await readRecords(
    Rule,
    sql`hook_token = ${token} AND EXISTS (
      SELECT FROM companies JOIN plans ON plans.id = plan_id WHERE companies.id = company_id AND companies.active AND use_external_api)`,
  );
  if (rule?.trigger.type !== 'webhook') throw new AppError('ERR_NO_RULE_FOUND');
  return { rule, trigger: rule.trigger };
}

/** Starts the rule that has this address. Its answer tells nothing of who is a contact. */
export async function receiveCall(token: string, body: object, network: string): Promise<CallTerms> {
  const { rule, trigger } = await findCalledRule(token);
  const { id, companyId, name } = rule;
  const fields = fieldsIn(body);
  // Even while it is off, so that an admin can see what a form sends before writing the rule.
  const names = [...fields.keys()].slice(0, NAMES_KEPT);
  const changed = await query(
    sql`UPDATE rules SET received_fields = ${names} WHERE id = ${id} AND received_fields <> ${names} RETURNING id`,
  );
  if (changed.length > 0) await ruleService.announce(rule, id);
  if (!rule.onSince) throw new AppError('ERR_RULE_OFF');

  const { onlyIfField, onlyIfValue } = trigger;
  if (onlyIfField && variableKey(fields.get(pathOf(onlyIfField)) ?? '') !== variableKey(onlyIfValue))
    return trigger;
  const outcome = await inTurnToMatch(rule, () => startRun(rule, trigger, fields, network));
  if (outcome !== 'taken')
    await raiseAlert(ruleOverCalled.name, { companyId, subjectId: id, values: { name } });
  if (outcome === 'refused') throw new AppError('ERR_TOO_MANY_RULE_CALLS');
  return trigger;
}

/** A flood first costs the leads their message, and one caller alone can never close the address to the others. */
async function startRun(
  rule: Rule,
  terms: CallTerms & { afterSeconds: number },
  fields: Map<string, string>,
  network: string,
): Promise<'taken' | 'overLimit' | 'refused'> {
  const callDigest = digest('rule call', JSON.stringify([...fields]));
  const callerDigest = terms.isSecret ? null : digest('rule caller', network);
  const dayAgo = fromNow(-DAY);
  const { taken, answered, ofCaller, isRepeat } = await queryOne<
    Record<'taken' | 'answered' | 'ofCaller', number> & { isRepeat: boolean | null }
  >(sql`
    SELECT count(*) AS taken, count(*) FILTER (WHERE NOT is_over_limit) AS answered, count(*) FILTER (WHERE caller_digest = ${callerDigest}) AS of_caller,
      bool_or(call_digest = ${callDigest} AND occurred_at > ${fromNow(-RULE_LIMITS.repeatMinutes * MINUTE)}) AS is_repeat
    FROM rule_runs WHERE rule_id = ${rule.id} AND coalesce(decided_at, due_at) > ${dayAgo} AND occurred_at > ${dayAgo}`);
  if (isRepeat) return 'taken';
  const { callsPerDay } = terms;
  if (
    taken >= callsPerDay + CALL_LIMITS.takenPastLimit ||
    ofCaller >= Math.max(callsPerDay, CALL_LIMITS.takenOfCaller)
  )
    return 'refused';
  const isOverLimit =
    rule.actions.some(leadsToWriting) &&
    (answered >= callsPerDay || ofCaller >= CALL_LIMITS.answeredOfCaller);

  const { id: contactId } = await contactOfCall(rule, terms, fields);
  const valueOf = (key: string) => fields.get(pathOf(key.slice(CALL_VARIABLE_PREFIX.length))) ?? '';
  const keys = [...callVariablesIn(rule.actions), ...(terms.valueField ? [dealValueKey(terms)] : [])];
  const variables = Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
  const times = { occurredAt: now(), dueAt: fromNow(terms.afterSeconds * SECOND) };
  await startRuns(systemOf(rule), [
    {
      ...ofContactAlone,
      ...times,
      ruleId: rule.id,
      contactId,
      variables,
      callDigest,
      callerDigest,
      isOverLimit,
    },
  ]);
  return isOverLimit ? 'overLimit' : 'taken';
}

/** A call proves nothing, so it changes no contact that exists, and its e-mail never ties a number to somebody's address. */
async function contactOfCall(rule: Rule, terms: CallTerms, fields: Map<string, string>): Promise<Contact> {
  const actor = systemOf(rule);
  const { number: typed, email, name } = personIn(fields, terms);
  const number = typed && readPhoneNumber(typed.slice(0, 50), await readSettings(actor));
  if (!number && !email) throw new AppError('ERR_CALL_NAMES_NOBODY', { field: terms.numberField || 'phone' });
  const contact = number
    ? (await matchContact(actor, { number })).contact
    : await lockFirstWithEmail(actor, email);
  if (contact) return contact;

  const origin = { kind: 'site', name: rule.name } as const;
  const added = await addUnmatchedContact(actor, { number: number || undefined, email, name, origin });
  const claims = number && email ? [{ kind: 'email', scope: '', value: email } as const] : [];
  await addIdentities(added, claims, { isVerified: false, isPrimary: false, address: null });
  return added;
}
