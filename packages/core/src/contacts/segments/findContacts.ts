import { bareTaxId, type ContactCriteria } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, queryOne, Sql, sql } from '../../infra/database/index.ts';
import { contactMatches, knownAs } from '../records/index.ts';
import { compileContactFilter, type CompiledFilter } from './contactFilter.ts';
import { segmentService } from './segmentService.ts';

/** Fewer letters start too many words. */
const SHORTEST_IN_FIELDS = 3;

/** Each word of the term starts a word of the e-mail or of a field. */
const fieldsMatch = (term: string): Sql =>
  sql`contacts.words @@ to_tsquery('simple', replace(nullif(plain_words(${term}), ''), ' ', ':* & ') || ':*')`;

const searchFor = (term: string): Sql =>
  anyOf(
    contactMatches(term),
    term.length >= SHORTEST_IN_FIELDS && fieldsMatch(term),
    // A CPF or a CNPJ is stored with no punctuation.
    /^\w{2,3}\.\w{3}/.test(term) && fieldsMatch(bareTaxId(term)),
  );

interface Matches extends Pick<CompiledFilter, 'onFigures' | 'rowByRow'> {
  /** A condition on `contacts`, for finding all matches through indexes and joins. */
  indexed: Sql;
  /** What follows `FROM` in a statement that reads only their `id` and `folded_name`. */
  ids: Sql;
}

export async function contactsMeeting(
  actor: Actor,
  criteria: ContactCriteria & { ids?: number[] },
): Promise<Matches> {
  const {
    ids,
    externalId,
    searchParam,
    segmentId,
    filter,
    date,
    dateStart = date,
    dateEnd = date,
  } = criteria;
  const zone = (dateStart ?? dateEnd) && (await readSettings(actor)).timeZone;
  const midnight = (day: string, days = 0) =>
    sql`to_timestamp(${DateTime.fromISO(day, { zone }).plus({ days }).toSeconds()})`;
  const ofCompany = sql`contacts.company_id = ${actor.companyId}`;
  const plain = [
    ids && sql`contacts.id = ANY(${ids})`,
    externalId !== undefined && sql`contacts.id IN (${knownAs(actor, externalId)})`,
    searchParam ? searchFor(searchParam) : false,
    dateStart !== undefined && sql`contacts.created_at >= ${midnight(dateStart)}`,
    dateEnd !== undefined && sql`contacts.created_at < ${midnight(dateEnd, 1)}`,
  ].filter((condition) => condition instanceof Sql);
  const compiled: CompiledFilter[] = [];
  if (segmentId)
    compiled.push(await compileContactFilter(actor, (await segmentService.find(actor, segmentId)).filter));
  if (filter) compiled.push(await compileContactFilter(actor, filter));

  const tests = compiled.map(({ onFigures }) => onFigures).filter(Boolean);
  const onFigures = tests.length > 0 ? allOf(...tests) : undefined;
  const rest = allOf(ofCompany, ...plain, ...compiled.map((one) => one.rest));
  // The OFFSET keeps PostgreSQL from reading `contacts` whole.
  const byFigures =
    onFigures &&
    sql`contacts.id IN (SELECT id FROM contact_figures AS contacts WHERE ${ofCompany} AND ${onFigures} OFFSET 0)`;
  const indexed = allOf(byFigures, rest);
  const readsRows = plain.length > 0 || compiled.some((one) => one.readsRows);
  return {
    onFigures,
    rowByRow: allOf(ofCompany, ...plain, ...compiled.map(({ rowByRow }) => rowByRow)),
    indexed,
    ids:
      onFigures && !readsRows
        ? sql`contact_figures AS contacts WHERE ${onFigures} AND ${rest}`
        : sql`contacts WHERE ${indexed}`,
  };
}

export const countContacts = async (actor: Actor, criteria: ContactCriteria): Promise<{ count: number }> =>
  queryOne(sql`SELECT count(*) FROM ${(await contactsMeeting(actor, criteria)).ids}`);

/** Selects the `id` of each contact that is in any of the segments. Of those, there must be one. */
export async function contactsInSegments(actor: Actor, segmentIds: number[]): Promise<Sql> {
  const parts: Sql[] = [];
  for (const segmentId of segmentIds)
    parts.push(sql`SELECT id FROM ${(await contactsMeeting(actor, { segmentId })).ids}`);
  return parts.reduce((all, part) => sql`${all} UNION ALL ${part}`);
}
