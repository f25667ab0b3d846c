import { isDatabaseDown } from './connect.ts';
import { withSteadyReads } from './steadyReads.ts';
import { transaction } from './transaction.ts';

const MOST_TOGETHER = 25;

interface Share {
  order: string;
  work(): Promise<unknown>;
  outcome: PromiseWithResolvers<unknown>;
}

const lines = new Map<string, Share[]>();

/**
 * Like `transaction`, but work that comes while its `line` is busy waits, and then commits together. A flood
 * thus gets cheaper as it grows, and takes one connection. Shares run sorted by `order`, so that two lines
 * lock rows in the same order.
 */
export function sharedTransaction<Result>(
  line: string,
  order: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const share = { order, work, outcome: Promise.withResolvers<unknown>() };
  const waiting = lines.get(line);
  if (waiting) waiting.push(share);
  else void serve(line, [share]);
  return share.outcome.promise as Promise<Result>;
}

async function serve(line: string, waiting: Share[]): Promise<void> {
  lines.set(line, waiting);
  while (waiting.length > 0)
    await commit(waiting.splice(0, MOST_TOGETHER).toSorted((a, b) => a.order.localeCompare(b.order)));
  lines.delete(line);
}

async function commit(shares: Share[]): Promise<void> {
  try {
    const results = await transaction(() =>
      withSteadyReads(async () => {
        const done = [];
        for (const { work } of shares) done.push(await work());
        return done;
      }),
    );
    for (const [index, { outcome }] of shares.entries()) outcome.resolve(results[index]);
  } catch (error) {
    // With the database gone the commit may have held, and doing the work again could double it.
    if (shares.length === 1 || isDatabaseDown(error)) for (const { outcome } of shares) outcome.reject(error);
    else for (const share of shares) await commit([share]);
  }
}
