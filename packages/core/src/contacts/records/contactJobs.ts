import { channelsWith, Connection } from '../../channels/connections/index.ts';
import type { Channel, Lease, Profile } from '../../channels/transport/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { storable, transaction } from '../../infra/database/index.ts';
import { storeFile, urlOfFile, type StoredFile } from '../../infra/files/index.ts';
import { defineJob, scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { labelIdentity, listIdentities, type Identity } from '../identities/index.ts';
import { Contact, contactAddressOf, hasOwnName } from './Contact.ts';
import { lockContact } from './findContact.ts';
import { publishContact } from './findOrCreateContact.ts';

/** Fetches what a channel shows of a person or a group. Without `identityId`, that of their WhatsApp. */
export const readProfile = defineJob({
  kind: 'connection',
  name: 'readProfile',
  atOnce: 1,
  tries: 3,
  async run(
    lease: Lease,
    { contactId, identityId }: { contactId: number; identityId?: number | null },
    channel: Channel,
  ) {
    const contact = await Contact.findByPk(contactId);
    if (!contact || !channel.fetchProfile) return;
    const account = (await listIdentities(contactId)).find(
      ({ id, address }) => id === identityId && address?.account,
    );
    const { picture, ...words } = await channel.fetchProfile(
      account?.address ?? (await contactAddressOf(contact)),
    );
    const file =
      picture &&
      (await storeFile(lease, picture, { name: 'foto.jpg', mimeType: 'image/jpeg', isShared: true }));
    await storeProfile(lease, contactId, { ...storable(words), picture: file }, account);
  },
});

export const syncBlock = defineJob({
  kind: 'connection',
  name: 'syncBlock',
  atOnce: 1,
  tries: 15,
  async run(_lease: Lease, { contactId }: { contactId: number }, channel: Channel) {
    const contact = await Contact.findByPk(contactId);
    const address = contact && (await contactAddressOf(contact));
    if (address && Object.values(address).some(Boolean))
      await channel.setBlocked?.(address, contact.isBlocked);
  },
});

/** Each number tells WhatsApp as soon as it is online. */
export async function scheduleBlockSync({ id: contactId, companyId }: Contact): Promise<void> {
  for (const { id } of await Connection.findAll({ where: { companyId, channel: channelsWith('numbers') } }))
    await scheduleConnectionJob(id, syncBlock, { contactId });
}

const storeProfile = (
  actor: Actor,
  id: number,
  { subject, name, accountLabel, picture }: Omit<Profile, 'picture'> & { picture?: StoredFile },
  account?: Identity,
) =>
  transaction(async () => {
    const contact = await lockContact(actor, id);
    // The picture that it has may be another channel's.
    if (picture || !account)
      contact.set({ pictureId: picture?.id ?? null, profilePicUrl: picture ? urlOfFile(picture) : null });
    if (subject) contact.name = subject;
    if (name && !hasOwnName(contact)) contact.name = name;
    if (account && accountLabel) await labelIdentity(account, accountLabel);
    if (contact.changed()) publishContact(await contact.save());
  });
