import { EXTRA_FIELD_LIMITS, type ContactField, type ExtraField, type Translated } from '@balcao/contracts';
import { changeSetting } from '../../../accounts/settings/index.ts';
import { readFields } from '../../../contacts/fields/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { claimIdentities, Skip, type Mapping, type Row, type Source } from '../../moveIn/index.ts';
import { LINK } from '../addresses.ts';
import type { Inboxes } from '../inboxKinds.ts';
import { languageOf, LOCALE } from '../joins.ts';
import { identitiesOf, keepUnverified } from './contactIdentities.ts';
import { valuesOf } from './fields.ts';

/** The contact in whose conversation Evolution shows its QR codes. */
const BRIDGE_ITSELF = '+123456';

const FURTHER: Record<string, Translated> = {
  company_name: { pt: 'Empresa', en: 'Company', es: 'Empresa' },
  city: { pt: 'Cidade', en: 'City', es: 'Ciudad' },
  country: { pt: 'País', en: 'Country', es: 'País' },
  description: { pt: 'Descrição', en: 'Description', es: 'Descripción' },
};
const IDENTIFIER: Translated = { pt: 'Identificador', en: 'Identifier', es: 'Identificador' };
const UNVERIFIED_PHONE: Translated = { pt: 'Telefone informado', en: 'Phone given', es: 'Teléfono indicado' };

/** The widget makes a contact of whoever loads a page. */
const isPasserBy = (source: Source) => `
  concat(t.email, t.phone_number, t.identifier) = '' AND coalesce(t.custom_attributes, '{}') = '{}'
  AND EXISTS (SELECT FROM contact_inboxes WHERE contact_id = t.id)
  AND NOT EXISTS (SELECT FROM conversations WHERE contact_id = t.id)
  ${source.has('notes') ? 'AND NOT EXISTS (SELECT FROM notes WHERE contact_id = t.id)' : ''}`;

function furtherInfoOf(row: Row, isPhoneKept: boolean): ExtraField[] {
  const [language, more] = [languageOf(row), row.part('additional_attributes')];
  const profiles = more.part('social_profiles');
  return [
    ...Object.entries(FURTHER).map(([key, label]) => ({ name: label[language], value: more.text(key) })),
    ...profiles.columns.map((name) => ({ name, value: profiles.text(name) })),
    {
      name: IDENTIFIER[language],
      value: /^[\d:-]+@/.test(row.text('identifier')) ? '' : row.text('identifier'),
    },
    { name: UNVERIFIED_PHONE[language], value: isPhoneKept ? '' : row.text('phone_number') },
  ].filter(({ value }) => value.trim());
}

const withinLimits = (all: ExtraField[]) =>
  all.slice(0, EXTRA_FIELD_LIMITS.count).map(({ name, value }) => ({
    name: name.slice(0, EXTRA_FIELD_LIMITS.name).toWellFormed(),
    value: value.slice(0, EXTRA_FIELD_LIMITS.value).toWellFormed(),
  }));

export function contactsOf(source: Source, inboxes: Inboxes): Mapping {
  const fieldsByCompany = new Map<number, ContactField[]>();
  return {
    table: 'contacts',
    into: 'contacts',
    needs: ['id', 'name'],
    joins: {
      links: `SELECT json_agg(${LINK} ORDER BY link.id) FROM contact_inboxes AS link, (SELECT t.*) AS contacts WHERE contact_id = t.id`,
      is_passer_by: isPasserBy(source),
      locale: LOCALE,
    },
    alsoReads: { tables: ['contact_inboxes'] },
    async convert(row) {
      const { companyId } = row;
      if (row.flag('is_passer_by')) throw new Skip('it is a visitor who never wrote');
      if (row.text('phone_number') === BRIDGE_ITSELF) throw new Skip("it is the WhatsApp bridge's own");
      if (!fieldsByCompany.has(companyId)) fieldsByCompany.set(companyId, await readFields({ companyId }));

      const { accounts, typed } = identitiesOf(row, inboxes);
      const whatsApp = accounts.find(({ isPrimary }) => isPrimary)?.address;
      const [number, email] = [whatsApp?.number ?? '', row.text('email').trim()];
      if (typed.length > 0)
        row.change('they may have typed their own e-mail or number, which is kept as unverified');
      const { fields, extraInfo } = valuesOf(
        row.part('custom_attributes'),
        fieldsByCompany.get(companyId) ?? [],
      );
      const isPhoneKept = whatsApp !== undefined && !typed.some((address) => address.number);
      return {
        name: row.text('name').trim() || number || email,
        number,
        email,
        is_group: whatsApp?.group !== undefined,
        is_blocked: row.flag('blocked'),
        fields,
        extra_info: withinLimits([...extraInfo, ...furtherInfoOf(row, isPhoneKept)]),
      };
    },

    async afterInsert(rows) {
      const known = new Map(rows.map((row) => [row, identitiesOf(row, inboxes)]));
      await claimIdentities(rows, (row) => known.get(row)?.accounts ?? []);
      await keepUnverified(rows, (row) => known.get(row)?.typed ?? []);
    },

    /** A company that had groups goes on hearing them. */
    async settle(ours) {
      const companies = await query<{ companyId: number }>(
        sql`SELECT DISTINCT company_id FROM contacts WHERE ${ours} AND is_group`,
      );
      for (const company of companies) await changeSetting(company, 'CheckMsgIsGroup', 'disabled');
    },
  };
}
