import type { Connection } from '../../channels/connections/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { siteChatSettingsOf } from '../channel/index.ts';

/** The number that a chat offers: one that works, of its own store or else the default. */
export async function whatsAppNumberOf(connection: Connection): Promise<string | undefined> {
  if (!siteChatSettingsOf(connection).offersWhatsApp) return undefined;
  const { companyId, storeId } = connection;
  const [found] = await query<{ number: string }>(sql`
    SELECT number FROM connections
    WHERE company_id = ${companyId} AND status = 'CONNECTED' AND number IS NOT NULL AND (store_id = ${storeId} OR is_default)
    ORDER BY is_default, id LIMIT 1`);
  return found?.number;
}
