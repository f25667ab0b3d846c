import { readTypedNumber } from '../../accounts/settings/index.ts';
import { channelsWith, Connection } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import {
  identityNamesOf,
  listIdentities,
  primaryAddressOf,
  primaryIdentityChanged,
  saveAccount,
  WHATSAPP_KINDS,
} from '../identities/index.ts';
import { confirmNumber } from './confirmNumber.ts';
import type { Contact } from './Contact.ts';
import { readProfile, scheduleBlockSync } from './contactJobs.ts';
import { findContactByAddress } from './findOrCreateContact.ts';

export interface CheckedNumber {
  number: string;
  /** The connection through which WhatsApp vouched for it. */
  confirmedOn?: number;
}

/** One that can say who is on WhatsApp. */
export const findOnlineConnection = ({ companyId }: Actor): Promise<Connection | null> =>
  Connection.findOne({
    where: { companyId, status: 'CONNECTED', channel: channelsWith('directory') },
    order: [['isDefault', 'DESC'], 'id'],
  });

/** Reads a typed number, and asks WhatsApp about it when a connection is online. Call it outside a transaction. */
export async function checkTypedNumber(actor: Actor, typed: string, owner?: Contact): Promise<CheckedNumber> {
  if (owner?.isGroup) throw new AppError('ERR_GROUP_HAS_NO_NUMBER', { field: 'number' });
  const number = await readTypedNumber(actor, typed);
  if (owner && isSameNumber(owner.number, number))
    return { number: (await primaryAddressOf(owner.id)) ? owner.number : number };
  await assertFree(actor, number, owner);

  const connectionId = (await findOnlineConnection(actor))?.id;
  const confirmed = connectionId && (await confirmNumber({ ...actor, connectionId }, number));
  return confirmed ? { number: confirmed, confirmedOn: connectionId } : { number };
}

/** Saves a new or locked contact under a number. All that led to its old number is forgotten. */
export async function saveWithNumber(
  contact: Contact,
  { number, confirmedOn }: CheckedNumber,
): Promise<void> {
  const { number: old, isNewRecord: isNew } = contact;
  if (contact.name === old) contact.name = number;
  contact.number = number;
  if (isSameNumber(old, number)) return void (await contact.save());
  await assertFree(contact, number, contact);

  if (old) contact.set({ pictureId: null, profilePicUrl: null });
  const { id: contactId, isBlocked } = await contact.save();
  if (old)
    await query(
      sql`DELETE FROM identities WHERE contact_id = ${contactId} AND kind = ANY(${WHATSAPP_KINDS})`,
    );
  // One whose number WhatsApp hides keeps the only address that is known to reach it.
  const held = await listIdentities(contactId);
  const primary = held.filter(({ isPrimary }) => isPrimary);
  await saveAccount(contact, {
    held,
    names: [...primary, ...identityNamesOf({ number })],
    address: primary[0]?.address ?? (confirmedOn ? { number } : null),
    becomesPrimary: true,
  });
  if (!isNew) await primaryIdentityChanged.run({ contactId, formerIds: [] });

  if (confirmedOn) await scheduleConnectionJob(confirmedOn, readProfile, { contactId });
  if (isBlocked) await scheduleBlockSync(contact);
}

const isSameNumber = (one: string, other: string) => canonicalNumber(one) === canonicalNumber(other);

async function assertFree(actor: Actor, number: string, owner?: Contact): Promise<void> {
  const holder = await findContactByAddress(actor, { number });
  if (holder && holder.id !== owner?.id) throw new AppError('ERR_DUPLICATED_CONTACT', { field: 'number' });
}
