import type { DownReason } from '@balcao/contracts';
import type { SessionState } from '@balcao/core';
import { z } from 'zod';
import { GraphError } from '../meta/index.ts';
import type { Graph } from './graph.ts';

const NO_SUCH_OBJECT = 100;

const phoneNumber = z.object({ display_phone_number: z.string(), status: z.string().optional() });
const numbers = z.object({ data: z.array(z.object({ id: z.string() })) });
const limit = z.object({ whatsapp_business_manager_messaging_limit: z.string() });

const STANDINGS = new Map<string | undefined, DownReason>([
  ['PENDING', 'unregistered'],
  ['DISCONNECTED', 'unregistered'],
  ['DELETED', 'unregistered'],
  ['BANNED', 'restricted'],
]);

const down = (downReason: DownReason): SessionState => ({ status: 'DISCONNECTED', downReason });

/** Tries each credential in turn, and subscribes the app to the account's webhooks. Throws if Meta gives no verdict. */
export async function checkAccount(graph: Graph): Promise<SessionState> {
  const { phoneNumberId, businessAccountId, call } = graph;
  let suspect: DownReason = 'badNumberId';
  try {
    const phone = await call(phoneNumberId, phoneNumber, {
      query: { fields: 'display_phone_number,status' },
    });
    suspect = 'badAccountId';
    const { data } = await call(`${businessAccountId}/phone_numbers`, numbers, {
      query: { fields: 'id', limit: '200' },
    });
    if (!data.some(({ id }) => id === phoneNumberId)) return down('otherAccount');
    const standing = STANDINGS.get(phone.status);
    if (standing) return down(standing);
    suspect = 'noPermission';
    await call(`${businessAccountId}/subscribed_apps`, z.unknown(), { method: 'POST' });
    const number = phone.display_phone_number.replace(/\D/g, '');
    return { status: 'CONNECTED', number, dailyLimit: await readDailyLimit(graph) };
  } catch (error) {
    if (!(error instanceof GraphError)) throw error;
    const downReason = error.verdict.downReason ?? (error.code === NO_SUCH_OBJECT ? suspect : undefined);
    if (!downReason) throw error;
    return down(downReason);
  }
}

/** Asked apart, since Meta has renamed the field before. It reads `TIER_250`, `TIER_2K` or `TIER_UNLIMITED`. */
async function readDailyLimit({ phoneNumberId, call }: Graph): Promise<number | null> {
  const answer = await call(phoneNumberId, limit, {
    query: { fields: Object.keys(limit.shape).join() },
  }).catch(() => undefined);
  const [, count, thousands] =
    /^TIER_(\d{1,6})(K?)$/.exec(answer?.whatsapp_business_manager_messaging_limit ?? '') ?? [];
  return count ? Number(count) * (thousands ? 1000 : 1) : null;
}
