import { MOST_CALLS_PER_MINUTE } from '@balcao/contracts';
import type { CallingKey } from '../../infra/access/index.ts';
import { limiter } from '../../infra/realtime/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';

export const KEY_RATE_SECONDS = 60;

/** `left` is negative for a call that is over the key's limit. `seconds` is until it starts anew. */
export async function countCall({
  id,
  callsPerMinute,
}: CallingKey): Promise<{ left: number; seconds: number }> {
  // A penalty counts without refusing, so one limiter serves keys of any limit.
  const { consumedPoints, msBeforeNext } = await limiter(
    'apiKey',
    MOST_CALLS_PER_MINUTE,
    KEY_RATE_SECONDS,
  ).penalty(id);
  return { left: callsPerMinute - consumedPoints, seconds: Math.max(1, Math.ceil(msBeforeNext / SECOND)) };
}
