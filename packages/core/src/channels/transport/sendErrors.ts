import type { ErrorCode } from '@balcao/contracts';
import { PermanentError } from '../../infra/jobs/index.ts';

/** The channel said no, and asking again would not help. */
export class PermanentSendError extends PermanentError {
  readonly code: ErrorCode;
  /** In the channel's own words. */
  readonly detail?: string;

  constructor(code: ErrorCode, detail?: string) {
    super(code);
    this.code = code;
    this.detail = detail;
  }
}

/** It certainly did not happen, and may work later. */
export class RetryableSendError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, options?: ErrorOptions) {
    super(code, options);
    this.code = code;
  }
}
