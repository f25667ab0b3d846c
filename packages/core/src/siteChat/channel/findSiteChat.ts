import { Connection } from '../../channels/connections/index.ts';
import { readRecords, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { siteChatSettingsOf } from './settings.ts';
import { isAmongSites } from './sites.ts';

async function findWhere(condition: Sql): Promise<Connection> {
  const [connection] = await readRecords(
    Connection,
    sql`${condition} AND channel = 'siteChat' AND status <> 'DISCONNECTED'
      AND (SELECT active FROM companies WHERE companies.id = company_id)`,
  );
  if (!connection) throw new AppError('ERR_SITE_CHAT_OFF');
  return connection;
}

// These find only a chat that is turned on.

export const siteChatWithId = (id: number): Promise<Connection> => findWhere(sql`id = ${id}`);

/** `site` is the host of the page that asks, unless that is one of our own. */
export async function siteChatWithKey(key: string, site?: string): Promise<Connection> {
  const connection = await findWhere(sql`settings #>> '{siteChat,key}' = ${key}`);
  if (site && !isAmongSites(site, siteChatSettingsOf(connection).sites))
    throw new AppError('ERR_SITE_NOT_ALLOWED', { values: { site } });
  return connection;
}
