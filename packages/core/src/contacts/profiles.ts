import type { Actor } from '../access/index.ts';
import { findOwned, forChange, transaction } from '../database/index.ts';
import { urlOfFile, type StoredFile } from '../files/index.ts';
import { Contact } from './Contact.ts';
import { announceContact } from './recogniseContact.ts';

export const findContact = ({ companyId }: Actor, id: number): Promise<Contact> =>
  findOwned(Contact, { companyId, id }, 'ERR_NO_CONTACT_FOUND');

export const lockContact = ({ companyId }: Actor, id: number): Promise<Contact> =>
  findOwned(Contact, { companyId, id }, 'ERR_NO_CONTACT_FOUND', forChange);

/** What WhatsApp shows of a person or a group. */
export const storeProfile = (
  actor: Actor,
  id: number,
  { subject, picture }: { subject?: string; picture?: StoredFile },
) =>
  transaction(async () => {
    const contact = await lockContact(actor, id);
    contact.set({ pictureId: picture?.id ?? null, profilePicUrl: picture ? urlOfFile(picture) : null });
    if (subject) contact.name = subject;
    if (contact.changed()) announceContact(await contact.save());
  });
