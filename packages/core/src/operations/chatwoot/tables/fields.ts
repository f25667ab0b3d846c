import {
  MOST_FIELDS,
  readFieldValue,
  variableKey,
  type ContactField,
  type ExtraField,
  type FieldType,
  type FieldValue,
} from '@balcao/contracts';
import { z } from 'zod';
import { nextFieldId, readFields, type ValueHolder } from '../../../contacts/fields/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { Skip, type Cells, type Mapping } from '../../moveIn/index.ts';
import { fieldKeyOf } from '../variables.ts';

/** An `attribute_model`. */
export const OF_CONTACTS = 1;

/** By `attribute_display_type`: text, number, currency, percent, link, date, list and checkbox. */
const TYPES: FieldType[] = ['text', 'number', 'money', 'number', 'text', 'date', 'choice', 'flag'];

export const fields: Mapping = {
  table: 'custom_attribute_definitions',
  needs: ['attribute_key', 'attribute_model'],
  async convert(row) {
    const [company, attribute] = [{ companyId: row.companyId }, row.text('attribute_key')];
    const given = (row.text('attribute_display_name').trim() || attribute).slice(0, 150).toWellFormed();
    if (row.count('attribute_model') !== OF_CONTACTS)
      throw new Skip(`"${given}" is of conversations, which keep its values in a note`);
    const [others, key] = [await readFields(company), fieldKeyOf(attribute)];
    if (others.some((other) => other.key === key)) return row.merge('another has its key');
    if (others.length >= MOST_FIELDS)
      throw new Skip('there is no room for more fields, so its values are kept as text');

    const label = others.some((other) => variableKey(other.label) === variableKey(given))
      ? `${given} (${key})`
      : given;
    const listed = z.array(z.coerce.string().trim()).safeParse(row.json('attribute_values')).data ?? [];
    const type = TYPES[row.count('attribute_display_type')] ?? 'text';
    const choices = type === 'choice' ? [...new Set(listed.filter(Boolean))] : [];
    await query(sql`
      INSERT INTO contact_fields (id, company_id, key, label, type, choices, created_at, updated_at)
      VALUES (${await nextFieldId(company)}, ${row.companyId}, ${key}, ${label},
        ${type === 'choice' && choices.length === 0 ? 'text' : type}, ${JSON.stringify(choices)}, ${row.createdAt}, ${row.updatedAt})`);
  },
};

/** Numbers and dates are as a program writes them, so 1.234 is never over a thousand. What does not fit stays as text. */
function valueFor(field: ContactField, text: string): FieldValue {
  const isNumber = ['number', 'money'].includes(field.type) && /^-?(0|[1-9]\d{0,11})(\.\d+)?$/.test(text);
  if (isNumber) return field.type === 'money' ? Number(Number(text).toFixed(2)) : Number(text);
  return readFieldValue(field, field.type === 'date' ? text.replace(/T[\d:.]+Z$/, '') : text) ?? text;
}

/** An attribute with no definition is kept as other information. */
export function valuesOf(attributes: Cells, known: ContactField[]): ValueHolder {
  const [values, extraInfo]: [ValueHolder['fields'], ExtraField[]] = [{}, []];
  for (const name of attributes.columns) {
    const [text, key] = [attributes.text(name).trim(), fieldKeyOf(name)];
    const field = known.find((one) => one.key === key && !(one.id in values));
    if (text && field) values[field.id] = valueFor(field, text);
    else if (text) extraInfo.push({ name, value: text });
  }
  return { fields: values, extraInfo };
}
