import {
  LONGEST_VALUE,
  type ChangeQuery,
  type ContactQuery,
  type detailedContact,
  type listedContact,
} from '@balcao/contracts';
import type { z } from 'zod';
import { readChanges } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, query, Sql, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readFields, valuesByKey } from '../fields/index.ts';
import { readAccounts } from '../identities/index.ts';
import { columnOf } from './contactFilter.ts';
import { contactsMeeting, countContacts } from './findContacts.ts';

const PAGE_SIZE = 30;
const LONG_PAGE_SIZE = 5000;
/** For each row that is wanted, so many are tried in the list's order before all matches are looked up instead. */
const TRIED_FOR_EACH = 150;
const MOST_TRIED = 50_000;
const LONGEST_LISTED_VALUE = 1000;

const LISTED = sql`id, uuid, name, number, email, profile_pic_url, is_group, is_blocked`;

export async function listContacts(
  actor: Actor,
  { isCounted, ...request }: ContactQuery & { isCounted: boolean },
) {
  const [ids, total] = await Promise.all([
    idsOnPage(actor, request, PAGE_SIZE),
    isCounted ? countContacts(actor, request) : undefined,
  ]);
  const contacts = await readDetailed(actor, ids.slice(0, PAGE_SIZE), LONGEST_LISTED_VALUE);
  return {
    contacts,
    count: total?.count ?? (request.pageNumber - 1) * PAGE_SIZE + contacts.length,
    hasMore: ids.length > PAGE_SIZE,
  };
}

export async function listChangedContacts(actor: Actor, request: ContactQuery & ChangeQuery) {
  const { ids, ...page } = await readChanges(
    actor,
    'contacts',
    (await contactsMeeting(actor, request)).rowByRow,
    request,
  );
  const contacts = await readDetailed(actor, ids, LONGEST_VALUE);
  return { contacts, count: contacts.length, ...page };
}

async function readDetailed(actor: Actor, ids: number[], longestValue: number) {
  const fields = await readFields(actor);
  const rows = await query<Omit<z.input<typeof detailedContact>, 'accounts'>>(sql`
    SELECT ${LISTED}, external_id, tag_ids, owner_id, store_id, origin, consented_at, created_at,
      (SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(fields) WHERE length(value #>> '{}') <= ${longestValue}) AS fields
    FROM ${inOrder(ids)}`);
  const withAccounts = await readAccounts(rows.map(({ id }) => id));
  return rows.map((row) => ({ ...withAccounts(row), fields: valuesByKey(fields, row.fields) }));
}

export async function listManyContacts(actor: Actor, request: ContactQuery) {
  const ids = await idsOnPage(actor, request, LONG_PAGE_SIZE);
  return query<z.input<typeof listedContact>>(
    sql`SELECT ${LISTED} FROM ${inOrder(ids.slice(0, LONG_PAGE_SIZE))}`,
  );
}

const inOrder = (ids: number[]) =>
  sql`unnest(${ids}::bigint[]) WITH ORDINALITY AS page (id, place) JOIN contacts USING (id) ORDER BY place`;

/** `byIndex` is the order as an index has it. `plain` is the same in a form that none has, which makes PostgreSQL sort the matches. */
async function orderOf(actor: Actor, sort: string): Promise<{ byIndex?: Sql; plain: Sql }> {
  if (sort === 'name') return { byIndex: sql`folded_name`, plain: sql`folded_name || ''` };
  if (sort === 'createdAt') return { byIndex: sql`created_at`, plain: sql`created_at + interval '0'` };
  const field = (await readFields(actor)).find(({ key }) => key === sort);
  if (!field) throw new AppError('ERR_NO_FIELD_FOUND', { field: 'sort' });
  return {
    plain: ['text', 'choice'].includes(field.type)
      ? sql`fold(left(${columnOf(field)}, 100))`
      : columnOf(field),
  };
}

/** With one more, if another page follows. */
async function idsOnPage(actor: Actor, request: ContactQuery, size: number): Promise<number[]> {
  const { pageNumber, searchParam, segmentId, filter, isDescending } = request;
  const matches = await contactsMeeting(actor, request);
  const rows = sql`contacts WHERE ${matches.indexed}`;
  const isByName = request.sort === 'name';
  const { byIndex, plain } = await orderOf(actor, request.sort);
  const way = isDescending ? sql`DESC` : sql`ASC`;
  const read = async (source: Sql, order: Sql) =>
    (
      await query<{ id: number }>(sql`
      SELECT id FROM ${source} ORDER BY ${order}, id ${way} LIMIT ${size + 1} OFFSET ${(pageNumber - 1) * size}`)
    ).map(({ id }) => id);

  if (byIndex && !segmentId && !filter) return read(rows, sql`${byIndex} ${way}`);
  // PostgreSQL cannot tell how many contacts meet conditions on fields, so we find out by trying.
  if (byIndex && !searchParam) {
    const onFigures = isByName && matches.onFigures;
    // `random()` rules out parallel workers, which take longer to start than this does to end.
    const among = allOf(sql`company_id = ${actor.companyId}`, onFigures, sql`random() IS NOT NULL`);
    const first = sql`(
      SELECT id, ${byIndex} AS place FROM ${onFigures ? sql`contact_figures` : sql`contacts`} WHERE ${among}
      ORDER BY place ${way}, id ${way} LIMIT ${Math.min(pageNumber * size * TRIED_FOR_EACH, MOST_TRIED)}) AS tried`;
    const meets = sql`EXISTS (SELECT FROM contacts WHERE id = tried.id AND ${matches.rowByRow} OFFSET 0)`;
    const ids = await read(sql`${first} WHERE ${meets}`, sql`place ${way}`);
    if (ids.length > size) return ids;
  }
  return read(isByName ? matches.ids : rows, sql`${plain} ${way} NULLS LAST`);
}
