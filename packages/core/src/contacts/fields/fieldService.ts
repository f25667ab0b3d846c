import {
  builtInContactFields,
  builtInVariables,
  contactFields,
  fieldFinder,
  keyFor,
  MOST_FIELDS,
  variableKey,
  type ContactField as Field,
  type FieldType,
} from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { askToRefetch, room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { ContactField, nextFieldId, readFields } from './ContactField.ts';
import { refuseIfFieldUsed } from './fieldUses.ts';
import { startReview } from './reviewValues.ts';

const RESERVED = [...builtInVariables, ...Object.keys(builtInContactFields)];

/** Variables that other modules let a company define. */
export const ownVariables = extensionPoint<{ companyId: number }, { key: string }[]>();

/** A key also names a variable, and those ignore case. */
export async function isKeyAmong(
  { companyId }: Actor,
  others: { key: string }[],
): Promise<(key: string) => boolean> {
  const variables = (await ownVariables.run({ companyId })).flat();
  return (key) =>
    [...RESERVED, ...[...variables, ...others].map((other) => other.key)].some(
      (taken) => variableKey(taken) === variableKey(key),
    );
}

/** Values are matched to choices whatever their case and accents. */
const distinct = (choices: string[]) =>
  [...Map.groupBy(choices, variableKey).values()].map(([first = '']) => first);

export const contactFieldService = defineResource({
  contract: contactFields,
  model: ContactField,
  notFound: 'ERR_NO_FIELD_FOUND',
  searchIn: ['label', 'key'],
  order: sql`id`,
  views: (field) => [{ rooms: [room.everyone], record: field }],

  async save(actor, field, { key, choices, ...changes }) {
    const before = field.isNewRecord ? undefined : contactFields.record.parse(field);
    if (before && key && key !== before.key) throw new AppError('ERR_FIELD_KEY_FIXED', { field: 'key' });
    field.set(changes);
    field.choices = field.type === 'choice' ? distinct(choices ?? before?.choices ?? []) : [];
    if (field.type === 'choice' && field.choices.length === 0)
      throw new AppError('ERR_FIELD_HAS_NO_CHOICES', { field: 'choices' });
    await assertUnique(field, 'label', 'ERR_DUPLICATED_NAME');
    if (!before) {
      await assertRoomIn('contact_fields', sql`company_id = ${actor.companyId}`, MOST_FIELDS);
      const isTaken = await isKeyAmong(actor, await readFields(actor));
      if (key && isTaken(key)) throw new AppError('ERR_FIELD_KEY_TAKEN', { field: 'key' });
      field.id = await nextFieldId(actor);
      field.key = key || keyFor(field.label, isTaken);
    }
    const [isRetyped, isRenamed] = [
      field.changed('type') || field.changed('choices'),
      field.changed('label'),
    ];
    await field.save();

    if (before && isRetyped) {
      await refuseIfFieldUsed({ actor, before, after: field });
      await startReview(actor, { fieldId: field.id, formerType: before.type });
    }
    if (isRenamed) await startReview(actor);
    askToRefetch(actor.companyId);
  },

  async remove(actor, field) {
    await refuseIfFieldUsed({ actor, before: field });
    await field.destroy();
    await startReview(actor, { fieldId: field.id });
    askToRefetch(actor.companyId);
  },
});

/** Makes those that no field is named as, while there is room, and gives all the company's fields. */
export async function ensureFields(
  actor: Actor,
  wanted: Map<string, FieldType>,
  importId?: number,
): Promise<Field[]> {
  const lackingFrom = (fields: Field[]) => {
    const fieldNamed = fieldFinder(fields);
    return fields.length < MOST_FIELDS ? [...wanted].filter(([label]) => !fieldNamed(label)) : [];
  };
  const known = await readFields(actor);
  if (lackingFrom(known).length === 0) return known;

  return withCompanyLock(actor, async () => {
    const fields = await readFields(actor);
    for (const [label, type] of lackingFrom(fields)) {
      if (fields.length >= MOST_FIELDS || fieldFinder(fields)(label)) continue;
      const key = keyFor(label, await isKeyAmong(actor, fields));
      const { id } = await ContactField.create({
        id: await nextFieldId(actor),
        companyId: actor.companyId,
        key,
        label,
        type,
        choices: [],
        importId,
      });
      fields.push(await contactFieldService.announce(actor, id, 'create'));
    }
    await startReview(actor);
    return readFields(actor);
  });
}
