import { EventEmitter } from 'node:events';
import type { Activity, ChannelName } from '@balcao/contracts';
import { afterCommit } from '../database/index.ts';
import { log } from '../runtime/index.ts';
import { broadcast, connectRedis, redis, redisName } from './redis.ts';

/** What processes tell each other. A signal only hurries things: whoever waits for one also looks by itself. */
interface Signals {
  /** What these users' sockets may hear has changed. Without `userId`, the whole company's, or all on a plan. */
  accessChanged: { companyId: number; userId?: number } | { planId: number };
  /** An agent is in a chat, or typing in it. */
  agentActive: {
    connectionId: number;
    address: {
      number?: string;
      lid?: string;
      group?: string;
      account?: { channel: ChannelName; scope: string; id: string };
    };
    activity: Activity;
  };
  arrivalsDue: { connectionId: number };
  connectionJobsDue: { connectionId: number };
  /** Some process was cut off from Redis, or may have failed between a commit and telling of it. */
  eventsLost: object;
  jobsDue: object;
  leasesChanged: object;
  outboxDue: { connectionId: number };
  workerAnswered: { callId: string; output?: unknown };
  workerAsked: { callId: string; connectionId: number; name: string; input: unknown };
}

const channel = () => redisName('signals');
const local = new EventEmitter().setMaxListeners(0);

/** Reaches every process, this one included, after commit. */
export function signal<Name extends keyof Signals>(name: Name, payload: Signals[Name]): void {
  afterCommit(() => broadcast(channel(), JSON.stringify([name, payload])));
}

/** Returns the way to stop listening. */
export function onSignal<Name extends keyof Signals>(
  name: Name,
  handler: (payload: Signals[Name]) => unknown,
): () => void {
  const listener = (payload: Signals[Name]) => {
    Promise.try(handler, payload).catch((err: unknown) =>
      log.error({ err, signal: name }, 'A signal was not handled'),
    );
  };
  local.on(name, listener);
  return () => local.off(name, listener);
}

/** Returns the way to close both connections. */
export async function openSignals(): Promise<() => Promise<void>> {
  redis.fill(
    await connectRedis({ enableOfflineQueue: false, enableAutoPipelining: true, commandTimeout: 2000 }),
  );
  const subscriber = await connectRedis();
  subscriber.on('message', (_channel, text: string) => {
    const [name, payload] = JSON.parse(text) as [string, unknown];
    local.emit(name, payload);
  });
  await subscriber.subscribe(channel());

  redis().on('ready', () => signal('eventsLost', {}));
  subscriber.on('ready', () => local.emit('eventsLost', {}));
  return async () => {
    subscriber.disconnect();
    // Lets the last publications leave first.
    await redis()
      .quit()
      .catch(() => redis().disconnect());
  };
}
