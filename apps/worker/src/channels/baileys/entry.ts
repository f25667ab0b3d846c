import type { Ack } from '@balcao/contracts';
import type { NewArrival } from '@balcao/core';

/** What the journal stores as an arrival's payload, in JSON. Stored ones must stay readable by later versions. */
export type Entry = MessageEntry | ReceiptEntry | CallEntry;

export interface MessageEntry {
  kind: 'message';
  attrs: Record<string, string>;
  me: { id: string; lid?: string };
  /** The numbers that Baileys knew for the LIDs in `attrs`. */
  numbers: Record<string, string>;
  /** The padded plaintext, in base 64. */
  plaintext?: string;
  /** Without a plaintext: whether one may still come. */
  absence?: 'undecrypted' | 'withheld' | 'viewOnce';
}

export interface ReceiptEntry {
  kind: 'receipt';
  id: string;
  from: string;
  ack: Ack;
}

export interface CallEntry {
  kind: 'call';
  id: string;
  from: string;
  fromAlt?: string;
  name?: string;
  seconds: number;
  isVideo: boolean;
}

export const asArrival = (digest: string, entry: Entry): NewArrival => ({
  digest,
  payload: Buffer.from(JSON.stringify(entry)),
});

export const entryOf = (payload: Buffer): Entry => JSON.parse(payload.toString()) as Entry;
