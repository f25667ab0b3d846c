import type { Address } from '../../../channels/transport/index.ts';
import { identitiesNamed, identityNamesOf } from '../../../contacts/identities/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import type { Row } from '../Row.ts';

/** An account that the old system knew a contact by. */
export interface KnownAccount {
  address: Address;
  /** The WhatsApp account that a new ticket answers. */
  isPrimary: boolean;
  label?: string;
}

/** Gives contacts that were just inserted their verified identities. Of two with one in common, the older one stays. */
export async function claimIdentities(rows: Row[], accountsOf: (row: Row) => KnownAccount[]): Promise<void> {
  const claims = rows.flatMap((row) =>
    accountsOf(row).flatMap(({ address, isPrimary, label }) =>
      identityNamesOf(address).map((name) => ({
        ...name,
        company_id: row.companyId,
        contact_id: row.fields?.id,
        is_primary: isPrimary,
        label,
        // A number alone is asked of WhatsApp before the first message, which settles its ninth digit.
        address: isPrimary && Object.keys(address).join() === 'number' ? null : address,
      })),
    ),
  );
  const claimed = sql`json_populate_recordset(NULL::identities, ${JSON.stringify(claims)}) AS claim`;
  const columns = sql`company_id, contact_id, kind, scope, value, address, is_primary, label`;
  await query(sql`
    INSERT INTO identities (${columns}, is_verified) SELECT ${columns}, true FROM ${claimed} ON CONFLICT DO NOTHING`);
  const holder = sql`(
    SELECT contact_id FROM identities
    WHERE is_verified AND (company_id, kind, scope, value) = (claim.company_id, claim.kind, claim.scope, claim.value))`;
  const twins = await query<{ id: number }>(
    sql`SELECT DISTINCT contact_id AS id FROM ${claimed} WHERE contact_id <> ${holder} ORDER BY 1`,
  );
  for (const { id } of twins) {
    const row = rows.find(({ fields }) => fields?.id === id);
    if (row) row.merge('it is the twin of another contact', await absorb(id, row, accountsOf(row)));
  }
}

async function absorb(id: number, { companyId }: Row, accounts: KnownAccount[]): Promise<number | undefined> {
  const named = identitiesNamed({ companyId }, identityNamesOf(...accounts.map(({ address }) => address)));
  const [kept] = await query<{ id: number }>(sql`
    UPDATE contacts AS kept SET
      name = CASE WHEN kept.name = kept.number THEN twin.name ELSE kept.name END,
      number = coalesce(nullif(kept.number, ''), twin.number),
      email = coalesce(nullif(kept.email, ''), twin.email),
      fields = twin.fields || kept.fields,
      extra_info = kept.extra_info || (
        SELECT coalesce(jsonb_agg(extra), '[]') FROM jsonb_array_elements(twin.extra_info) AS extra
        WHERE NOT kept.extra_info @> jsonb_build_array(extra)),
      is_blocked = kept.is_blocked OR twin.is_blocked,
      is_bot_disabled = kept.is_bot_disabled OR twin.is_bot_disabled
    FROM contacts AS twin
    WHERE twin.id = ${id} AND kept.id = (SELECT min(contact_id) FROM identities WHERE ${named})
    RETURNING kept.id`);
  // The twin's WhatsApp is the kept one's if they share a name of it. Otherwise it is a second account.
  const primary = sql`identities WHERE contact_id = ${kept?.id} AND is_primary`;
  const isSameAccount = sql`EXISTS (SELECT FROM ${primary} AND ${named})`;
  await query(sql`
    UPDATE identities SET contact_id = ${kept?.id},
      address = CASE WHEN is_primary AND ${isSameAccount} THEN (SELECT address FROM ${primary} ORDER BY id LIMIT 1) ELSE address END,
      is_primary = is_primary AND (${isSameAccount} OR NOT EXISTS (SELECT FROM ${primary}))
    WHERE contact_id = ${id}`);
  await query(sql`DELETE FROM contacts WHERE id = ${id}`);
  return kept?.id;
}

export async function tagContact(row: Row, contactId: number, tagId: number): Promise<void> {
  const added = await query(sql`
    UPDATE contacts SET tag_ids = tag_ids || ${[tagId]}::bigint[] WHERE id = ${contactId} AND NOT tag_ids @> ${[tagId]} RETURNING id`);
  if (added.length === 0) row.merge('its contact already has it');
}
