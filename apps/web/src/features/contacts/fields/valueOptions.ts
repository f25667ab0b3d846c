import { writeFieldValue, type ContactField, type FieldValue, type Language } from '@balcao/contracts';

/** For a field that is picked and not typed. A stored value that is none of its choices is offered too. */
export function valueOptionsOf(field: ContactField, language: Language, stored = '') {
  if (field.type !== 'flag' && field.type !== 'choice') return undefined;
  const choices =
    field.type === 'flag'
      ? [true, false].map((flag) => writeFieldValue(field, flag, language))
      : field.choices;
  return [...new Set(['', ...choices, stored])].map((value) => ({ value, label: value || '—' }));
}

/** A contact's value as people write it, or an empty text. */
export const writtenValueOf = (
  values: Record<string, FieldValue> = {},
  field: ContactField,
  language: Language,
): string =>
  writeFieldValue(field, Object.hasOwn(values, field.key) ? (values[field.key] ?? '') : '', language);
