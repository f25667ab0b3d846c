import type { ErrorCode } from '@balcao/contracts';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { AppError } from '../errors/index.ts';
import { redis, redisName } from './redis.ts';

export type Limiter = RateLimiterRedis;

const made = new WeakMap<object, Map<string, Limiter>>();

/** Shared by all processes through Redis. While Redis is away, each counts by itself. Asked for again, it is the same one. */
export function limiter(name: string, points: number, seconds: number): Limiter {
  const allowance = { keyPrefix: redisName(`limit:${name}`), points, duration: seconds };
  const known = made.get(redis()) ?? new Map<string, Limiter>();
  const key = JSON.stringify(allowance);
  const found =
    known.get(key) ??
    new RateLimiterRedis({
      ...allowance,
      storeClient: redis(),
      insuranceLimiter: new RateLimiterMemory(allowance),
    });
  made.set(redis(), known.set(key, found));
  return found;
}

export async function spend(
  allowance: Limiter,
  key: string | number,
  code: ErrorCode = 'ERR_TOO_MANY_REQUESTS',
  points = 1,
): Promise<void> {
  await allowance.consume(key, points).catch((refusal: unknown) => {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    throw new AppError(code, { values: { seconds, limit: allowance.points } });
  });
}
