import type { ErrorCode } from '@balcao/contracts';
import type { Address, ChannelEvent, Lease, OutgoingMessage, SessionState } from '@balcao/core';

/** One way of reaching WhatsApp. Its own types stay inside its folder. */
export interface ChannelKind {
  start(context: ChannelContext): Channel;
  /** Needs no running channel, so that what was received is handled whatever became of the link. */
  parse(payload: Buffer): ChannelEvent[];
  newMessageId(): string;
}

export interface ChannelContext {
  lease: Lease;
  onState(state: SessionState): void;
  /** Called once an arrival is stored. */
  onArrival(this: void): void;
}

/** One running connection. It reconnects by itself. */
export interface Channel {
  isOnline(): boolean;
  /** Gives the message's raw form once WhatsApp has acknowledged it. Any error but a `Refusal` means: try again. */
  send(to: Address, message: OutgoingMessage): Promise<Buffer>;
  /** WhatsApp's own form of the number, or null when it has no such account. */
  checkNumber(number: string): Promise<string | null>;
  /** With `unlink`, the phone's list of linked devices loses this one too. */
  stop(how: { unlink: boolean }): Promise<void>;
}

/** WhatsApp said no, and asking again would not help. */
export class Refusal extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode) {
    super(code);
    this.code = code;
  }
}
