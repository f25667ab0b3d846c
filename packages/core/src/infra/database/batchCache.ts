import { AsyncLocalStorage } from 'node:async_hooks';
import { prepared, query, type Sql } from './sql.ts';

const answers = new AsyncLocalStorage<Map<string, Promise<object[]>>>();

/** Within `work`, each `batchCachedQuery` runs once. For a short batch that itself changes no configuration. */
export const withBatchCache = <Result>(work: () => Promise<Result>): Promise<Result> =>
  answers.run(new Map(), work);

/** A frequent read of configuration. `key` tells it from every other. */
export function batchCachedQuery<Row extends object>(key: string, statement: Sql): Promise<Row[]> {
  const known = answers.getStore();
  const answer = known?.get(key) ?? query(prepared(statement));
  known?.set(key, answer);
  return answer as Promise<Row[]>;
}
