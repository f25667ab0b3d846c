import type { ErrorCode } from '@balcao/contracts';
import { query, sql } from '../../../infra/database/index.ts';
import { canonicalNumber } from '../../../infra/phoneNumbers/index.ts';
import { ContactList, recountList } from '../../../outreach/index.ts';
import type { Mapping } from '../../moveIn/index.ts';
import { attachmentOf } from '../publicFolder.ts';

export const quickMessages: Mapping = {
  table: 'QuickMessages',
  into: 'quick_messages',
  needs: ['shortcode', 'message'],
  refers: { userId: 'Users' },
  async convert(row) {
    const userId = row.idOf('userId');
    return {
      user_id: userId,
      shortcode: row.text('shortcode').trim().replace(/^\/+/, ''),
      message: row.text('message'),
      geral: row.flag('geral') || !userId,
      status: row.flag('status', true),
      file_id: await attachmentOf(row, 'quickMessage'),
    };
  },
};

/** The original Whaticket's quick messages. */
export const quickAnswers: Mapping = {
  table: 'QuickAnswers',
  into: 'quick_messages',
  needs: ['shortcut', 'message'],
  convert: (row) => ({ shortcode: row.text('shortcut'), message: row.text('message'), geral: true }),
};

export const schedules: Mapping = {
  table: 'Schedules',
  into: 'schedules',
  needs: ['body', 'sendAt', 'contactId'],
  refers: { contactId: 'Contacts', userId: 'Users', whatsappId: 'Whatsapps' },
  owner: ['contactId'],
  async convert(row) {
    const isSent = row.text('status') === 'ENVIADA' || row.instant('sentAt') !== null;
    const isPaused = !isSent && row.text('status') !== 'ERRO';
    const failure: ErrorCode = isPaused ? 'ERR_SCHEDULE_PAUSED' : 'ERR_SENDING_UNCERTAIN';
    if (isPaused) row.change('paused until somebody saves it');
    return {
      contact_id: row.parent('contactId').id,
      user_id: row.idOf('userId'),
      connection_id: row.idOf('whatsappId'),
      file_id: await attachmentOf(row),
      body: row.text('body'),
      send_at: row.instant('sendAt') ?? row.createdAt,
      sent_at: row.instant('sentAt'),
      status: isSent ? 'ENVIADA' : 'ERRO',
      failure: isSent ? null : failure,
    };
  },
};

export const contactLists: Mapping = {
  table: 'ContactLists',
  into: 'contact_lists',
  needs: ['id', 'name'],
  convert: (row) => ({ name: row.text('name') }),
  async settle(ours) {
    for (const list of await query<ContactList>(sql`SELECT id, company_id FROM contact_lists WHERE ${ours}`))
      await recountList(list);
  },
};

export const listItems: Mapping = {
  table: 'ContactListItems',
  into: 'contact_list_items',
  needs: ['name', 'number', 'contactListId'],
  refers: { contactListId: 'ContactLists' },
  owner: ['contactListId'],
  lends: ['company_id', 'name', 'number', 'email'],
  convert(row) {
    const number = row.phoneNumber('number');
    return {
      contact_list_id: row.parent('contactListId').id,
      name: row.text('name'),
      number,
      number_key: canonicalNumber(number) || null,
      email: row.text('email'),
      is_whatsapp_valid: number !== '' && row.flag('isWhatsappValid', !row.has('isWhatsappValid')),
    };
  },
  twin: {
    reason: 'its list already has the number',
    where: ({ company_id, number_key, contact_list_id }) =>
      sql`company_id = ${company_id} AND number_key = ${number_key} AND contact_list_id = ${contact_list_id}`,
  },
};

export const fileLists: Mapping = {
  table: 'Files',
  into: 'file_lists',
  needs: ['id', 'name'],
  convert: (row) => ({ name: row.text('name'), message: row.text('message') }),
};

export const fileListOptions: Mapping = {
  table: 'FilesOptions',
  into: 'file_list_options',
  needs: ['fileId', 'name', 'path'],
  refers: { fileId: 'Files' },
  owner: ['fileId'],
  convert: async (row) => ({
    file_list_id: row.parent('fileId').id,
    name: row.text('name'),
    file_id: await row.file('path', { folder: `fileList/${row.text('fileId')}`, isShared: true }),
  }),
};
