// The one language of every text that goes to a customer: `{{field}}` or `{{field|fallback}}`, in one pair of braces or two.
import type { z } from 'zod';
import { because } from '../errors/index.ts';

/** As `variableKey` writes them. */
export const builtInVariables = [
  'name',
  'nome',
  'firstname',
  'numero',
  'email',
  'ms',
  'hora',
  'protocol',
] as const;
export type BuiltInVariable = (typeof builtInVariables)[number];

/** Unicode keeps this character for a program's own use. After a brace, it makes that brace plain text. */
const PLAIN = '\uFDD0';
const VARIABLE = /(\{\{?)([^{}|\n\uFDD0]{1,60})(?:\|([^{}\n]{0,200}))?\}\}?/g;

export interface Variable {
  written: string;
  name: string;
  key: string;
  fallback?: string;
  /** In one pair of braces, a name that is not known may well be plain text. */
  isDouble: boolean;
  index: number;
}

/** Names ignore case and accents. */
export const variableKey = (name: string): string =>
  name.trim().normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** For a value that is written into a text before its variables are filled, so that it is never read as one. */
export const asPlainText = (value: string): string => value.replaceAll('{', `{${PLAIN}`);

export const variablesIn = (text: string): Variable[] =>
  [...text.matchAll(VARIABLE)].map(({ 0: written, 1: opening, 2: name = '', 3: fallback, index }) => ({
    written,
    name,
    key: variableKey(name),
    fallback,
    isDouble: opening === '{{',
    index,
  }));

/** In one pass, so that no value is read as a variable. */
export function replaceVariables(text: string, valueOf: (variable: Variable) => string): string {
  const values = variablesIn(text).map(valueOf).values();
  return text.replace(VARIABLE, () => values.next().value ?? '').replaceAll(PLAIN, '');
}

/** The first that nothing would fill, as it is written. A campaign gives its `own` names, and there one pair of braces counts too. */
export function unknownVariableIn(
  text: string,
  fieldKeys: readonly string[],
  own?: string[],
): string | undefined {
  const known = [...builtInVariables, ...[...fieldKeys, ...(own ?? [])].map(variableKey)];
  const isMeant = ({ key, isDouble }: Variable) => own ?? (isDouble || isScrambled(key));
  return variablesIn(text).find((variable) => isMeant(variable) && !known.includes(variable.key))?.written;
}

const lettersOf = (key: string) => key.split('').toSorted().join('');
/** `{nmoe}` is no plain text. */
const isScrambled = (key: string) =>
  key.length > 3 && builtInVariables.map(lettersOf).includes(lettersOf(key));

let companysFieldKeys: readonly string[] | undefined;

/** The check on saving any text for customers: `.superRefine(knownVariables)`. It judges only under `withFieldKeys`. */
export function knownVariables(input: string, context: z.RefinementCtx): void {
  const name = companysFieldKeys && unknownVariableIn(input, companysFieldKeys);
  if (name) context.addIssue({ code: 'custom', input, ...because('unknownVariable', { values: { name } }) });
}

/** A schema as it is for a company with these fields. Zod has no way to hand a check such a context. */
export const withFieldKeys = <Schema extends z.ZodType>(schema: Schema, keys: readonly string[]) =>
  ({
    safeParse(...given: Parameters<Schema['safeParse']>) {
      companysFieldKeys = keys;
      try {
        return schema.safeParse(given[0], given[1]);
      } finally {
        companysFieldKeys = undefined;
      }
    },
  }) as unknown as Schema;

/** What an agent's reply starts with. */
export const signatureOf = ({ name }: { name: string }): string => `*${name}:*\n`;
