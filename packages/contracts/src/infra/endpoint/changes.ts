// For the lists that another system keeps a copy of.
import { z } from 'zod';
import { companyTime } from './companyTime.ts';
import { instant } from './fields.ts';

export const changeCursor = z
  .string()
  .regex(/^\d{1,16}_\d{1,15}_\d{1,14}$/)
  .describe('The `nextCursor` of the previous page of changes.');

export const changeQuery = z.object({
  updatedSince: companyTime
    .optional()
    .describe(
      'Lists what has changed since then, earliest first, by `cursor`. `count` is then of the page alone.',
    ),
  cursor: changeCursor.optional(),
});
export type ChangeQuery = z.output<typeof changeQuery>;

export const asksForChanges = ({ updatedSince, cursor }: ChangeQuery): boolean =>
  updatedSince !== undefined || changeCursor.safeParse(cursor).success;

export const changePage = z
  .object({
    deletedIds: z.array(z.int()).describe('Among changes: those deleted, whatever the filters.'),
    nextCursor: z.string().nullable(),
    nextUpdatedSince: instant.describe(
      'On the last page of changes. Ask with it next time, and no change is missed.',
    ),
  })
  .partial();
