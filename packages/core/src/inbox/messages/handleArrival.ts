import { readSettings } from '../../accounts/settings/index.ts';
import { recordMarketingChoice } from '../../channels/connections/index.ts';
import { scheduleTemplateSync } from '../../channels/templates/index.ts';
import {
  deferArrival,
  recordHistoryFile,
  settleArrivals,
  underLease,
  wakeArrivalsAwaiting,
  type Arrival,
  type ChannelEvent,
  type Lease,
  type Source,
} from '../../channels/transport/index.ts';
import { findContactByAddress, findOrCreateContact } from '../../contacts/records/index.ts';
import { storable, withBatchCache } from '../../infra/database/index.ts';
import { applyReceipt } from './applyReceipt.ts';
import { applyWatermark } from './applyWatermark.ts';
import { storeChatTimer } from './chatTimers.ts';
import { receiveAmendment } from './receiveAmendment.ts';
import { receiveMessage } from './receiveMessage.ts';
import { settleByEcho } from './settleByEcho.ts';

export interface ParsedArrival {
  arrival: Arrival;
  events: ChannelEvent[];
}

/** Turns arrivals into contacts, tickets and messages, in order and in one transaction. Doing it twice changes nothing. */
export const handleArrivals = (lease: Lease, parsed: ParsedArrival[]): Promise<void> =>
  underLease(lease, () =>
    withBatchCache(async () => {
      const done: Arrival[] = [];
      for (const { arrival, events } of parsed) {
        const [first] = events;
        if (first?.type === 'message' && first.isEchoOf && !(await settleByEcho(lease, storable(first)))) {
          await deferArrival(arrival);
          continue;
        }
        const awaited = await handleEvents(lease, storable(events), arrival.receivedAt);
        if (awaited) await settleArrivals([arrival], awaited);
        else done.push(arrival);
      }
      await settleArrivals(done);
      const messages = parsed.flatMap(({ events }) => events.filter((event) => event.type === 'message'));
      if (messages.length > 0)
        await wakeArrivalsAwaiting(
          lease.connectionId,
          messages.map(({ channelId }) => channelId),
        );
    }),
  );

/** Gives the id of a message that must come first, if there is one. */
async function handleEvents(source: Lease, events: ChannelEvent[], receivedAt: Date) {
  let awaited: string | undefined;
  for (const event of events) {
    if (!('channelId' in event)) await handleNotice(source, event, receivedAt);
    else if (!(await handle(source, event, receivedAt))) awaited = event.channelId;
  }
  return awaited;
}

type AboutMessage = Extract<ChannelEvent, { channelId: string }>;

/** False when the event is about a message that has not come yet. */
async function handle(source: Source, event: AboutMessage, receivedAt: Date): Promise<boolean> {
  if (event.type === 'receipt') return applyReceipt(source, event);
  if (event.type === 'amendment') return receiveAmendment(source, event, receivedAt);
  const isIgnored = event.chat.group && (await readSettings(source)).CheckMsgIsGroup === 'enabled';
  if (!isIgnored) await receiveMessage(source, event, receivedAt);
  return true;
}

async function handleNotice(source: Lease, event: Exclude<ChannelEvent, AboutMessage>, receivedAt: Date) {
  const { connectionId } = source;
  if (event.type === 'templatesChanged') return scheduleTemplateSync(connectionId);
  if (event.type === 'watermark') return applyWatermark(source, event);
  if (event.type === 'history') return recordHistoryFile(source, event);
  const observed = { address: event.chat, isConfirmed: true, connectionId };
  if (event.type === 'marketingChoice') {
    const { id: contactId } = await findOrCreateContact(source, observed);
    await recordMarketingChoice(
      source,
      { connectionId, contactId },
      event.isWanted,
      event.sentAt ?? receivedAt,
    );
  } else if (event.type === 'timer') {
    const contact = await findContactByAddress(source, event.chat);
    if (contact)
      await storeChatTimer(
        { connectionId, contactId: contact.id },
        event.seconds,
        event.sentAt ?? receivedAt,
      );
  } else if (await findContactByAddress(source, event.formerly)) {
    await findOrCreateContact(source, { ...observed, formerly: event.formerly });
  }
}
