import {
  defaultLanguage,
  fieldFinder,
  readFieldValue,
  writeFieldValue,
  type ContactField,
  type ExtraField,
  type FieldType,
  type FieldValue,
  type Language,
} from '@balcao/contracts';

/** By the field's id, so that a new field never inherits the values of a deleted one with its key. */
export type StoredValues = Record<number, FieldValue>;

export interface ValueHolder {
  fields: StoredValues;
  /** What has no field. */
  extraInfo: ExtraField[];
}

/** The fields that have a value, in their order. */
export const filledAmong = (fields: ContactField[], values: StoredValues): [ContactField, FieldValue][] =>
  fields.flatMap((field): [ContactField, FieldValue][] => {
    const value = values[field.id];
    return value === undefined ? [] : [[field, value]];
  });

export const valuesByKey = (fields: ContactField[], values: StoredValues): Record<string, FieldValue> =>
  Object.fromEntries(filledAmong(fields, values).map(([{ key }, value]) => [key, value]));

export const valuesAsExtraInfo = (fields: ContactField[], values: StoredValues): ExtraField[] =>
  filledAmong(fields, values).map(([field, value]) => ({
    name: field.label,
    value: writeFieldValue(field, value, defaultLanguage),
  }));

/** Every field's key, with its value as a customer reads it, or an empty text. */
export const valuesAsVariables = (
  fields: ContactField[],
  values: StoredValues,
  language: Language,
): Record<string, string> =>
  Object.fromEntries(
    fields.map((field) => [field.key, writeFieldValue(field, values[field.id] ?? '', language)]),
  );

/** Null empties a field. */
export const withValues = (stored: StoredValues, changes: Record<number, FieldValue | null>): StoredValues =>
  Object.fromEntries(
    Object.entries({ ...stored, ...changes }).filter(([, value]) => value !== null),
  ) as StoredValues;

/** What does not fit the field's type stays as text. */
function converted(
  field: ContactField,
  value: FieldValue,
  language: Language,
  formerType: FieldType = 'text',
): FieldValue {
  const isText = field.type === 'text' || field.type === 'choice';
  // As a text, a date or an amount goes on reading as it did.
  const text = writeFieldValue({ type: field.type === 'text' ? formerType : 'text' }, value, language);
  return (
    (isText ? undefined : readFieldValue(field, value)) ??
    (field.type === 'text' ? text : (readFieldValue(field, text) ?? text))
  );
}

/** Gives the function that brings a contact's values in line with the fields as they now are. It loses only a deleted field's. */
export function valueReviewer(
  fields: ContactField[],
  language: Language,
  { fieldId, formerType }: { fieldId?: number; formerType?: FieldType },
) {
  const fieldNamed = fieldFinder(fields);
  return (holder: ValueHolder): ValueHolder => {
    const values: StoredValues = {};
    for (const [field, value] of filledAmong(fields, holder.fields))
      values[field.id] = converted(field, value, language, field.id === fieldId ? formerType : undefined);
    const extraInfo = holder.extraInfo.filter(({ name, value }) => {
      const field = fieldNamed(name);
      if (!field || !value.trim() || field.id in values) return true;
      values[field.id] = converted(field, value.trim(), language);
      return false;
    });
    return { fields: values, extraInfo };
  };
}
