// What a call to a rule's address holds. Anybody may have written it.
import {
  CALL_VARIABLE_PREFIX,
  emailAddress,
  readMoney,
  variableKey,
  type AutomaticAction,
  type CallTerms,
  type RuleTrigger,
} from '@balcao/contracts';
import { storableText } from '../../infra/database/index.ts';

const MOST_FIELDS = 2000;
export const LONGEST = { path: 100, value: 2000, inMessage: 300, inTitle: 100 };

/** Tried only at the top of a call, since further in a phone may as well be the shop's own. */
const USUAL_NAMES = {
  number: [
    'whatsapp',
    'celular',
    'telefone',
    'fone',
    'phone',
    'phonenumber',
    'mobile',
    'tel',
    'telefono',
    'yourphone',
    'yourtel',
  ],
  email: ['email', 'correo', 'youremail'],
  name: ['nome', 'name', 'nombre', 'nomecompleto', 'fullname', 'firstname', 'yourname'],
};

/** `billing[phone]`, `Billing.Phone` and `{billing: {phone}}` are all `billing.phone`. */
export const pathOf = (name: string): string =>
  variableKey(name.replace(/\[(.*?)\]/g, '.$1').replace(/\.$/, ''));

export function fieldsIn(body: object): Map<string, string> {
  const fields = new Map<string, string>();
  function add(path: string, value: unknown): void {
    // As checkboxes send it: the list as a whole, besides each of its items.
    if (Array.isArray(value) && value.every((item) => typeof item === 'string')) add(path, value.join(', '));
    if (typeof value === 'object')
      for (const [name, part] of Object.entries(value ?? {})) add(path ? `${path}.${name}` : name, part);
    else if (fields.size < MOST_FIELDS && path.length <= LONGEST.path)
      fields.set(pathOf(path), storableText(`${value as string}`.trim().slice(0, LONGEST.value)));
  }
  add('', body);
  return fields;
}

/** Whom the call is about, as it was typed. */
export function personIn(fields: Map<string, string>, terms: CallTerms) {
  const top = new Map(
    [...fields]
      .filter(([path]) => !path.includes('.'))
      .map(([path, value]) => [path.replace(/[^a-z]/g, ''), value]),
  );
  const read = (named: string, usual: string[]) =>
    named ? fields.get(pathOf(named)) : usual.map((name) => top.get(name)).find(Boolean);
  const name = (read(terms.nameField, USUAL_NAMES.name) ?? '').replace(/\s+/g, ' ').slice(0, LONGEST.inTitle);
  return {
    number: read(terms.numberField, USUAL_NAMES.number),
    email: emailAddress.safeParse(read(terms.emailField, USUAL_NAMES.email)).data,
    name: name && !hasLink(name) ? storableText(name) : undefined,
  };
}

const LINKS = [
  /:\/\/|\bwww\.|(\d{1,3}\.){3}\d{1,3}[:/]|\.[a-z]{2,}\/[a-z]/i,
  /[\p{L}\d]\.(com|net|org|info|biz|xyz|top|app|dev|pro|vip|bet|shop|site|store|online|link|click|live|club|page|br|io|co|ly)(?![\p{L}\d])/iu,
  // Any other short ending, unless it is capitalised as in "Av.Rio Branco" or "J.Sa".
  /[\p{L}\d]{3}\.[a-z]{2,3}(?![\p{L}\d])/u,
];

/** An e-mail address is none, and neither is "Av.Paulista" or a missing space after a full stop. */
export const hasLink = (text: string): boolean =>
  text
    .split(/\s+/)
    .some((word) => LINKS.some((link) => link.test(word)) && !emailAddress.safeParse(word).success);

export const dealValueKey = ({ valueField }: CallTerms): string => CALL_VARIABLE_PREFIX + pathOf(valueField);

/** Nothing unless the call holds an amount, so that the action's own value stands. */
export function withDealValue(trigger: RuleTrigger, values: Record<string, string> | null) {
  const value = trigger.type === 'webhook' && readMoney(values?.[dealValueKey(trigger)] ?? '');
  return value ? { value } : {};
}

/** A stranger must not get the business to send their link or their essay, nor make an action fail by its length. */
export function callValuesFor(
  { action }: AutomaticAction,
  trigger: RuleTrigger,
  values: Record<string, string> | null,
): Record<string, string> | undefined {
  if (!values || trigger.type !== 'webhook') return undefined;
  const { isSecret } = trigger;
  function fit(value: string): string {
    if (action === 'ticket.note' || action === 'contact.setField') return value;
    // All of it, so that its sentence goes too, and none is left mangled.
    if (!isSecret && hasLink(value)) return '';
    const text = isSecret ? value : value.replace(/\s+/g, ' ');
    if (action === 'message.send') return text.length > LONGEST.inMessage ? '' : text;
    return storableText(text.slice(0, LONGEST.inTitle));
  }
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fit(value)]));
}
