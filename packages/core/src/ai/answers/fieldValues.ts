import {
  answerFieldOf,
  readFieldValue,
  writeFieldValue,
  type ContactField,
  type FieldType,
  type FieldValue,
  type Language,
} from '@balcao/contracts';
import type { AnswerField, PlannedAction } from '../../automation/index.ts';
import { toAgents } from './wording.ts';

const LONGEST_NAME = 100;
const LONGEST_VALUE = 500;

const FORMS: Record<FieldType, string> = {
  text: 'text',
  number: 'a number',
  money: 'an amount, as a number',
  date: 'a date, as YYYY-MM-DD',
  flag: 'true or false',
  choice: 'one of',
  email: 'an e-mail address',
  taxId: 'a CPF or CNPJ, as text',
};

export function fieldNamed(key: string, fields: ContactField[], language: Language): AnswerField | undefined {
  const field = answerFieldOf(key, fields);
  return field && (key === 'name' || key === 'email') ? { ...field, label: toAgents[key][language] } : field;
}

export const describeField = ({ key, label, type, choices }: AnswerField): string =>
  `${key} (${label}): ${FORMS[type]}${type === 'choice' ? ` ${JSON.stringify(choices)}` : ''}`;

/** Nothing for what does not fit, and for a blank, which would wipe out what the field has. */
export function valueFor(field: AnswerField, given: unknown): FieldValue | undefined {
  if (typeof given !== 'string' && typeof given !== 'number' && typeof given !== 'boolean') return undefined;
  const { length } = String(given).trim();
  if (length === 0 || length > (field.key === 'name' ? LONGEST_NAME : LONGEST_VALUE)) return undefined;
  return readFieldValue(field, given);
}

export const savingOf = (field: AnswerField, value: FieldValue, language: Language): PlannedAction => ({
  action: 'contact.setField',
  input: { key: field.key, value },
  label: `${field.label}: ${writeFieldValue(field, value, language)}`,
});
