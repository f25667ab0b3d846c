import type { BinaryNode } from '@whiskeysockets/baileys';
import type { Link } from '../wire/noise.ts';

/** A client that is showing a QR code or a pairing code. */
export interface PairingClient {
  link: Link;
  scan?: { number: string; id: number; outcome: PromiseWithResolvers<void> };
  onAck?: () => void;
  codeRequest?: CodeRequest;
}

/** A client's wish to be paired with a number by a code, which the server never sees. */
interface CodeRequest {
  number: string;
  ref: Buffer;
  /** Salt, IV, and the client's ephemeral key encrypted with the code. */
  wrappedKey: Buffer;
  onFinish?: (finish: BinaryNode | undefined) => void;
}
