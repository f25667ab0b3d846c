import { AsyncLocalStorage } from 'node:async_hooks';
import { pino } from 'pino';

/** Database errors carry their query's values, which may be a customer's words: keep only what names the fault. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

const requestIds = new AsyncLocalStorage<string>();

/** All that `work` logs, however much later, carries the id. */
export const withRequestId = (id: string, work: () => void): void => requestIds.run(id, work);

export const log = pino({
  base: null,
  serializers: { err: describeError },
  mixin: () => ({ requestId: requestIds.getStore() }),
});
