// What a call to a rule's address holds. Anybody may have written it.
import {
  emailAddress,
  variableKey,
  type AutomaticAction,
  type CallTerms,
  type RuleTrigger,
} from '@balcao/contracts';
import { storableText } from '../../infra/database/index.ts';

const MOST_FIELDS = 2000;
const LONGEST = { path: 100, value: 2000, inMessage: 300, inTitle: 100 };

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
  const name = withoutLinks(read(terms.nameField, USUAL_NAMES.name) ?? '').slice(0, LONGEST.inTitle);
  return {
    number: read(terms.numberField, USUAL_NAMES.number),
    email: emailAddress.safeParse(read(terms.emailField, USUAL_NAMES.email)).data,
    name: storableText(name) || undefined,
  };
}

const withoutLinks = (text: string): string =>
  text
    .split(/\s+/)
    .filter((word) => !/:\/\/|[\p{L}\d]\.\p{L}{2}|(\d+\.){3}\d+\//u.test(word))
    .join(' ');

/** A stranger must not get the business to send their link or their essay, nor make an action fail by its length. */
export function callValuesFor(
  { action }: AutomaticAction,
  trigger: RuleTrigger,
  values: Record<string, string> | null,
): Record<string, string> | undefined {
  if (!values || trigger.type !== 'webhook') return undefined;
  const { allowsLinks } = trigger;
  function fit(value: string): string {
    if (action === 'ticket.note') return value;
    const text = allowsLinks ? value : withoutLinks(value);
    if (action === 'message.send') return text.length > LONGEST.inMessage ? '' : text;
    return action === 'contact.setField' ? text : storableText(text.slice(0, LONGEST.inTitle));
  }
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fit(value)]));
}
