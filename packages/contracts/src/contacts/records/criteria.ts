import { z } from 'zod';
import { externalId, idOf, idsOf, nullableIdOf, orJson, searchParam } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { filter } from '../../infra/filters/index.ts';
import { givenValue } from '../fields/index.ts';

const day = z.iso.date().optional();

/** Which contacts are meant: those that meet all that is given. */
export const contactCriteria = z.object({
  searchParam: searchParam.describe(
    'In the name and the number, and at the start of a word in the e-mail or a field.',
  ),
  externalId: externalId.optional(),
  segmentId: idOf('segment').optional(),
  filter: orJson(filter).optional().describe('As a segment has it. In a query, as JSON.'),
  date: day.describe("Created on this day, in the company's time zone."),
  dateStart: day.describe('Created on this day or later.'),
  dateEnd: day.describe('Created on this day or earlier.'),
});
export type ContactCriteria = z.output<typeof contactCriteria>;

const bulkChange = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['tag', 'untag']), tagId: idOf('tag') }),
  z.object({ action: z.literal('setOwner'), ownerId: nullableIdOf('user') }),
  z.object({ action: z.literal('setStore'), storeId: nullableIdOf('store') }),
  z.object({ action: z.literal('setField'), key: z.string().max(50), value: givenValue }),
  z.object({ action: z.literal('delete') }),
]);
export type BulkChange = z.output<typeof bulkChange>;

export const MOST_SELECTED = 200;

const WHICH = {
  pt: `Informe até ${MOST_SELECTED} contatos em “ids”, ou “isAll”`,
  en: `Give up to ${MOST_SELECTED} contacts in “ids”, or “isAll”`,
  es: `Indica hasta ${MOST_SELECTED} contactos en “ids”, o “isAll”`,
};

export const bulkRequest = contactCriteria
  .extend({
    ids: idsOf('contact').optional(),
    isAll: z
      .boolean()
      .optional()
      .describe('In place of `ids`: all that match now. It takes `contacts.changeAll`.'),
    change: bulkChange,
  })
  .refine(({ ids, isAll }) => (ids ? ids.length <= MOST_SELECTED : isAll), {
    ...because(WHICH, { whenEmpty: true }),
    path: ['ids'],
  });
export type BulkRequest = z.output<typeof bulkRequest>;
