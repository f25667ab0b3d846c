import type { ChannelKind } from '../channel.ts';
import { newOwnId } from './ids.ts';
import { parseUpdate } from './parseUpdate.ts';
import { startChannel } from './startChannel.ts';

export { asBaileysContent } from './baileysShape.ts';
export { isMetaId } from './ids.ts';

/** Meta's official API: calls to its Graph going out, and its webhooks coming in through our API. */
export const cloudApi: ChannelKind = { start: startChannel, parse: parseUpdate, newMessageId: newOwnId };
