import {
  builtInVariables,
  contactVariables,
  replaceVariables,
  unknownVariableIn,
  variableKey,
  type BuiltInVariable,
  type Language,
  type Translated,
  type Variable,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import type { Customer } from '../../contacts/records/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { closeGaps, CUT, GAP, mayBeLeftOut } from './gaps.ts';
import type { Sender } from './outbox.ts';

export interface VariableSources {
  customer: Customer;
  protocol: string;
  instant: Date;
  timeZone: string;
  /** A company's own, which only campaigns take. */
  own?: { key: string; value: string }[];
}

const GREETING_BY_QUARTER_DAY = ['Boa madrugada', 'Bom dia', 'Boa tarde', 'Boa noite'];
const A_CUSTOMER: Translated = { pt: 'cliente', en: 'customer', es: 'cliente' };

function valuesOf({ customer, protocol, instant, timeZone }: VariableSources) {
  const local = DateTime.fromJSDate(instant, { zone: timeZone });
  // A contact with no name is stored under their number, and many call themselves "." or an emoji.
  const firstName = customer.name.split(/\s+/).find((word) => /\p{L}/u.test(word));
  const name = firstName ? customer.name : GAP;
  const values: Record<BuiltInVariable, string | undefined> = {
    name,
    nome: name,
    firstname: firstName ?? GAP,
    numero: customer.number,
    email: customer.email,
    ms: GREETING_BY_QUARTER_DAY[Math.floor(local.hour / 6)],
    hora: local.toFormat('H:mm:ss'),
    protocol,
  };
  const fields = Object.entries(customer.fields ?? {}).map(
    ([key, value]) => [variableKey(key), value] as const,
  );
  return new Map([...fields, ...Object.entries(values)]);
}

/** A company may have a `hora` or, from when case counted, a `Nome`. Neither takes the place of `{{hora}}` or `{nome}`. */
function ownFor({ name, key, isDouble }: Variable, isBuiltIn: boolean, { own = [] }: VariableSources) {
  if (isBuiltIn && isDouble) return undefined;
  const exact = own.find((one) => one.key === name);
  return exact || contactVariables.includes(key) ? exact : own.find((one) => variableKey(one.key) === key);
}

/**
 * No customer reads a hole. A missing name is left out; any other missing value refuses the text, or costs a bot, which
 * nobody can correct, that sentence. Only what an agent or another system has just written may keep an unknown name.
 */
export function fillVariables(text: string, sources: VariableSources, sender: Sender): string {
  const values = valuesOf(sources);

  function valueOf(variable: Variable): string {
    const { written, key, fallback, isDouble, index } = variable;
    const own = ownFor(variable, (builtInVariables as readonly string[]).includes(key), sources);
    const isPlainText =
      own || values.has(key)
        ? sender === 'api' && !isDouble
        : sender === 'api' || sender === 'agent' || (sender !== 'campaign' && !isDouble);
    if (isPlainText) return written;
    const value = own ? own.value || GAP : values.get(key);
    if (value && value !== GAP) return value;
    if (value || fallback !== undefined) return fallback?.trim() || GAP;
    if (sender !== 'bot') throw new AppError('ERR_VARIABLE_UNFILLED');
    return mayBeLeftOut(text, index, written.length) ? GAP : CUT;
  }
  return closeGaps(replaceVariables(text, valueOf));
}

/** Meta takes no empty value in a template, so there a missing name cannot be left out. */
export const neverBlank =
  (fill: (text: string) => string, language: Language) =>
  (text: string): string =>
    fill(text) || (text.trim() && A_CUSTOMER[language]);

/** Refuses beside its field a text whose variables depend on more than the contract knows. */
export function assertKnownVariables(
  field: string,
  texts: string[],
  fieldKeys: string[],
  own?: string[],
): void {
  const name = texts.map((text) => unknownVariableIn(text, fieldKeys, own)).find(Boolean);
  if (name) throw new AppError('ERR_UNKNOWN_VARIABLE', { field, values: { name } });
}
