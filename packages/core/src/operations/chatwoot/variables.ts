import { builtInContactFields, builtInVariables, keyFor, variableKey } from '@balcao/contracts';
import { marksOf } from './markdown.ts';

const OURS = new Map([
  ['contact.name', 'name'],
  ['contact.first_name', 'firstName'],
  ['contact.email', 'email'],
  ['contact.phone', 'numero'],
  ['contact.phone_number', 'numero'],
  ['conversation.id', 'protocol'],
  ['conversation.display_id', 'protocol'],
]);

const RESERVED = [...builtInVariables, ...Object.keys(builtInContactFields)].map(variableKey);

/** The key of the field that a custom attribute becomes. */
export const fieldKeyOf = (attribute: string): string => keyFor(attribute, (key) => RESERVED.includes(key));

const LIQUID = /\{\{([^{}]*)\}\}|\{%[^{}]*%\}/g;
/** A name, perhaps with `| default: "…"` or `|| '…'`. */
const VARIABLE = /^([\p{L}\d_.-]+)(?:\s*(?:\|\||\|\s*default:)\s*["'“‘]([^"'”’]*)["'”’])?$/u;

export interface KnownValues {
  /** What is the same wherever the text is used, such as `account.name`. */
  constants: Record<string, string>;
  /** The account's custom attributes of contacts. */
  attributes: string[];
}

/** A text for customers, in our marks and variables. `unknown` is the first that has no like here, and is left as it was. */
export function translateText(
  given: string,
  { constants, attributes }: KnownValues,
): { text: string; unknown?: string } {
  let unknown: string | undefined;
  const text = marksOf(given).replace(LIQUID, (written, inside = '') => {
    const [, name = '', fallback] = VARIABLE.exec(String(inside).trim()) ?? [];
    const attribute = attributes.find((key) => name === `contact.custom_attribute.${key}`);
    const ours = attribute ? fieldKeyOf(attribute) : OURS.get(name);
    if (ours) return fallback === undefined ? `{{${ours}}}` : `{{${ours}|${fallback}}}`;
    const value = Object.hasOwn(constants, name) ? constants[name] : fallback;
    if (value === undefined) unknown ??= written;
    return value ?? written;
  });
  return { text, unknown };
}
