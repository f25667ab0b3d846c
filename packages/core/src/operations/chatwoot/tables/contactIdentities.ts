import type { Address } from '../../../channels/transport/index.ts';
import { identityKeysOf, identityNamesOf } from '../../../contacts/identities/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import type { KnownAccount, Row } from '../../moveIn/index.ts';
import { addressOfEmail, addressOfLink, emailIn, phoneOf, whatsAppOf } from '../addresses.ts';
import type { Inboxes } from '../inboxKinds.ts';
import { checksSenders } from './channelSettings.ts';

/** On these, customers say for themselves who they are. */
const UNCHECKED_INBOXES = ['Channel::WebWidget', 'Channel::Api'];

export interface KnownAs {
  /** What a channel or the company vouches for, with the primary WhatsApp first. */
  accounts: KnownAccount[];
  /** What they may only have typed. */
  typed: Address[];
}

function labelOf(row: Row, { account }: Address): string | undefined {
  const more = row.part('additional_attributes');
  if (account?.channel === 'email') return account.id;
  const userName = account && more.text(`social_${account.channel}_user_name`);
  return userName ? `@${userName}` : undefined;
}

export function identitiesOf(row: Row, inboxes: Inboxes): KnownAs {
  const links = row.parts('links');
  const mayHaveTyped = links.some((link) => {
    const inbox = inboxes.get(link.count('inbox_id'));
    return inbox && !inbox.isBridge && UNCHECKED_INBOXES.includes(inbox.type);
  });
  const linked = links.flatMap((link) => {
    const inbox = inboxes.get(link.count('inbox_id'));
    const address = addressOfLink(row, inboxes, link);
    if (!address && inbox?.channel) row.change('its id in an inbox cannot be read, and was dropped');
    // A mailbox that checks no sender knows each by this alone. On any other, it would serve only a forger.
    if (address?.account?.channel === 'email' && inbox && !checksSenders(inbox.settings))
      return [{ account: { ...address.account, scope: 'unchecked' } }, address];
    return [address];
  });
  const addresses = [...linked, mayHaveTyped ? undefined : whatsAppOf(row)]
    .filter((address) => address !== undefined)
    .toReversed();
  const primary = addresses.find(({ account }) => !account);
  const accounts = addresses.map((address) => ({
    address,
    isPrimary: address === primary,
    label: labelOf(row, address),
  }));

  const [number, email] = mayHaveTyped ? [phoneOf(row), emailIn(row.text('email'))] : [];
  const verified = identityKeysOf(...addresses);
  const typed = [number && { number }, email && addressOfEmail(email)]
    .filter((address) => typeof address === 'object')
    // A bridge may have written a hidden id as the number.
    .filter((address) => !primary?.lid || address.number !== primary.lid)
    .filter((address) => !identityKeysOf(address).some((key) => verified.includes(key)));
  return { accounts, typed };
}

/** They find no contact and merge none. */
export async function keepUnverified(rows: Row[], typedBy: (row: Row) => Address[]): Promise<void> {
  const claims = rows.flatMap((row) =>
    identityNamesOf(...typedBy(row)).map((name) => ({
      ...name,
      company_id: row.companyId,
      contact_id: row.fate?.mergedInto ?? row.fields?.id,
    })),
  );
  const columns = sql`company_id, contact_id, kind, scope, value`;
  await query(sql`
    INSERT INTO identities (${columns}, is_verified, is_primary)
    SELECT ${columns}, false, false FROM json_populate_recordset(NULL::identities, ${JSON.stringify(claims)})`);
}
