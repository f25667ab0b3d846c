import { describeError, type ErrorCode, type TextValues } from '@balcao/contracts';
import { AppError } from '../errors/index.ts';

/** A failed call to the outside. It names the host alone, since the rest of an address may hold a secret. */
export class ExternalError extends AppError {
  constructor(code: Extract<ErrorCode, `ERR_OUTSIDE_${string}`>, values: TextValues = {}) {
    super(code, { values });
    this.message = describeError(code, 'en', values);
    // The system's own code, such as ECONNRESET, is for the log and not for users.
    if (code === 'ERR_OUTSIDE_UNREACHABLE') this.message += ` (${values.cause})`;
  }
}

/** The service answered, with a status other than 2xx. */
export class ExternalRefusal extends ExternalError {
  readonly answer: { status: number; body: unknown };

  constructor(host: string, answer: ExternalRefusal['answer'], reason?: string) {
    const cause = [`HTTP ${answer.status}`, reason?.slice(0, 200)].filter(Boolean).join(': ');
    super('ERR_OUTSIDE_REFUSED', { host, cause });
    this.answer = answer;
  }
}

export const isRefusal = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ExternalRefusal && statuses.includes(error.answer.status);
