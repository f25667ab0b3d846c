import { AsyncLocalStorage } from 'node:async_hooks';
import type { EventCause } from '@balcao/contracts';
import { transaction } from '../database/index.ts';

export interface Origin {
  cause: EventCause;
  /** How many events led to this one. */
  depth: number;
  /** The rule's run that is acting, for an action that ends in a job. */
  ruleRunId?: number;
}

const current = new AsyncLocalStorage<Origin>();

export const currentOrigin = (): Origin => current.getStore() ?? { cause: 'live', depth: 0 };

/** In a transaction, so that what is started after its commit does not inherit the origin. */
export const withOrigin = <Result>(origin: Origin, work: () => Promise<Result>): Promise<Result> =>
  transaction(() => current.run(origin, work));

/** Every event that `work` leads to has this cause. */
export const withCause = <Result>(cause: EventCause, work: () => Promise<Result>): Promise<Result> =>
  withOrigin({ ...currentOrigin(), cause }, work);
