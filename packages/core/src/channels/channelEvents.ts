import type { Ack, MediaType } from '@balcao/contracts';

/** The ways in which a channel names a person or a group. At least one is there. */
export interface Address {
  number?: string;
  /** WhatsApp's own id for a person, which hides the number. */
  lid?: string;
  group?: string;
}

export interface MessageContent {
  mediaType: MediaType;
  body: string;
}

export interface IncomingMessage {
  type: 'message';
  channelId: string;
  chat: Address;
  /** Who wrote it, in a group. */
  author?: Address;
  authorName?: string;
  /** Typed on the company's own phone. */
  fromMe: boolean;
  /** Missing when the channel gave no usable time. */
  sentAt?: Date;
  content: MessageContent;
  raw: Buffer;
}

export interface Receipt {
  type: 'receipt';
  channelId: string;
  chat: Address;
  ack: Ack;
}

/** What a channel makes of an arrival, in our own terms. */
export type ChannelEvent = IncomingMessage | Receipt;
