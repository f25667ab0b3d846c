import { AppError, authenticateKey, countCall, KEY_RATE_SECONDS, type KeyActor } from '@balcao/core';
import type { Response } from 'express';

/** Finds a key's actor, and counts the request against its limit, which every answer then tells. */
export async function admitKey(token: string, response: Response): Promise<KeyActor> {
  const actor = await authenticateKey(token);
  const limit = actor.key.callsPerMinute;
  const { left, seconds } = await countCall(actor.key);
  response.set({
    'RateLimit-Policy': `${limit};w=${KEY_RATE_SECONDS}`,
    'RateLimit-Limit': limit,
    'RateLimit-Remaining': Math.max(left, 0),
    'RateLimit-Reset': seconds,
  });
  if (left < 0) throw new AppError('ERR_TOO_MANY_REQUESTS', { values: { seconds, limit } });
  return actor;
}
