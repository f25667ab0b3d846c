import { EXTRA_FIELD_LIMITS, MOST_FIELDS } from '@balcao/contracts';
import type { Address } from '../../../channels/transport/index.ts';
import { ensureFields, reviewAllValues } from '../../../contacts/fields/index.ts';
import {
  addIdentities,
  findIdentities,
  identityNamesOf,
  listIdentities,
} from '../../../contacts/identities/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { claimIdentities, Skip, tagContact, type Mapping, type Row } from '../../moveIn/index.ts';

const NEW_GROUP_ID = /^120\d{15}$/;

function addressOf(row: Row): Address {
  const [user = '', server] = row.text('number').split('@');
  const digits = user.replace(/\D/g, '');
  if (!digits) return {};
  // An old group's id is its founder's number, a dash and a time. Most forks drop the dash.
  if (row.flag('isGroup'))
    return { group: NEW_GROUP_ID.test(digits) ? digits : digits.replace(/(\d{10})$/, '-$1') };
  const lid = server === 'lid' || row.text('remoteJid') === `${digits}@lid` ? digits : row.digits('lid');
  return { ...(lid !== digits && { number: row.phoneNumber('number') }), ...(lid && { lid }) };
}

export const contacts: Mapping = {
  table: 'Contacts',
  into: 'contacts',
  needs: ['id', 'name', 'number'],
  refers: { whatsappId: 'Whatsapps' },
  lends: ['company_id', 'name'],
  convert(row) {
    const { number = '', group } = addressOf(row);
    return {
      name: row.text('name').trim() || number,
      number,
      email: row.text('email').trim(),
      is_group: group !== undefined,
      is_bot_disabled: row.flag('disableBot'),
      connection_id: row.idOf('whatsappId'),
    };
  },
  afterInsert: (rows) => claimIdentities(rows, (row) => [{ address: addressOf(row), isPrimary: true }]),
};

export const customFields: Mapping = {
  table: 'ContactCustomFields',
  needs: ['name', 'value', 'contactId'],
  refers: { contactId: 'Contacts' },
  owner: ['contactId'],
  async convert(row) {
    const field = JSON.stringify([{ name: row.text('name'), value: row.text('value') }]);
    const added = await query(sql`
      UPDATE contacts SET extra_info = extra_info || ${field}::jsonb
      WHERE id = ${row.parent('contactId').id} AND NOT extra_info @> ${field}::jsonb RETURNING id`);
    if (added.length === 0) row.merge('its contact already has it');
  },
  /** The commonest names become the company's fields. */
  async settle(ours) {
    const companies = await query<{ companyId: number; labels: string[] }>(sql`
      SELECT company_id, to_json((array_agg(label ORDER BY total DESC, label))[:${MOST_FIELDS}::int]) AS labels FROM (
        SELECT company_id, trim(extra ->> 'name') AS label, count(*) AS total FROM contacts, jsonb_array_elements(extra_info) AS extra
        WHERE ${ours} AND extra_info <> '[]' AND extra ->> 'value' <> '' GROUP BY 1, 2) AS names
      WHERE length(label) BETWEEN 1 AND ${EXTRA_FIELD_LIMITS.name} GROUP BY company_id`);
    for (const { companyId, labels } of companies) {
      await ensureFields({ companyId }, new Map(labels.map((label) => [label, 'text'])));
      await reviewAllValues({ companyId });
    }
  },
};

export const contactTags: Mapping = {
  table: 'ContactTags',
  needs: ['contactId', 'tagId'],
  refers: { contactId: 'Contacts', tagId: 'Tags' },
  owner: ['contactId'],
  convert: (row) => tagContact(row, row.parent('contactId').id, row.parent('tagId').id),
};

/** The ids by which WhatsApp hides a number. */
export const lids: Mapping = {
  table: 'WhatsappLidMaps',
  needs: ['lid', 'contactId'],
  refers: { contactId: 'Contacts' },
  owner: ['contactId'],
  async convert(row) {
    const [, lid] = /^(\d+)(?::\d+)?(?:@lid)?$/.exec(row.text('lid').trim()) ?? [];
    if (!lid) throw new Skip('its lid cannot be read');
    const contact = row.parent('contactId');
    const names = identityNamesOf({ lid });
    const [holder] = await findIdentities(contact, names);
    if (holder?.contactId === contact.id) return row.merge('its contact already has it');
    if (holder)
      throw new Skip('another contact has its lid. The two become one when the customer next writes');
    const held = await listIdentities(contact.id);
    await addIdentities(contact, names, {
      isVerified: true,
      isPrimary: true,
      address: held[0]?.address ?? null,
    });
  },
};
