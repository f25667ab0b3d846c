import type { Endpoint } from '@balcao/contracts';
import {
  AppError,
  config,
  findCalledRule,
  limiter,
  networkOf,
  spend,
  type Actor,
  type ConnectionActor,
  type UserActor,
} from '@balcao/core';

interface Attempt {
  actor: Actor | undefined;
  params: unknown;
  body?: unknown;
  ipAddress: string | undefined;
}

type RateLimit = (attempt: Attempt, act: () => Promise<unknown>) => Promise<unknown>;

const EXPORTS_AT_ONCE = 2;

/** Each process counts its own, since it is its event loop and its database connections that they take. */
function limitExports(): RateLimit {
  const running = new Set<Actor>();
  return async ({ actor }, act) => {
    const place = { companyId: (actor as Actor).companyId };
    if ([...running].filter(({ companyId }) => companyId === place.companyId).length >= EXPORTS_AT_ONCE)
      throw new AppError('ERR_TOO_MANY_EXPORTS', { values: { limit: EXPORTS_AT_ONCE } });
    running.add(place);
    return act().finally(() => running.delete(place));
  };
}

export function createRateLimits(): Record<NonNullable<Endpoint['rateLimit']>, RateLimit> {
  const perAddress = limiter('address', 100, 300);
  const perAccount = limiter('account', 10, 300);
  const signUps = limiter('signUp', config().SIGNUP_RATE, 3600);
  const perSender = limiter('mailing', 30, 3600);
  const perInviter = limiter('inviting', 500, 86_400);
  const perToken = limiter('token', config().EXTERNAL_API_RATE, 1);
  const perHookCaller = limiter('hook', 120, 60);
  const perAgent = limiter('assistant', config().AI_AGENT_RATE, 300);

  // Only failures count, since a whole office signs in from one address.
  const credentials: RateLimit = async ({ actor, params, body, ipAddress: address = '' }, act) => {
    const account = `${address} ${actor?.userId ?? ((body ?? params) as { email?: string }).email}`;
    await spend(perAddress, address);
    await spend(perAccount, account);
    const result = await act().catch(async (error: unknown) => {
      const wasRightSoFar = error instanceof AppError && error.code === 'ERR_TWO_STEP_REQUIRED';
      if (wasRightSoFar) await Promise.all([perAddress.reward(address), perAccount.reward(account)]);
      throw error;
    });
    await Promise.all([perAddress.reward(address), perAccount.delete(account)]);
    return result;
  };

  return {
    async assistant({ actor }, act) {
      await spend(
        perAgent,
        actor?.key ? `key ${actor.key.id}` : (actor as UserActor).userId,
        'ERR_AI_AGENT_LIMIT',
      );
      return act();
    },
    export: limitExports(),
    credentials,
    currentPassword: (attempt, act) =>
      (attempt.body as { currentPassword?: string }).currentPassword ? credentials(attempt, act) : act(),
    async signUp({ ipAddress = '' }, act) {
      await spend(signUps, ipAddress);
      return act();
    },

    async hook({ params, ipAddress }, act) {
      const { rule } = await findCalledRule((params as { token: string }).token);
      await spend(perHookCaller, `${networkOf(ipAddress)} ${rule.id}`);
      return act();
    },
    async mailing({ ipAddress = '' }, act) {
      await spend(perSender, ipAddress);
      return act();
    },
    // Each e-mail counts, so that no company can use the install's mail server for a mailing.
    async inviting({ actor, body }, act) {
      const { emails = [] } = (body ?? {}) as { emails?: string[] };
      await spend(perInviter, (actor as Actor).companyId, 'ERR_TOO_MANY_REQUESTS', emails.length || 1);
      return act();
    },
    async externalApi({ actor }, act) {
      if (!actor?.key) await spend(perToken, (actor as ConnectionActor).connectionId);
      return act();
    },
  };
}
