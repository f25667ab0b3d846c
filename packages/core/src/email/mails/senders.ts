import { identityNamesOf, listIdentities, saveAccount } from '../../contacts/identities/index.ts';
import {
  findContactByAddress,
  findOrCreateContact,
  lockContact,
  publishContact,
} from '../../contacts/records/index.ts';
import type { ThreadSender } from '../../inbox/messages/index.ts';
import { query, sql } from '../../infra/database/index.ts';

/**
 * A proven address goes to the one contact for whom the company recorded it, and otherwise to a new one.
 * A contact who only said that it was theirs gets nothing.
 */
export async function meetVerifiedSender({ source, account, name }: ThreadSender): Promise<void> {
  const address = { account };
  if (account.channel !== 'email' || account.scope !== '' || (await findContactByAddress(source, address)))
    return;
  const [recorded, rival] = await query<{ id: number }>(sql`
    SELECT id FROM contacts
    WHERE company_id = ${source.companyId} AND email <> '' AND lower(email) = ${account.id} AND NOT is_group
      AND NOT EXISTS (
        SELECT FROM identities WHERE contact_id = contacts.id AND kind = 'email' AND scope = '' AND value = ${account.id} AND NOT is_verified)
    LIMIT 2`);
  if (recorded && !rival) {
    const contact = await lockContact(source, recorded.id);
    const held = await listIdentities(contact.id);
    await saveAccount(contact, { held, names: identityNamesOf(address), address, becomesPrimary: false });
    return;
  }
  const contact = await findOrCreateContact(source, {
    address,
    name,
    isConfirmed: true,
    connectionId: source.connectionId,
  });
  publishContact(await contact.update({ email: account.id }));
}
