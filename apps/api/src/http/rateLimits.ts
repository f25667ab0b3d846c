import type { Endpoint } from '@balcao/contracts';
import { AppError, config, redis, redisName, type Actor, type ConnectionActor } from '@balcao/core';
import type { Request, Response } from 'express';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';

interface Attempt {
  actor: Actor | undefined;
  params: unknown;
  body: unknown;
  request: Request;
  response: Response;
}

type RateLimit = (attempt: Attempt, act: () => Promise<unknown>) => Promise<unknown>;

/** Shared by all API processes through Redis. While Redis is away, each counts by itself. */
function limiter(name: string, points: number, seconds: number) {
  const allowance = { keyPrefix: redisName(`limit:${name}`), points, duration: seconds };
  return new RateLimiterRedis({
    ...allowance,
    storeClient: redis(),
    insuranceLimiter: new RateLimiterMemory(allowance),
  });
}

async function spend(allowance: RateLimiterRedis, key: string | number, response: Response): Promise<void> {
  await allowance.consume(key).catch((refusal: unknown) => {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    response.set('Retry-After', String(seconds));
    throw new AppError('ERR_TOO_MANY_REQUESTS', { values: { seconds } });
  });
}

export function createRateLimits(): Record<NonNullable<Endpoint['rateLimit']>, RateLimit> {
  const perAddress = limiter('address', 100, 300);
  const perAccount = limiter('account', 10, 300);
  const signUps = limiter('signUp', config().SIGNUP_RATE, 3600);
  const perSender = limiter('mailing', 30, 3600);
  const perToken = limiter('token', config().EXTERNAL_API_RATE, 1);
  return {
    // Only failures count, since a whole office signs in from one address.
    async credentials({ actor, params, body, request, response }, act) {
      const address = request.ip ?? '';
      const account = `${address} ${actor?.userId ?? ((body ?? params) as { email?: string }).email}`;
      await spend(perAddress, address, response);
      await spend(perAccount, account, response);
      const result = await act().catch(async (error: unknown) => {
        const wasRightSoFar = error instanceof AppError && error.code === 'ERR_TWO_STEP_REQUIRED';
        if (wasRightSoFar) await Promise.all([perAddress.reward(address), perAccount.reward(account)]);
        throw error;
      });
      await Promise.all([perAddress.reward(address), perAccount.delete(account)]);
      return result;
    },
    async signUp({ request, response }, act) {
      await spend(signUps, request.ip ?? '', response);
      return act();
    },

    async mailing({ request, response }, act) {
      await spend(perSender, request.ip ?? '', response);
      return act();
    },
    async externalApi({ actor, response }, act) {
      await spend(perToken, (actor as ConnectionActor).connectionId, response);
      return act();
    },
  };
}
