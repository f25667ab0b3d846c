import { Redis, type RedisOptions } from 'ioredis';
import { config, log, slot } from '../runtime/index.ts';
import { appSecret, digest } from '../secrets/index.ts';

/** For commands. While Redis is away they fail at once: nothing that matters is kept only there. */
export const redis = slot<Redis>('Redis connection');

const prefixes = new Map<string, string>();

/** Publications cross Redis's database numbers, so two installs on one server need names of their own. */
export function redisName(name: string): string {
  const prefix = prefixes.get(appSecret()) ?? `balcao:${digest('Redis', 'install').slice(0, 8)}`;
  prefixes.set(appSecret(), prefix);
  return `${prefix}:${name}`;
}

export async function connectRedis(options: RedisOptions = {}): Promise<Redis> {
  const client = new Redis(config().REDIS_URL, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
    ...options,
  });
  let isFaultTold = false;
  client.on('ready', () => (isFaultTold = false));
  client.on('error', (err) => {
    if (!isFaultTold) log.warn({ err }, 'Redis is unreachable');
    isFaultTold = true;
  });
  await client.connect().catch((cause: unknown) => {
    client.disconnect();
    throw new Error('Redis does not answer at REDIS_URL', { cause });
  });
  return client;
}

/** A lost publication is made up for when the connection returns: see the `eventsLost` signal. */
export function broadcast(channel: string, message: string | Buffer): void {
  redis()
    .publish(channel, message)
    .catch(() => {});
}
