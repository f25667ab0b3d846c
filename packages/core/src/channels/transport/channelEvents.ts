import type { Ack, ChannelName, ErrorCode, MediaType, MessageDetails } from '@balcao/contracts';

/** A person on a channel that does not go by phone numbers. */
export interface Account {
  channel: ChannelName;
  /** Within what the id is unique, such as one page or one site. Empty where it means the same everywhere. */
  scope: string;
  id: string;
}

/** The ways in which a channel names a person or a group. At least one is there. */
export interface Address {
  number?: string;
  /** WhatsApp's own id for a person, which hides the number. */
  lid?: string;
  /** The Cloud API's id for a person, which may hide the number too. */
  userId?: string;
  group?: string;
  /** It comes alone: the others are WhatsApp's. */
  account?: Account;
}

/** The connection on which something arrived or leaves. */
export interface Source {
  companyId: number;
  connectionId: number;
}

export interface MessageContent {
  mediaType: MediaType;
  body: string;
  details?: MessageDetails;
}

interface InChat {
  /** The message's id or, for what changes a message, that message's. */
  channelId: string;
  chat: Address;
}

interface Written extends InChat {
  /** Who wrote it, in a group. */
  author?: Address;
  authorName?: string;
  /** Done on the company's own phone. */
  fromMe: boolean;
  /** Missing when the channel gave no usable time. */
  sentAt?: Date;
}

/** Where a message stands, on a channel with threads. */
interface Threading {
  /** Of the thread that it begins, unless it answers a message that we have. */
  key: string;
  subject: string;
  /** The ids of the messages that it follows, nearest first. */
  answers?: string[];
  /** Who else got it. Without it, the ticket keeps those that it has. */
  cc?: string[];
}

export interface StoredContent extends MessageContent {
  fileId: number;
}

export interface IncomingMessage extends Written {
  type: 'message';
  content: MessageContent;
  /** What people call the customer's account, such as its user name. */
  accountLabel?: string;
  /** What it answers, with as much of that as came along. */
  quote?: { channelId: string; fromMe: boolean; content: MessageContent };
  /** On a channel with threads: the one that it belongs to, or begins. */
  thread?: Threading;
  /** From a channel that stores files as they come: its own, and those that become the messages after it. */
  fileId?: number;
  attachments?: StoredContent[];
  /** It is for people alone to answer. */
  barsBots?: boolean;
  /** It opens the channel's reply window. */
  opensWindow?: boolean;
  /** For the channel's copy of a message of the company's: whether it is this one, which we sent under an id of ours. */
  isEchoOf?(this: void, sent: MessageContent & { channelId: string | null }): boolean;
  /** The chat's timer, where the message tells it. */
  timer?: number;
  raw: Buffer;
}

export type Change = { kind: 'edit'; body: string } | { kind: 'revoke' } | { kind: 'react'; emoji: string };

/** Phones make more changes than we do. */
export type IncomingChange =
  | Change
  | { kind: 'vote'; options: string[] }
  /** An edit of more than the text. */
  | { kind: 'rewrite'; body: string; details: MessageDetails }
  /** An edit whose new text cannot be read. */
  | { kind: 'outdate' }
  /** A deletion after which nothing of the message may be kept. */
  | { kind: 'erase' };

/** A change that is encrypted with a secret of the message that it changes. */
export interface SealedChange {
  kind: 'sealed';
  /** `sender` is every name that we know for whoever made the change. */
  open(
    original: { raw: Buffer | null; details: MessageDetails },
    sender: Address,
  ): IncomingChange | undefined;
}

export interface Amendment extends Written {
  type: 'amendment';
  change: IncomingChange | SealedChange;
}

/** A chat's messages now disappear after so many seconds or, with 0, stay. */
interface TimerChange {
  type: 'timer';
  chat: Address;
  seconds: number;
  sentAt?: Date;
}

export interface Receipt extends InChat {
  type: 'receipt';
  ack: Ack;
  /** The id under which we sent it, where the channel chose another. */
  ownId?: string;
  /** With `Ack.failed`. A passing one, such as a rate limit, is worth another try. */
  failure?: { code: ErrorCode; detail?: string; isPassing?: boolean };
  pricing?: MessageDetails['pricing'];
}

/** All that was sent to a chat up to some time has been delivered, or read. */
export interface Watermark {
  type: 'watermark';
  chat: Address;
  ack: Ack;
  upTo: Date;
}

/** A customer has a new number or id. */
interface Move {
  type: 'move';
  chat: Address;
  formerly: Address;
}

interface MarketingChoice {
  type: 'marketingChoice';
  chat: Address;
  isWanted: boolean;
  sentAt?: Date;
}

/** The company's phone has uploaded a part of its history. */
export interface HistoryNotice {
  type: 'history';
  /** By which the channel can fetch it. */
  reference: Buffer;
  progress?: number;
}

/** What a channel makes of an arrival, in our own terms. */
export type ChannelEvent =
  | IncomingMessage
  | Amendment
  | Receipt
  | Watermark
  | Move
  | MarketingChoice
  | TimerChange
  | HistoryNotice
  | { type: 'templatesChanged' };
