import { RESOURCE_PAGE_SIZE, type ContactListItem, type ItemsQuery } from '@balcao/contracts';
import { digitFormsOf } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, query, queryOne, sql } from '../../infra/database/index.ts';
import { contactListService } from './contactListService.ts';

const conditions = {
  valid: sql`is_whatsapp_valid`,
  invalid: sql`NOT is_whatsapp_valid`,
  unchecked: sql`is_whatsapp_valid IS NULL`,
};

/** As the search index has it. */
const SEARCHED = sql`name || ' ' || number || ' ' || email`;

export async function listItems(
  actor: Actor,
  { contactListId, searchParam, validity, pageNumber }: ItemsQuery,
) {
  await contactListService.find(actor, contactListId);
  const terms = searchParam ? [...new Set([searchParam, ...digitFormsOf(searchParam)])] : [];
  const matching = sql`FROM contact_list_items WHERE ${allOf(
    sql`contact_list_id = ${contactListId}`,
    validity && conditions[validity],
    terms.length > 0 && anyOf(...terms.map((term) => contains(SEARCHED, term))),
  )}`;

  const skipped = (pageNumber - 1) * RESOURCE_PAGE_SIZE;
  const { count } = await queryOne<{ count: number }>(sql`SELECT count(*) ${matching}`);
  const contacts = await query<ContactListItem>(
    sql`SELECT * ${matching} ORDER BY fold(name), id LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${skipped}`,
  );
  return { contacts, count, hasMore: skipped + RESOURCE_PAGE_SIZE < count };
}
