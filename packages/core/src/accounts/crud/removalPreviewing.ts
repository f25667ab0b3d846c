import type { api, RemovalEffect } from '@balcao/contracts';
import type { Sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';

export interface Removal {
  kind: keyof typeof api.removals;
  id: number;
}

/** Each gives a row, with a `name` or a null one, for every record that it touches. */
export type AffectedRows = Partial<Record<RemovalEffect, Sql>>;

/** What of a module's would change if the record were deleted. */
export const removalPreviewing = extensionPoint<Removal, AffectedRows>();
