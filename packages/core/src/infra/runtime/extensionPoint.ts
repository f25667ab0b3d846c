/** Something that a module adds to another's. It is called once, at start. */
export type Registration = () => void;

type Handler<Context, Answer> = (context: Context) => Answer | Promise<Answer>;

/**
 * A question that a feature asks of the modules above it, which it cannot import. Handlers run in the asker's
 * transaction, the highest module's first, so what depends on a record is dealt with before the record. Any may refuse, by throwing.
 */
export function extensionPoint<Context, Answer = void>() {
  const handlers: Handler<Context, Answer>[] = [];
  return {
    add:
      (handler: Handler<Context, Answer>): Registration =>
      () =>
        void handlers.push(handler),
    async run(context: Context): Promise<Answer[]> {
      const answers = [];
      for (const handler of handlers) answers.push(await handler(context));
      return answers;
    },
  };
}
