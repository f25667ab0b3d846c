import { randomUUID } from 'node:crypto';
import type { ErrorCode, MessageTemplate } from '@balcao/contracts';
import { onSignal, signal } from '../realtime/index.ts';
import { log, SECOND } from '../runtime/index.ts';

/** What the API may ask of the worker that holds a connection. */
export interface WorkerCalls {
  /** WhatsApp's own form of the number, or null when it has no such account. */
  checkNumber(input: { number: string }): Promise<string | null>;
  /** The contacts saved on the company's phone. */
  readAddressBook(input: object): Promise<{ name: string; number: string }[]>;
  /** For a connection that is showing a QR code. */
  requestPairingCode(input: { number: string }): Promise<{ code: string } | { refusal: ErrorCode }>;
  fetchTemplates(input: object): Promise<MessageTemplate[]>;
}

type CallName = keyof WorkerCalls;
type Input<Name extends CallName> = Parameters<WorkerCalls[Name]>[0];
type Output<Name extends CallName> = Awaited<ReturnType<WorkerCalls[Name]>>;

/** Gives `undefined` when the worker failed, its channel has no such call, or none answered in time. Never call it inside a transaction. */
export function askWorker<Name extends CallName>(
  connectionId: number,
  name: Name,
  input: Input<Name>,
  timeLimit = 8 * SECOND,
): Promise<Output<Name> | undefined> {
  const callId = randomUUID();
  return new Promise((resolve) => {
    const finish = (output?: unknown) => {
      clearTimeout(timer);
      stopListening();
      resolve(output as Output<Name> | undefined);
    };
    const timer = setTimeout(finish, timeLimit);
    const stopListening = onSignal(
      'workerAnswered',
      (answer) => answer.callId === callId && finish(answer.output),
    );
    signal('workerAsked', { callId, connectionId, name, input });
  });
}

/** `callsOf` gives nothing for a connection that another worker holds. Returns the way to stop answering. */
export function answerCalls(callsOf: (connectionId: number) => Partial<WorkerCalls> | undefined): () => void {
  return onSignal('workerAsked', async ({ callId, connectionId, name, input }) => {
    const calls = callsOf(connectionId);
    if (!calls) return;
    const output = await Promise.try((): unknown => calls[name as CallName]?.(input as never)).catch(
      (err: unknown) => log.warn({ err, connectionId, call: name }, 'A call from the API failed'),
    );
    signal('workerAnswered', { callId, output });
  });
}
