import type { Readable } from 'node:stream';
import type { Activity, Message, MessageDetails } from '@balcao/contracts';
import type { WorkerCalls } from '../../infra/cluster/index.ts';
import type { Address, Change, MessageContent } from './channelEvents.ts';
import type { HistoryFile, HistoryPart } from './pastChats.ts';

/** A stored message, as far as a channel needs it. */
export interface ChannelMessage extends Required<MessageContent> {
  channelId: string | null;
  fromMe: boolean;
  raw: Buffer | null;
}

/** A message to send or, with `change`, one to change. */
export interface OutboundMessage {
  channelId: string;
  message: ChannelMessage & Pick<Message, 'id' | 'ticketId' | 'origin'> & { fileId: number | null };
  change?: Change;
  quoted?: ChannelMessage;
  /** After how many seconds the chat's messages disappear, if they do. */
  timer?: number | null;
  /** The reply window has closed, and it leaves only because a person wrote it. */
  isLate?: boolean;
  openFile?(this: void): Promise<Readable>;
  /** Only for a channel that has buttons. `label` is for one that opens the choices. */
  menu?: NonNullable<MessageDetails['menu']> & { label: string };
}

export interface Acknowledgement {
  raw: Buffer;
  /** From a channel that chooses ids itself. */
  channelId?: string;
}

export interface Sent extends Acknowledgement {
  /** All the names by which the channel knows who got it. */
  recipient?: Address;
}

export interface Profile {
  /** A group's name. */
  subject?: string;
  /** A person's. It is given only to a contact that has none. */
  name?: string;
  accountLabel?: string;
  picture?: AsyncIterable<Uint8Array>;
}

/** One running connection. It reconnects by itself, and leaves out the calls that it is not able to make. */
export interface Channel extends Partial<WorkerCalls> {
  isOnline(): boolean;
  /** It is online, and what customers wrote while it was not has yet to be stored as arrivals. */
  isCatchingUp?(): boolean;
  /** Resolves once the channel has acknowledged it. After any error but a `PermanentSendError` or a `RetryableSendError`, it may have left. */
  send(to: Address, outbound: OutboundMessage): Promise<Sent>;
  /** Keep what this yields only if it ends without an error. */
  fetchMedia(message: ChannelMessage): AsyncIterable<Uint8Array>;
  /** Fails before it yields anything if the file is not whole. */
  readHistory?(file: HistoryFile): AsyncIterable<HistoryPart>;
  fetchProfile?(of: Address): Promise<Profile>;
  markRead?(chat: Address, messages: ChannelMessage[]): Promise<void>;
  /** Without it, what a blocked contact writes is dropped here. */
  setBlocked?(who: Address, isBlocked: boolean): Promise<void>;
  /** Also subscribes to the customer's typing. */
  showActivity?(chat: Address, activity: Activity): Promise<void>;
  /** Changes its token for one that lasts longer, which the caller stores. */
  renewToken?(): Promise<{ token: string; expiresAt: Date }>;
  /** With `unlink`, the phone's list of linked devices loses this one too. */
  stop(how: { unlink: boolean }): Promise<void>;
}
