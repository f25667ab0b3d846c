import { withNinthDigit, type Contact } from '../contacts/index.ts';
import { query, sql } from '../database/index.ts';
import { ContactListItem } from './ContactList.ts';
import { lockList, recountList } from './contactListService.ts';

export async function eraseFromLists(contact: Contact): Promise<void> {
  const where = { companyId: contact.companyId, numberKey: withNinthDigit(contact.number) };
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
    SELECT (SELECT name FROM contact_lists WHERE id = contact_list_id) AS list, name, number, email, created_at
    FROM contact_list_items
    WHERE company_id = ${contact.companyId} AND number_key = ${withNinthDigit(contact.number)} ORDER BY id`);
  if (listings.length > 0) sections.contactLists = listings;
}
