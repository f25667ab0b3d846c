/**
 * A named moment in one feature's work that other features plug into, so that it need not import them.
 * Handlers run in order, inside the caller's transaction. `startup/wiring.ts` lists them all.
 */
export function step<Context>() {
  const handlers = new Set<(context: Context) => Promise<void>>();
  return {
    plug: (handler: (context: Context) => Promise<void>): void => void handlers.add(handler),
    async run(context: Context): Promise<void> {
      for (const handler of handlers) await handler(context);
    },
  };
}
