import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isPresentStep, type StepAnswer, type StepResult } from '@balcao/contracts';
import {
  answerNumberTest,
  AppError,
  readNumberTest,
  recordAuditEntry,
  stopNumberTest,
  systemOf,
  type Connection,
  type NumberTestView,
} from '@balcao/core';
import { linesAbout } from './lines.ts';

const POLL_MS = 200;
const OUTCOMES = new Map<string, StepAnswer['outcome']>([
  ['y', 'passed'],
  ['n', 'failed'],
  ['s', 'skipped'],
]);

/** Follows a running test to its end, printing each step and passing on what is typed. */
export async function walkThrough(connection: Connection): Promise<NumberTestView> {
  const { id, name } = connection;
  const actor = systemOf(connection);
  const keyboard = listen();
  const printed = new Set<string>();

  async function stop(): Promise<void> {
    await stopNumberTest(actor, id);
    await recordAuditEntry(actor, { kind: 'change', action: 'numberTests.stop', subject: name });
  }

  async function answer({ step, state }: StepResult): Promise<void> {
    const key = keyboard.typed.shift();
    if (key === undefined) return keyboard.isClosed && state === 'asking' ? stop() : undefined;
    const outcome = OUTCOMES.get(key);
    if (key === 'q') return stop();
    if (outcome && (outcome !== 'passed' || state === 'asking'))
      await answerNumberTest(actor, id, { step, outcome });
    else
      console.log(
        state === 'asking' ? '  Type y, n, s or q.' : '  This step ticks itself off. Type n, s or q.',
      );
  }

  try {
    for (;;) {
      const test = await readNumberTest(actor, id);
      for (const result of test.steps) {
        const key = `${result.step} ${result.state}`;
        if (!printed.has(key)) for (const line of linesAbout(result, test, connection)) console.log(line);
        printed.add(key);
        if (isPresentStep(result)) break;
      }
      const present = test.steps.find(isPresentStep);
      if (!present) return test;
      await answer(present).catch(ignoreIfMovedOn);
      await sleep(POLL_MS);
    }
  } finally {
    keyboard.close();
  }
}

/** The step may have ticked itself off just then, or been answered on the screen. */
function ignoreIfMovedOn(error: unknown): void {
  if (!(error instanceof AppError && error.code.startsWith('ERR_TEST_'))) throw error;
}

/** The first letter of each line. An interruption counts as `q`, so that it too ends the test and gives the report. */
function listen() {
  const lines = createInterface({ input: process.stdin });
  const quit = () => keyboard.typed.unshift('q');
  const keyboard = {
    typed: [] as string[],
    isClosed: false,
    close() {
      lines.close();
      process.off('SIGINT', quit).off('SIGTERM', quit);
    },
  };
  lines.on('line', (line) => keyboard.typed.push(line.trim().charAt(0).toLowerCase()));
  lines.on('close', () => (keyboard.isClosed = true));
  process.on('SIGINT', quit).on('SIGTERM', quit);
  return keyboard;
}
