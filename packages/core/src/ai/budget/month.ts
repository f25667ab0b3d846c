import { companyToday } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';

export const thisMonth = async (actor: Actor): Promise<string> =>
  (await companyToday(actor)).slice(0, 'yyyy-mm'.length);

/** A condition on `day`. */
export const isIn = (month: string): Sql =>
  sql`day >= ${`${month}-01`}::date AND day < (${`${month}-01`}::date + interval '1 month')::date`;
