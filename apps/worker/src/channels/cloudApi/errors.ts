import type { DownReason, ErrorCode } from '@balcao/contracts';
import { z } from 'zod';

export const metaError = z.object({
  code: z.coerce.number(),
  message: z.string().optional().catch(undefined),
  error_data: z.object({ details: z.string() }).optional().catch(undefined),
});
export type MetaError = z.output<typeof metaError>;

export interface Verdict {
  code: ErrorCode;
  /** Meta's own words, where ours cannot say what exactly. */
  detail?: string;
  /** It did not leave, and may later. */
  isPassing?: boolean;
  /** The whole number must slow down, not only this conversation. */
  slowsNumber?: boolean;
  /** Nothing will leave until a person mends this. */
  downReason?: DownReason;
}

const account = (downReason: DownReason): Verdict => ({ code: 'ERR_CLOUD_ACCOUNT', downReason });

const VERDICTS: [number[], Verdict][] = [
  [[0, 190], account('badToken')],
  [[3, 10, 131005, ...Array.from({ length: 100 }, (_, index) => 200 + index)], account('noPermission')],
  [[368, 131031], account('restricted')],
  [[133010, 131045], account('unregistered')],
  [[131042], { code: 'ERR_CLOUD_PAYMENT' }],
  [[4, 80007, 130429], { code: 'ERR_CLOUD_TOO_FAST', isPassing: true, slowsNumber: true }],
  [[131056], { code: 'ERR_CLOUD_TOO_FAST', isPassing: true }],
  [[2, 131016, 131057], { code: 'ERR_CLOUD_UNAVAILABLE', isPassing: true }],
  [[131048], { code: 'ERR_CLOUD_SPAM_LIMIT' }],
  [[131047], { code: 'ERR_CLOUD_WINDOW_CLOSED' }],
  [[131026], { code: 'ERR_CLOUD_UNDELIVERABLE' }],
  [[131049, 130472], { code: 'ERR_CLOUD_MARKETING_CAP' }],
  [[131050], { code: 'ERR_CLOUD_OPTED_OUT' }],
  [[132001, 132015, 132016], { code: 'ERR_TEMPLATE_UNAVAILABLE' }],
  [[131030], { code: 'ERR_CLOUD_NOT_ON_TEST_LIST' }],
  [[131062], { code: 'ERR_WAPP_NEEDS_NUMBER' }],
];

export function verdictOn({ code, message = '', error_data }: MetaError): Verdict {
  if (message.includes('appsecret_proof')) return account('badAppSecret');
  const detail = `${error_data?.details ?? message} (${code})`.trim().slice(-500);
  return VERDICTS.find(([codes]) => codes.includes(code))?.[1] ?? { code: 'ERR_SENDING_WAPP_MSG', detail };
}
