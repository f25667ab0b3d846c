import { contactLists } from '@balcao/contracts';
import { defineResource } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { findOwned, forChange, query, sql } from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { ContactList } from './ContactList.ts';

export const beforeContactListRemoved = extensionPoint<ContactList>();

export const contactListService = defineResource({
  contract: contactLists,
  model: ContactList,
  notFound: 'ERR_NO_CONTACTLIST_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (list) => [{ rooms: [room.holders('campaigns.manage')], record: list }],
  save: async (_actor, list, changes) => void (await list.set(changes).save()),
  async remove(_actor, list) {
    await beforeContactListRemoved.run(list);
    await list.destroy();
  },
});

/** Whatever changes a list's items takes this lock first, and calls `recountList` last. */
export const lockList = ({ companyId }: Actor, id: number): Promise<ContactList> =>
  findOwned(ContactList, { companyId, id }, 'ERR_NO_CONTACTLIST_FOUND', forChange);

export async function recountList(list: ContactList): Promise<void> {
  const { id, companyId } = list;
  await query(sql`
    UPDATE contact_lists SET (contacts_count, valid_count, unchecked_count) = (
      SELECT count(*), count(*) FILTER (WHERE is_whatsapp_valid), count(*) - count(is_whatsapp_valid)
      FROM contact_list_items WHERE contact_list_id = ${id})
    WHERE id = ${id}`);
  await contactListService.announce({ companyId }, id);
  for (const suffix of ['', `-${id}`])
    publish(
      'contactListItem',
      { companyId, rooms: [room.holders('campaigns.manage')] },
      { action: 'reload', contactListId: id },
      suffix,
    );
}
