import { setTimeout as sleep } from 'node:timers/promises';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';
import type { idempotency } from './idempotency.ts';

const PATIENCE = 10 * SECOND;
const PAUSE = 100;

interface Manner {
  /** It cannot share a transaction with its key, so one that is cut off stays in doubt, and is never done again. */
  isOutside: boolean;
  keepsAnswer: boolean;
}

/** Acts, or gives the answer of the request that already has. A refusal is not remembered. */
export function once(
  memory: ReturnType<typeof idempotency>,
  { isOutside, keepsAnswer }: Manner,
  act: () => Promise<unknown>,
): Promise<unknown> {
  const deadline = performance.now() + PATIENCE;

  async function attempt(): Promise<unknown> {
    while (!(await memory.claim())) {
      const earlier = await memory.recall();
      if (earlier?.sealedAnswer) return JSON.parse(unseal(earlier.sealedAnswer).toString());
      if (earlier?.isDone) throw new AppError('ERR_IDEMPOTENT_ANSWER_GONE');
      if (performance.now() > deadline) throw new AppError('ERR_IDEMPOTENT_CALL_RUNNING');
      await sleep(PAUSE);
    }
    const answer = await act().catch(async (error: unknown) => {
      if (isOutside && error instanceof AppError) await memory.release();
      throw error;
    });
    await memory.complete(keepsAnswer ? answer : undefined);
    return answer;
  }
  return isOutside ? attempt() : transaction(attempt);
}
