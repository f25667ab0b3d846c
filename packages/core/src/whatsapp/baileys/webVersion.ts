import { query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** The version of WhatsApp Web that WhatsApp last gave to any worker, such as `2.3000.1043857760`. */
export interface WebVersion {
  version: string;
  checkedAt: Date;
}

export const readWebVersion = async (): Promise<WebVersion | undefined> =>
  (await query<WebVersion>(sql`SELECT version, checked_at FROM web_version`))[0];

export async function storeWebVersion(version: string): Promise<void> {
  await query(sql`
    INSERT INTO web_version (version, checked_at) VALUES (${version}, ${now()})
    ON CONFLICT (is_only) DO UPDATE SET version = excluded.version, checked_at = excluded.checked_at`);
}
