import type { z } from 'zod';
import type { Abilities } from './abilities.ts';

/** Parts of a connection in the API. Each of the first three readers also gets what those before it do. */
export interface ConnectionFields {
  /** What every colleague may read. */
  listed: z.ZodRawShape;
  /** What those who share a queue with the connection may read. */
  shared: z.ZodRawShape;
  /** What those who manage it may read. */
  managed: z.ZodRawShape;
  /** What they may set. */
  draft: z.ZodRawShape;
}

/** What a channel declares in its own folder. `channelCatalogue.ts` lists them. */
export interface ChannelContract {
  /** It is stored. */
  name: string;
  abilities: Abilities;
  /** Its settings, as one optional object under its name. WhatsApp's two channels have theirs as plain fields. */
  fields: ConnectionFields;
}
