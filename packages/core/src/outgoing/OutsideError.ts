import { describeError, type ErrorCode, type TextValues } from '@balcao/contracts';
import { AppError } from '../errors/index.ts';

/** A failed call to the outside. It names the host alone, since the rest of an address may hold a secret. */
export class OutsideError extends AppError {
  constructor(code: Extract<ErrorCode, `ERR_OUTSIDE_${string}`>, values: TextValues = {}) {
    super(code, { values });
    this.message = describeError(code, 'en', values);
  }
}

/** The service answered, with a status other than 2xx. */
export class OutsideRefusal extends OutsideError {
  readonly answer: { status: number; body: unknown };

  constructor(host: string, answer: OutsideRefusal['answer'], reason?: string) {
    const cause = [`HTTP ${answer.status}`, reason?.slice(0, 200)].filter(Boolean).join(': ');
    super('ERR_OUTSIDE_REFUSED', { host, cause });
    this.answer = answer;
  }
}

export const isRefusal = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof OutsideRefusal && statuses.includes(error.answer.status);
