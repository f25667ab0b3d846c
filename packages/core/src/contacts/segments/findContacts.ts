import { bareTaxId, type ContactCriteria } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, queryOne, Sql, sql } from '../../infra/database/index.ts';
import { contactMatches } from '../records/index.ts';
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

/** A condition on `contacts`, in the two forms of a compiled filter. */
export async function contactsMeeting(
  actor: Actor,
  criteria: ContactCriteria & { ids?: number[] },
): Promise<CompiledFilter> {
  const { ids, searchParam, segmentId, filter, date, dateStart = date, dateEnd = date } = criteria;
  const zone = (dateStart ?? dateEnd) && (await readSettings(actor)).timeZone;
  const midnight = (day: string, days = 0) =>
    sql`to_timestamp(${DateTime.fromISO(day, { zone }).plus({ days }).toSeconds()})`;
  const plain = allOf(
    sql`contacts.company_id = ${actor.companyId}`,
    ids && sql`contacts.id = ANY(${ids})`,
    searchParam ? searchFor(searchParam) : false,
    dateStart !== undefined && sql`contacts.created_at >= ${midnight(dateStart)}`,
    dateEnd !== undefined && sql`contacts.created_at < ${midnight(dateEnd, 1)}`,
  );
  const compiled: CompiledFilter[] = [];
  if (segmentId)
    compiled.push(await compileContactFilter(actor, (await segmentService.find(actor, segmentId)).filter));
  if (filter) compiled.push(await compileContactFilter(actor, filter));
  return {
    onFigures: allOf(...compiled.map(({ onFigures }) => onFigures)),
    rowByRow: allOf(plain, ...compiled.map(({ rowByRow }) => rowByRow)),
    indexed: allOf(plain, ...compiled.map(({ indexed }) => indexed)),
  };
}

export const countContacts = async (actor: Actor, criteria: ContactCriteria): Promise<{ count: number }> =>
  queryOne(sql`SELECT count(*) FROM contacts WHERE ${(await contactsMeeting(actor, criteria)).indexed}`);

/** Selects the `id` of each contact that is in any of the segments. Of those, there must be one. */
export async function contactsInSegments(actor: Actor, segmentIds: number[]): Promise<Sql> {
  const parts: Sql[] = [];
  for (const segmentId of segmentIds)
    parts.push(sql`SELECT id FROM contacts WHERE ${(await contactsMeeting(actor, { segmentId })).indexed}`);
  return parts.reduce((all, part) => sql`${all} UNION ALL ${part}`);
}
