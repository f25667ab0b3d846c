import type { Router } from 'express';
import { z } from 'zod';
import type { ReceivedMessage } from './views.ts';

/** A customer's message, as `POST /send` takes it for any channel. */
export const customerMessage = z.looseObject({
  from: z.coerce.string().min(1),
  /** The company's account. The demo's by default. */
  to: z.coerce.string().optional(),
  name: z.string().optional(),
  text: z.string().optional(),
  /** A repeated one is delivered again. */
  id: z.coerce.string().optional(),
  media: z
    .object({ kind: z.string(), base64: z.base64(), mimetype: z.string(), fileName: z.string().optional() })
    .optional(),
});

/** The customers' side of one channel. */
export interface FakeChannel {
  /** It validates its own input. */
  send(message: unknown): Promise<{ id: string }> | { id: string };
  /** What has reached a customer, oldest first. */
  received(customer: string): ReceivedMessage[];
}

/** The fake of a service that one or more channels go through. */
export interface FakeService {
  channels: Record<string, FakeChannel>;
  routes: Router;
  /** The environment that points the product at it. */
  settings: Record<string, string>;
  close(): Promise<void> | void;
}

export interface ServiceOptions {
  /** The sandbox's own address. */
  url: string;
  dataDir?: string;
  /** For the phone page, which then reads again. */
  onChange(this: void): void;
}
