export interface ErrorBody {
  error?: string;
  message?: string;
  fields?: Record<string, string>;
}

/** A call that the server refused. */
export class BalcaoError extends Error {
  override readonly name = 'BalcaoError';
  readonly status: number;
  /** Stable, such as `ERR_VALIDATION`. Missing where a proxy answered. */
  readonly code: string | undefined;
  /** What is wrong with each field. */
  readonly fields: Record<string, string>;
  /** With a 429: how many seconds to wait. */
  readonly retryAfter: number | undefined;

  constructor({ status, headers }: Response, { error, message, fields = {} }: ErrorBody) {
    super(message ?? `The server answered ${status}`);
    this.status = status;
    this.code = error;
    this.fields = fields;
    this.retryAfter = Number(headers.get('Retry-After')) || undefined;
  }
}
