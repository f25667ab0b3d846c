import type { ContactQuery, listedContact } from '@balcao/contracts';
import { DateTime } from 'luxon';
import type { z } from 'zod';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { contactMatches } from './contactMatches.ts';

const PAGE_SIZE = 30;
const LONG_PAGE_SIZE = 5000;

export async function listContacts(actor: Actor, filter: ContactQuery) {
  const matching = await conditionOf(actor, filter);
  const [contacts, { count }] = await Promise.all([
    readPage(matching, filter.pageNumber, PAGE_SIZE),
    queryOne<{ count: number }>(sql`SELECT count(*) FROM contacts WHERE ${matching}`),
  ]);
  return { contacts, count, hasMore: filter.pageNumber * PAGE_SIZE < count };
}

export const listManyContacts = async (actor: Actor, filter: ContactQuery) =>
  readPage(await conditionOf(actor, filter), filter.pageNumber, LONG_PAGE_SIZE);

const readPage = (matching: Sql, pageNumber: number, size: number) =>
  query<z.input<typeof listedContact>>(sql`
    SELECT id, uuid, name, number, email, profile_pic_url, is_group, is_blocked FROM contacts
    WHERE ${matching} ORDER BY fold(name), id LIMIT ${size} OFFSET ${(pageNumber - 1) * size}`);

async function conditionOf(actor: Actor, filter: ContactQuery): Promise<Sql> {
  const { searchParam, date, dateStart = date, dateEnd = date } = filter;
  const zone = (dateStart ?? dateEnd) && (await readSettings(actor)).timeZone;
  const midnight = (day: string, days = 0) =>
    sql`to_timestamp(${DateTime.fromISO(day, { zone }).plus({ days }).toSeconds()})`;
  return allOf(
    sql`company_id = ${actor.companyId}`,
    searchParam ? contactMatches(searchParam) : false,
    dateStart !== undefined && sql`created_at >= ${midnight(dateStart)}`,
    dateEnd !== undefined && sql`created_at < ${midnight(dateEnd, 1)}`,
  );
}
