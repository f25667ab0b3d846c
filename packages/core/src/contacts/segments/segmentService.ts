import {
  conditionsIn,
  contactFilterFields,
  isSound,
  ME,
  segments,
  valuesOf,
  type BuiltInContactField,
  type Condition,
  type Filter,
} from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import {
  assertRoomIn,
  assertUnique,
  defineResource,
  refuseWhileUsed,
  type Use,
} from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { readFields, type FieldChange } from '../fields/index.ts';
import { checkContactFilter } from './contactFilter.ts';

const MOST_SEGMENTS = 200;

@Table({ tableName: 'segments' })
export class Segment extends CompanyRecord<Segment> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.JSONB) declare filter: Filter;
}

/** What keeps a segment from being deleted, or from having its filter changed. */
export const segmentUses = extensionPoint<{ segment: Segment; isDeleted: boolean }, Use>();

export const segmentService = defineResource({
  contract: segments,
  model: Segment,
  notFound: 'ERR_NO_SEGMENT_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (segment) => [{ rooms: [room.holders('contacts.read')], record: segment }],

  async save(actor, segment, { name = segment.name, filter }) {
    if (segment.isNewRecord)
      await assertRoomIn('segments', sql`company_id = ${actor.companyId}`, MOST_SEGMENTS);
    segment.name = name;
    if (filter) segment.filter = withoutMe(checkContactFilter(await readFields(actor), filter), actor.userId);
    if (!segment.isNewRecord && segment.changed('filter'))
      await refuseWhileUsed(...(await segmentUses.run({ segment, isDeleted: false })));
    await assertUnique(segment, 'name', 'ERR_DUPLICATED_NAME');
    await segment.save();
  },

  async remove(_actor, segment) {
    await refuseWhileUsed(...(await segmentUses.run({ segment, isDeleted: true })));
    await segment.destroy();
  },
});

/** A segment holds the same people whoever looks, a campaign included. */
export function withoutMe({ all }: Filter, userId: number, userFields = ['owner']): Filter {
  const named = (condition: Condition): Condition =>
    userFields.includes(condition.field) && valuesOf(condition).includes(ME)
      ? { ...condition, value: valuesOf(condition).map((value) => (value === ME ? userId : value)) }
      : condition;
  return { all: all.map((part) => ('any' in part ? { any: part.any.map(named) } : named(part))) };
}

async function segmentsWith({ companyId }: Actor, isUse: (condition: Condition) => boolean): Promise<Use> {
  const found = (await Segment.findAll({ where: { companyId } })).filter(({ filter }) =>
    conditionsIn(filter).some(isUse),
  );
  return {
    wording: { pt: 'segmentos ({names})', en: 'segments ({names})', es: 'segmentos ({names})' },
    rows: sql`SELECT name FROM segments WHERE id = ANY(${found.map(({ id }) => id)})`,
  };
}

export const segmentsUsingField = async ({ actor, before, after }: FieldChange): Promise<Use[]> => [
  await segmentsWith(
    actor,
    (condition) =>
      condition.field === before.key && !(after && isSound(contactFilterFields([after]), condition)),
  ),
];

export const segmentsNaming =
  (...fields: BuiltInContactField[]) =>
  ({ id, companyId }: { id: number; companyId: number }): Promise<Use> =>
    segmentsWith(
      { companyId },
      (condition) => fields.some((field) => field === condition.field) && valuesOf(condition).includes(id),
    );

/** Without the record, a segment that keeps people out of a campaign would let them in. */
export const refuseIfSegmentNames =
  (...fields: BuiltInContactField[]) =>
  async (record: { id: number; companyId: number }): Promise<void> =>
    refuseWhileUsed(await segmentsNaming(...fields)(record));
