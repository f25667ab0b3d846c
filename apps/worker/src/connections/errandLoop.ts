import {
  Contact,
  dueErrands,
  finishErrand,
  giveUpDownload,
  log,
  Message,
  postponeErrand,
  storableText,
  storeFile,
  storeProfile,
  storeTemplates,
  type Errand,
  type ErrandKind,
  type Errands,
  type Lease,
} from '@balcao/core';
import { Refusal, type Channel } from '../channels/index.ts';
import type { Loop } from '../loop.ts';
import { downloadMedia, StoreFault } from '../media/downloadMedia.ts';
import { pool } from '../pool.ts';

/** With the back-off, about a day: time enough to mend a disk. */
const TRIES_ON_OUR_FAULT = 35;

interface Duty<Kind extends ErrandKind> {
  /** Each kind has places of its own, so that a slow download delays no receipt. */
  atOnce: number;
  tries: number;
  run(payload: Errands[Kind]): Promise<void>;
  giveUp?(payload: Errands[Kind], error: unknown): Promise<void>;
}

function dutiesOf(lease: Lease, channel: Channel): { [Kind in ErrandKind]: Duty<Kind> } {
  async function reach(contactId: number) {
    const contact = await Contact.findByPk(contactId);
    return contact && { contact, address: contact.address ?? { number: contact.number } };
  }
  return {
    downloadMedia: {
      atOnce: 4,
      tries: 4,
      run: ({ messageId }) => downloadMedia(channel, messageId),
      giveUp: ({ messageId }, error) =>
        giveUpDownload(messageId, error instanceof Refusal ? error.code : 'ERR_WAPP_DOWNLOAD_MEDIA'),
    },
    markRead: {
      atOnce: 2,
      tries: 5,
      async run({ contactId, messageIds }) {
        const found = await reach(contactId);
        if (found)
          await channel.markRead(
            found.address,
            await Message.findAll({ where: { id: messageIds }, order: ['id'] }),
          );
      },
    },
    readProfile: {
      atOnce: 1,
      tries: 3,
      async run({ contactId }) {
        const found = await reach(contactId);
        if (!found || !channel.fetchProfile) return;
        const { subject, picture } = await channel.fetchProfile(found.address);
        const file =
          picture &&
          (await storeFile(lease, picture, { name: 'foto.jpg', mimeType: 'image/jpeg', isShared: true }));
        await storeProfile(lease, contactId, { subject: subject && storableText(subject), picture: file });
      },
    },
    syncTemplates: {
      atOnce: 1,
      tries: 12,
      run: async () => storeTemplates(lease.connectionId, (await channel.fetchTemplates?.({})) ?? []),
    },
    syncBlock: {
      atOnce: 1,
      tries: 15,
      async run({ contactId }) {
        const found = await reach(contactId);
        if (found) await channel.setBlocked(found.address, found.contact.isBlocked);
      },
    },
  };
}

/** Runs what a connection has to do on WhatsApp apart from sending. */
export function errandLoop(lease: Lease, channel: Channel): Loop {
  const { connectionId } = lease;
  const duties = dutiesOf(lease, channel);

  async function attempt<Kind extends ErrandKind>(errand: Errand<Kind>): Promise<void> {
    const duty = duties[errand.kind];
    try {
      await duty.run(errand.payload);
    } catch (err) {
      if (!channel.isOnline()) return;
      log.warn({ err, connectionId, errand: errand.kind }, 'An errand failed');
      const tries = err instanceof StoreFault ? TRIES_ON_OUR_FAULT : duty.tries;
      if (!(err instanceof Refusal) && errand.failures + 1 < tries) return postponeErrand(errand);
      await duty.giveUp?.(errand.payload, err);
    }
    await finishErrand(errand);
  }

  return pool<Errand>('errands', attempt, (busy) => {
    if (!channel.isOnline()) return [];
    const room = (Object.keys(duties) as ErrandKind[]).map((kind): [ErrandKind, number] => [
      kind,
      duties[kind].atOnce - busy.filter((errand) => errand.kind === kind).length,
    ]);
    return dueErrands(
      connectionId,
      busy.map(({ id }) => id),
      room,
    );
  });
}
