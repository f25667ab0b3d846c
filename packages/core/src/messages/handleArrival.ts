import { Ack } from '@balcao/contracts';
import {
  settleArrival,
  type Arrival,
  type ChannelEvent,
  type Receipt,
  type Source,
} from '../channels/index.ts';
import { storable, transaction } from '../database/index.ts';
import { readSettings } from '../settings/index.ts';
import { lockMessage } from './findMessages.ts';
import { receiveAmendment } from './receiveAmendment.ts';
import { receiveMessage } from './receiveMessage.ts';
import { saveMessage } from './saveMessage.ts';

/** Turns an arrival into contacts, tickets and messages, in one transaction. Doing it twice changes nothing. */
export const handleArrival = (source: Source, arrival: Arrival, events: ChannelEvent[]): Promise<void> =>
  transaction(async () => {
    let awaited: string | undefined;
    for (const event of storable(events)) {
      if (!(await handle(source, event, arrival.receivedAt))) awaited = event.channelId;
    }
    await settleArrival(arrival, awaited);
  });

/** False when the event is about a message that has not come yet. */
async function handle(source: Source, event: ChannelEvent, receivedAt: Date): Promise<boolean> {
  if (event.type === 'receipt') return applyReceipt(source, event);
  if (event.type === 'amendment') return receiveAmendment(source, event, receivedAt);
  const isIgnored = event.chat.group && (await readSettings(source)).CheckMsgIsGroup === 'enabled';
  if (!isIgnored) await receiveMessage(source, event, receivedAt);
  return true;
}

async function applyReceipt({ connectionId }: Source, { channelId, ack }: Receipt): Promise<boolean> {
  const message = await lockMessage({ connectionId, channelId, fromMe: true });
  if (message && ack > message.ack)
    await saveMessage(message, { ack, ...(message.ack === Ack.failed && { failure: null }) });
  return message !== null;
}
