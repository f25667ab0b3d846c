import {
  callVariablesIn,
  emailAddress,
  EXTRA_FIELD_LIMITS,
  valuesIn,
  type AutomaticAction,
} from '@balcao/contracts';
import { readFields } from '../../contacts/fields/index.ts';
import { hasOwnName, publishContact, type Contact } from '../../contacts/records/index.ts';
import { hasLink, LONGEST } from './callData.ts';
import type { Rule } from './Rule.ts';

/**
 * True if a call's value is not for the field that an action would set with it: it does not fit or, from a stranger,
 * has a link or would replace what is there. All but a name then go to the contact's other information.
 */
export async function setAsideFromCall(
  rule: Rule,
  contact: Contact,
  written: AutomaticAction,
  filled: AutomaticAction,
): Promise<boolean> {
  if (rule.trigger.type !== 'webhook' || filled.action !== 'contact.setField') return false;
  if (callVariablesIn(written).length === 0) return false;
  const { isSecret } = rule.trigger;
  const { key, value } = filled.input;
  const isSafe = (isEmpty: boolean) => isSecret || (isEmpty && !hasLink(value));
  await contact.reload();
  if (key === 'name') return value.length > LONGEST.inTitle || !isSafe(!hasOwnName(contact));

  const field = (await readFields(rule)).find((each) => each.key === key);
  const held = field ? contact.fields[field.id] : contact.email || undefined;
  const read = field
    ? valuesIn([field]).safeParse({ [key]: value }).data?.[field.id]
    : emailAddress.safeParse(value).data;
  if (read !== undefined && (read === held || isSafe(held === undefined))) return false;

  const name = `${field?.label ?? 'E-mail'} (${rule.name})`.slice(0, EXTRA_FIELD_LIMITS.name).toWellFormed();
  const others = contact.extraInfo.filter((each) => each.name !== name);
  if (others.length < EXTRA_FIELD_LIMITS.count)
    publishContact(await contact.update({ extraInfo: [...others, { name, value }] }));
  return true;
}
