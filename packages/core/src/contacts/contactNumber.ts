import type { Actor } from '../access/index.ts';
import { addErrand, channelsWith } from '../channels/index.ts';
import { Connection } from '../connections/index.ts';
import { query, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { readSettings } from '../settings/index.ts';
import { confirmNumber } from './confirmNumber.ts';
import type { Contact } from './Contact.ts';
import { readPhoneNumber, withNinthDigit } from './phoneNumbers.ts';
import { aliasesOf, findContactByAddress } from './recogniseContact.ts';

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
  const { defaultCountryCode } = await readSettings(actor);
  const number = readPhoneNumber(typed, { defaultCountryCode, assume: 'national' });
  if (!number) throw new AppError('ERR_MALFORMED_NUMBER', { field: 'number' });
  if (owner && isSameNumber(owner.number, number)) return { number: owner.address ? owner.number : number };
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
  const { companyId, number: old } = contact;
  if (contact.name === old) contact.name = number;
  contact.number = number;
  if (isSameNumber(old, number)) return void (await contact.save());
  await assertFree(contact, number, contact);

  // One whose number WhatsApp hides keeps the only address that is known to reach it.
  if (old) {
    contact.set({ address: null, pictureId: null, profilePicUrl: null });
    await query(sql`DELETE FROM contact_aliases WHERE contact_id = ${contact.id}`);
  }
  if (confirmedOn) contact.address ??= { number };
  const { id: contactId, isBlocked } = await contact.save();
  await query(sql`
    INSERT INTO contact_aliases (company_id, alias, contact_id)
    SELECT ${companyId}, unnest(${aliasesOf({ number })}::text[]), ${contactId}`);

  if (confirmedOn) await addErrand(confirmedOn, 'readProfile', { contactId });
  for (const { id } of isBlocked ? await Connection.findAll({ where: { companyId } }) : [])
    await addErrand(id, 'syncBlock', { contactId });
}

const isSameNumber = (one: string, other: string) => withNinthDigit(one) === withNinthDigit(other);

async function assertFree(actor: Actor, number: string, owner?: Contact): Promise<void> {
  const holder = await findContactByAddress(actor, { number });
  if (holder && holder.id !== owner?.id) throw new AppError('ERR_DUPLICATED_CONTACT', { field: 'number' });
}
