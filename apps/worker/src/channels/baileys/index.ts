import { generateMessageIDV2 } from '@whiskeysockets/baileys';
import type { ChannelKind } from '../channel.ts';
import { parseEntry } from './parseEntry.ts';
import { startChannel } from './startChannel.ts';

export { asWaMessage } from './outgoingContent.ts';

/** WhatsApp Web's protocol, as one more linked device of the company's phone. */
export const baileys: ChannelKind = {
  start: startChannel,
  parse: parseEntry,
  newMessageId: () => generateMessageIDV2(),
};
