import { contactListItems } from '@balcao/contracts';
import { defineResource } from '../../accounts/crud/index.ts';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { startChecking } from './checkNumbers.ts';
import { ContactListItem } from './ContactList.ts';
import { lockList, recountList } from './contactListService.ts';

export const contactListItemService = defineResource({
  contract: contactListItems,
  model: ContactListItem,
  notFound: 'ERR_NO_CONTACTLISTITEM_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (item) => [{ rooms: [room.holders('campaigns.manage')], record: item }],

  async save(actor, item, { number, contactListId = item.contactListId, fields: values = {}, ...fields }) {
    const lists = [await lockList(actor, contactListId)];
    const isMoving = !item.isNewRecord && contactListId !== item.contactListId;
    if (isMoving) lists.push(await lockList(actor, item.contactListId));

    const keys = lists.flatMap(({ columns }) => columns.map(({ key }) => key));
    if (Object.keys(values).some((key) => !keys.includes(key)))
      throw new AppError('ERR_NO_FIELD_FOUND', { field: 'fields' });
    const filled = Object.entries({ ...item.fields, ...values }).filter(([, value]) => value);
    item.set({ ...fields, contactListId, fields: Object.fromEntries(filled) });
    if (item.isNewRecord || number !== undefined) await setNumber(actor, item, number ?? '');
    await assertAlone(item);
    await item.save();
    for (const list of lists) await recountList(list);
    if (item.isWhatsappValid === null) await startChecking(actor);
  },

  async remove(actor, item) {
    const list = await lockList(actor, item.contactListId);
    await item.destroy();
    await recountList(list);
  },
});

async function setNumber(actor: Actor, item: ContactListItem, typed: string): Promise<void> {
  if (typed === '') return void item.set({ number: '', numberKey: null, isWhatsappValid: false });
  if (typed.replace(/\D/g, '') === item.number) return;
  const number = await readTypedNumber(actor, typed);
  item.set({ number, numberKey: canonicalNumber(number), isWhatsappValid: null });
}

async function assertAlone({ id, companyId, contactListId, numberKey }: ContactListItem): Promise<void> {
  const twin =
    numberKey && (await ContactListItem.findOne({ where: { companyId, contactListId, numberKey } }));
  if (twin && twin.id !== id) throw new AppError('ERR_DUPLICATED_LIST_ITEM', { field: 'number' });
}
