import type { DownReason, ErrorCode } from '@balcao/contracts';
import { ExternalError } from '@balcao/core';
import { z } from 'zod';
import { NEVER_CONNECTED } from '../neverConnected.ts';

export const metaError = z.object({
  code: z.coerce.number(),
  error_subcode: z.coerce.number().optional().catch(undefined),
  message: z.string().optional().catch(undefined),
  error_data: z.object({ details: z.string() }).optional().catch(undefined),
});
export type MetaError = z.output<typeof metaError>;

/** What one of Meta's errors means. Each of its products has codes of its own. */
export interface Verdict {
  code: ErrorCode;
  /** Meta's own words, where ours cannot say what exactly. */
  detail?: string;
  /** It did not leave, and may later. */
  isPassing?: boolean;
  /** The whole account must slow down, not only this conversation. */
  slowsAccount?: boolean;
  /** Nothing will leave until a person mends this. */
  downReason?: DownReason;
}

export const accountFault = (downReason: DownReason): Verdict => ({ code: 'ERR_CLOUD_ACCOUNT', downReason });

export const detailOf = ({ code, message = '', error_data }: MetaError): string =>
  `${error_data?.details ?? message} (${code})`.trim().slice(-500);

/** Meta answered with an error of its own. */
export class GraphError extends Error {
  readonly code: number;
  /** It does not tell whether what was asked was done. */
  readonly isUnknownOutcome: boolean;
  readonly verdict: Verdict;

  // Meta's words stay out of the message, and so of the log: they may quote the token.
  constructor({ code, message }: MetaError, verdict: Verdict) {
    super(`Meta answered with error ${code}`);
    this.code = code;
    this.isUnknownOutcome = [-1, 1, 131000].includes(code);
    this.verdict = message?.includes('appsecret_proof') ? accountFault('badAppSecret') : verdict;
  }
}

/** The request certainly did not reach Meta. */
export const isUnreached = (error: unknown): boolean =>
  error instanceof ExternalError && NEVER_CONNECTED.test(String(error.values?.cause));
