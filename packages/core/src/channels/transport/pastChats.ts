import type { Ack } from '@balcao/contracts';
import type { Address, IncomingMessage } from './channelEvents.ts';

export interface PastMessage extends IncomingMessage {
  sentAt: Date;
  ack: Ack;
  isEdited: boolean;
  /** With no `author`, the company's. */
  reactions: { author?: Address; emoji: string; at: number }[];
}

/** Some of one chat's messages, oldest first. */
export interface PastChat {
  type: 'chat';
  chat: Address;
  name?: string;
  /** A person's, in the phone's address book. */
  savedName?: string;
  messages: PastMessage[];
  /** How many the phone shows as unread. Given only with the newest messages of a file. */
  unread: number;
  /** After how many seconds the chat's messages disappear, and since when. */
  timer?: { seconds: number; at: Date };
}

export interface PastNames {
  type: 'names';
  people: { address: Address; name: string }[];
}

/** What a channel makes of a history file, in pieces small enough for one transaction each. */
export type HistoryPart = PastChat | PastNames;

export interface HistoryFile {
  reference: Buffer;
  /** The oldest message wanted. Missing when none is. */
  since?: Date;
}
