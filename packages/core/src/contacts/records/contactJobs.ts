import type { Channel, Lease } from '../../channels/transport/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { storableText, transaction } from '../../infra/database/index.ts';
import { StoredFile, storeFile, urlOfFile } from '../../infra/files/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { Contact, contactAddressOf } from './Contact.ts';
import { lockContact } from './findContact.ts';
import { publishContact } from './findOrCreateContact.ts';

/** Fetches what WhatsApp shows of a person or a group. */
export const readProfile = defineJob({
  kind: 'connection',
  name: 'readProfile',
  atOnce: 1,
  tries: 3,
  async run(lease: Lease, { contactId }: { contactId: number }, channel: Channel) {
    const contact = await Contact.findByPk(contactId);
    if (!contact || !channel.fetchProfile) return;
    const { subject, picture } = await channel.fetchProfile(await contactAddressOf(contact));
    const file =
      picture &&
      (await storeFile(lease, picture, { name: 'foto.jpg', mimeType: 'image/jpeg', isShared: true }));
    await storeProfile(lease, contactId, { subject: subject && storableText(subject), picture: file });
  },
});

export const syncBlock = defineJob({
  kind: 'connection',
  name: 'syncBlock',
  atOnce: 1,
  tries: 15,
  async run(_lease: Lease, { contactId }: { contactId: number }, channel: Channel) {
    const contact = await Contact.findByPk(contactId);
    if (contact) await channel.setBlocked(await contactAddressOf(contact), contact.isBlocked);
  },
});

const storeProfile = (
  actor: Actor,
  id: number,
  { subject, picture }: { subject?: string; picture?: StoredFile },
) =>
  transaction(async () => {
    const contact = await lockContact(actor, id);
    contact.set({ pictureId: picture?.id ?? null, profilePicUrl: picture ? urlOfFile(picture) : null });
    if (subject) contact.name = subject;
    if (contact.changed()) publishContact(await contact.save());
  });
