import { until } from '../support/until.ts';

/** One of a channel's customers, with their app or browser. */
interface Customer {
  /** With `again`, which an earlier call gave, the channel delivers that same message once more. */
  send(
    text: string,
    more?: { file?: { name: string; type: string; bytes: Buffer }; again?: unknown },
  ): Promise<unknown>;
  /** The texts that have reached them, oldest first, without formatting. Files with no caption are left out. */
  inbox(): Promise<string[]> | string[];
  /** The bytes of the files that have reached them. */
  files(): Promise<Buffer[]> | Buffer[];
  /** Presses the button with this title, under the latest message. Only where the channel has buttons. */
  press?(title: string): Promise<unknown>;
}

/** How the conformance suite and the chaos run use a channel. */
export interface Driver {
  name: string;
  /** Sets up an account at the far end and a connection to it, with these fields. `product` may also be a rig's install. */
  connect(
    product,
    admin,
    fields: object,
  ): Promise<{ line; customer(name: string): Promise<Customer> | Customer; close?(): Promise<void> }>;
}

/** Adds a connection, and gives it once it works. */
export async function connected(admin, fields: object) {
  const { id } = await admin.post('/whatsapp', fields);
  return until(async () => {
    const line = await admin.get(`/whatsapp/${id}`);
    return line.status === 'CONNECTED' && line;
  });
}
