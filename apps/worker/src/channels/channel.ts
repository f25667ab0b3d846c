import type { Readable } from 'node:stream';
import type { Activity, ErrorCode } from '@balcao/contracts';
import type {
  Acknowledgement,
  Address,
  Change,
  ChannelEvent,
  Lease,
  Message,
  SessionState,
  WorkerCalls,
} from '@balcao/core';

/** One way of reaching WhatsApp. Its own types stay inside its folder, and `abilitiesOf` says what it can do. */
export interface ChannelKind {
  start(context: ChannelContext): Channel;
  /** Needs no running channel, so that what was received is handled whatever became of the link. */
  parse(payload: Buffer): ChannelEvent[];
  newMessageId(): string;
}

export interface ChannelContext {
  lease: Lease;
  onState(this: void, state: SessionState): void;
  /** Called once an arrival is stored. */
  onArrival(this: void): void;
  onActivity(chat: Address, activity: Activity): void;
}

/** A stored message, as far as a channel needs it. */
export type ChannelMessage = Pick<Message, 'channelId' | 'fromMe' | 'mediaType' | 'body' | 'details' | 'raw'>;

/** A message to send or, with `change`, one to change. */
export interface Parcel {
  channelId: string;
  message: ChannelMessage;
  change?: Change;
  quoted?: ChannelMessage;
  openFile?(this: void): Promise<Readable>;
  /** The text once more, taken apart. `label` is for a button that opens the choices. */
  menu?: { heading: string; label: string; choices: { title: string; answer: string }[] };
}

export interface Sent extends Acknowledgement {
  /** All the names by which the channel knows who got it. */
  recipient?: Address;
}

export interface Profile {
  /** A group's name. */
  subject?: string;
  picture?: AsyncIterable<Uint8Array>;
}

/** One running connection. It reconnects by itself, and leaves out the calls that it is not able to make. */
export interface Channel extends Partial<WorkerCalls> {
  isOnline(): boolean;
  /** Resolves once WhatsApp has acknowledged it. After any error but the two below, it may have left. */
  send(to: Address, parcel: Parcel): Promise<Sent>;
  /** Keep what this yields only if it ends without an error. */
  fetchMedia(message: ChannelMessage): AsyncIterable<Uint8Array>;
  fetchProfile?(of: Address): Promise<Profile>;
  markRead(chat: Address, messages: ChannelMessage[]): Promise<void>;
  setBlocked(who: Address, isBlocked: boolean): Promise<void>;
  /** Also asks to hear of the customer's typing. */
  showActivity?(chat: Address, activity: Activity): Promise<void>;
  /** With `unlink`, the phone's list of linked devices loses this one too. */
  stop(how: { unlink: boolean }): Promise<void>;
}

/** WhatsApp said no, and asking again would not help. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  /** In WhatsApp's own words. */
  readonly detail?: string;

  constructor(code: ErrorCode, detail?: string) {
    super(code);
    this.code = code;
    this.detail = detail;
  }
}

/** It certainly did not happen, and may work later. */
export class Deferral extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, options?: ErrorOptions) {
    super(code, options);
    this.code = code;
  }
}
