import {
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
  matchContact,
  takeTurnToMatch,
  type Contact,
} from '../../contacts/records/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, queryOne, readRecords, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readPhoneNumber } from '../../infra/phoneNumbers/index.ts';
import { DAY, fromNow, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { fieldsIn, pathOf, personIn } from './callData.ts';
import { ofContactAlone } from './occasions.ts';
import { Rule } from './Rule.ts';
import { ruleOverCalled } from './ruleOverCalled.ts';
import { ruleService } from './ruleService.ts';
import { startRuns } from './startRuns.ts';

const NAMES_KEPT = 200;

/** Starts the rule that has this address. Its answer tells nothing of who is a contact. */
export async function receiveCall(token: string, body: object): Promise<CallTerms> {
  const [rule] = await readRecords(
    Rule,
    sql`hook_token = ${token} AND EXISTS (
      SELECT FROM companies JOIN plans ON plans.id = plan_id WHERE companies.id = company_id AND companies.active AND use_external_api)`,
  );
  if (rule?.trigger.type !== 'webhook') throw new AppError('ERR_NO_RULE_FOUND');
  const { id, companyId, name, trigger } = rule;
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
  if (await transaction(() => startRun(rule, trigger, fields))) return trigger;
  await raiseAlert(ruleOverCalled.name, { companyId, subjectId: id, values: { name } });
  throw new AppError('ERR_TOO_MANY_RULE_CALLS');
}

/** False if the day's limit has been reached. */
async function startRun(
  rule: Rule,
  terms: CallTerms & { afterSeconds: number },
  fields: Map<string, string>,
) {
  const actor = systemOf(rule);
  await takeTurnToMatch(actor);
  const callDigest = digest('rule call', JSON.stringify([...fields]));
  const dayAgo = fromNow(-DAY);
  const { count, isRepeat } = await queryOne<{ count: number; isRepeat: boolean | null }>(sql`
    SELECT count(*), bool_or(call_digest = ${callDigest} AND occurred_at > ${fromNow(-RULE_LIMITS.repeatMinutes * MINUTE)}) AS is_repeat
    FROM rule_runs WHERE rule_id = ${rule.id} AND coalesce(decided_at, due_at) > ${dayAgo} AND occurred_at > ${dayAgo}`);
  if (isRepeat) return true;
  if (count >= terms.callsPerDay) return false;

  const { id: contactId } = await contactOfCall(rule, terms, fields);
  const valueOf = (key: string) => fields.get(pathOf(key.slice(CALL_VARIABLE_PREFIX.length))) ?? '';
  const variables = Object.fromEntries(callVariablesIn(rule.actions).map((key) => [key, valueOf(key)]));
  const times = { occurredAt: now(), dueAt: fromNow(terms.afterSeconds * SECOND) };
  await startRuns(actor, [
    { ...ofContactAlone, ...times, ruleId: rule.id, contactId, variables, callDigest },
  ]);
  return true;
}

/** A call proves nothing, so it changes no contact that exists, and its e-mail never ties a number to somebody's address. */
async function contactOfCall(rule: Rule, terms: CallTerms, fields: Map<string, string>): Promise<Contact> {
  const actor = systemOf(rule);
  const { number: typed, email, name } = personIn(fields, terms);
  const number = typed && readPhoneNumber(typed.slice(0, 50), await readSettings(actor));
  if (!number && !email) throw new AppError('ERR_CALL_NAMES_NOBODY', { field: terms.numberField || 'phone' });
  const { contact } = await matchContact(actor, number ? { number } : { email });
  if (contact) return contact;

  const origin = { kind: 'site', name: rule.name } as const;
  const added = await addUnmatchedContact(actor, { number: number || undefined, email, name, origin });
  const claims = number && email ? [{ kind: 'email', scope: '', value: email } as const] : [];
  await addIdentities(added, claims, { isVerified: false, isPrimary: false, address: null });
  return added;
}
