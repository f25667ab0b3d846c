import type { Activity, ChannelName } from '@balcao/contracts';
import type { Address, Channel, ChannelEvent, ChannelMessage, Lease } from '../transport/index.ts';
import type { SessionState } from './connectionSession.ts';

/** A channel's protocol. It lives in the worker, and its own types stay inside its folder there. */
export interface ChannelAdapter {
  start(context: ChannelContext): Channel;
  /** Needs no running channel, so that what was received is handled whatever became of the link. */
  parse(payload: Buffer): ChannelEvent[];
  newMessageId(): string;
  /** What n8n and webhook integrations get for a message, where the channel has more than what is stored of it. */
  integrationContentOf?(message: ChannelMessage): object | undefined;
}

export interface ChannelContext {
  lease: Lease;
  onState(this: void, state: SessionState): void;
  /** Called once an arrival is stored. */
  onArrival(this: void): void;
  onActivity(chat: Address, activity: Activity): void;
}

const adapters = new Map<string, ChannelAdapter>();

export function registerAdapters(all: Record<ChannelName, ChannelAdapter>): void {
  for (const [name, adapter] of Object.entries(all)) adapters.set(name, adapter);
}

export function adapterOf(name: ChannelName): ChannelAdapter {
  const adapter = adapters.get(name);
  if (!adapter) throw new Error(`The adapter of ${name} is used outside a worker`);
  return adapter;
}
