import { randomUUID } from 'node:crypto';
import {
  PermanentSendError,
  showTypingToVisitor,
  visitorMessageIdOf,
  type ChannelAdapter,
} from '@balcao/core';

/** Visitors write to the API and read from the database, so to send a message is only to mark it as theirs. */
export const siteChat: ChannelAdapter = {
  newMessageId: randomUUID,
  parse: () => [],
  start({ onState }) {
    onState({ status: 'CONNECTED' });
    return {
      isOnline: () => true,
      send({ account }, { channelId, change }) {
        if (!account) throw new PermanentSendError('ERR_CONTACT_UNREACHABLE');
        return Promise.resolve({
          raw: Buffer.alloc(0),
          channelId: change ? undefined : visitorMessageIdOf(account, channelId),
        });
      },
      fetchMedia() {
        throw new PermanentSendError('ERR_NO_FILE_FOUND');
      },
      showActivity({ account }, activity) {
        if (account && activity === 'typing') showTypingToVisitor(account);
        return Promise.resolve();
      },
      stop: () => Promise.resolve(),
    };
  },
};
