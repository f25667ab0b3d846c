const turns = new Map<string, Promise<unknown>>();

/**
 * libsignal queues its jobs per address for the whole process, and runs a queued job in the async context
 * of the one before it: outside its own key transaction. Taking turns here keeps that queue empty.
 */
export function inTurn<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
  const result = (turns.get(address) ?? Promise.resolve()).then(work);
  const turn: Promise<unknown> = result
    .catch(() => {})
    .then(() => turns.get(address) === turn && turns.delete(address));
  turns.set(address, turn);
  return result;
}
