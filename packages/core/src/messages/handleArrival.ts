import {
  noteMarketingChoice,
  planTemplateSync,
  settleArrival,
  type Arrival,
  type ChannelEvent,
  type Source,
} from '../channels/index.ts';
import { findContactByAddress, recogniseContact } from '../contacts/index.ts';
import { storable, transaction } from '../database/index.ts';
import { readSettings } from '../settings/index.ts';
import { applyReceipt } from './applyReceipt.ts';
import { receiveAmendment } from './receiveAmendment.ts';
import { receiveMessage } from './receiveMessage.ts';

/** Turns an arrival into contacts, tickets and messages, in one transaction. Doing it twice changes nothing. */
export const handleArrival = (source: Source, arrival: Arrival, events: ChannelEvent[]): Promise<void> =>
  transaction(async () => {
    let awaited: string | undefined;
    for (const event of storable(events)) {
      if (!('channelId' in event)) await takeNotice(source, event, arrival.receivedAt);
      else if (!(await handle(source, event, arrival.receivedAt))) awaited = event.channelId;
    }
    await settleArrival(arrival, awaited);
  });

type AboutMessage = Extract<ChannelEvent, { channelId: string }>;

/** False when the event is about a message that has not come yet. */
async function handle(source: Source, event: AboutMessage, receivedAt: Date): Promise<boolean> {
  if (event.type === 'receipt') return applyReceipt(source, event);
  if (event.type === 'amendment') return receiveAmendment(source, event, receivedAt);
  const isIgnored = event.chat.group && (await readSettings(source)).CheckMsgIsGroup === 'enabled';
  if (!isIgnored) await receiveMessage(source, event, receivedAt);
  return true;
}

async function takeNotice(source: Source, event: Exclude<ChannelEvent, AboutMessage>, receivedAt: Date) {
  const { connectionId } = source;
  if (event.type === 'templatesChanged') return planTemplateSync(connectionId);
  const sighting = { address: event.chat, isConfirmed: true, connectionId };
  if (event.type === 'marketingChoice') {
    const { id: contactId } = await recogniseContact(source, sighting);
    await noteMarketingChoice({ connectionId, contactId }, event.isWanted, event.sentAt ?? receivedAt);
  } else if (await findContactByAddress(source, event.formerly)) {
    await recogniseContact(source, { ...sighting, formerly: event.formerly });
  }
}
