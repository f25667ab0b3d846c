import type { AffectedRows, Removal, Use } from '../accounts/crud/index.ts';
import { sql } from '../infra/database/index.ts';
import { quotesWith } from './catalogue/index.ts';

export async function previewDealershipRemoval({ kind, id }: Removal): Promise<AffectedRows> {
  if (kind === 'contact')
    return { quotesKept: sql`SELECT NULL::text AS name FROM quotes WHERE contact_id = ${id}` };
  if (kind === 'queue')
    return { aiConfigurationsOff: sql`SELECT titulo AS name FROM ai_configurations WHERE queue_id = ${id}` };
  return {};
}

export const quotesOfStore = async ({ id }: { id: number }): Promise<Use> => quotesWith('store_id', id);
export const quotesOfSeller = async ({ id }: { id: number }): Promise<Use> => quotesWith('seller_id', id);
