import type { ChannelEvent, IncomingMessage, OriginalMail, Receipt } from '@balcao/core';

/** A mail is read as it is fetched, since that takes a stream and stores files. Its arrival is the outcome. */
export type MailEvent =
  Receipt | (Omit<IncomingMessage, 'raw' | 'sentAt'> & { sentAt: number; original?: OriginalMail });

export const payloadOf = (events: MailEvent[]): Buffer => Buffer.from(JSON.stringify(events));

export const parseArrival = (payload: Buffer): ChannelEvent[] =>
  (JSON.parse(payload.toString()) as MailEvent[]).map((event) => {
    if (event.type === 'receipt') return event;
    const { original, sentAt, ...message } = event;
    return {
      ...message,
      sentAt: new Date(sentAt),
      raw: Buffer.from(original ? JSON.stringify(original) : ''),
    };
  });
