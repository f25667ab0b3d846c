const turns = new Map<string, Promise<unknown>>();

/** Runs the process's work under one key one at a time, each in its caller's own async context. */
export function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const result = (turns.get(key) ?? Promise.resolve()).then(work);
  const turn: Promise<unknown> = result
    .catch(() => {})
    .then(() => turns.get(key) === turn && turns.delete(key));
  turns.set(key, turn);
  return result;
}
