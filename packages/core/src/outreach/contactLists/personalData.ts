import { numbersOf } from '../../contacts/identities/index.ts';
import type { Contact } from '../../contacts/records/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { ContactListItem } from './ContactList.ts';
import { lockList, recountList } from './contactListService.ts';

const listingsOf = (contact: Contact) =>
  sql`contact_list_items WHERE company_id = ${contact.companyId} AND number_key IN ${numbersOf(contact)}`;

export async function eraseFromLists(contact: Contact): Promise<void> {
  const listings = await query<{ id: number }>(sql`SELECT id FROM ${listingsOf(contact)}`);
  const where = { id: listings.map(({ id }) => id) };
  for (const item of await ContactListItem.findAll({ where, order: ['contactListId'] })) {
    const list = await lockList(contact, item.contactListId);
    await item.destroy();
    await recountList(list);
  }
}

export async function exportListings({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}) {
  const listings = await query(sql`
    SELECT (SELECT name FROM contact_lists WHERE id = contact_list_id) AS list, name, number, email, fields, created_at
    FROM ${listingsOf(contact)} ORDER BY id`);
  if (listings.length > 0) sections.contactLists = listings;
}
