import type { OldSystem, SourceTable } from '../moveIn/index.ts';
import { pathsOf } from './publicFolder.ts';
import { mappingsWith, opening } from './tables/index.ts';
import { likelyScaleOf } from './tables/rounds.ts';

/** The original Whaticket serves one company, and has no table for it. */
const SOLE_COMPANY: SourceTable = {
  name: 'Companies',
  relation: `(SELECT 1 AS id, 'Minha empresa' AS name)`,
  columns: ['id', 'name'],
  isNumbered: true,
  rows: 1,
};

/** Whaticket and its forks. `ratingScale` is the best score that its customers could give. */
export const whaticket = (ratingScale?: number): OldSystem => ({
  name: 'Whaticket',
  essential: ['Users', 'Whatsapps', 'Contacts', 'Tickets'],
  companies: 'Companies',
  soleCompany: { table: SOLE_COMPANY, datedBy: 'Users' },
  columns: { company: 'companyId', createdAt: 'createdAt', updatedAt: 'updatedAt' },
  folder: { name: 'public', pathsOf },
  planFor: async (source) => ({
    mappings: mappingsWith(ratingScale ?? (await likelyScaleOf(source))),
    opening,
  }),
});
