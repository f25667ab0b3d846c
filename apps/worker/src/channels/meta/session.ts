import { setTimeout as sleep } from 'node:timers/promises';
import {
  backOff,
  HOUR,
  LeaseLost,
  log,
  MINUTE,
  PermanentSendError,
  RetryableSendError,
  SECOND,
  type ChannelContext,
  type SessionState,
} from '@balcao/core';
import { GraphError, isUnreached } from './errors.ts';

/** Meta changes an account's limits, and may restrict it, without our sending anything. */
const CHECK_EVERY = 6 * HOUR;

const UNREACHABLE: SessionState = { status: 'TIMEOUT', downReason: 'unreachable' };

interface Account<Graph> {
  open(): Promise<Graph>;
  /** Throws if Meta gives no verdict. */
  check(graph: Graph): Promise<SessionState>;
}

/** There is no link to keep: it is online for as long as Meta takes its credentials. */
export function startSession<Graph>({ lease, onState }: ChannelContext, account: Account<Graph>) {
  let graph: Graph | undefined;
  let state: SessionState = { status: 'OPENING' };
  let nextCheck: NodeJS.Timeout | undefined;
  let isStopped = false;
  let isChecking = false;
  let failedChecks = 0;
  const rest = { refusals: 0, until: 0 };

  function become(next: SessionState): void {
    if (isStopped) return;
    state = next;
    onState(next);
    clearTimeout(nextCheck);
    failedChecks = next.status === 'TIMEOUT' ? failedChecks + 1 : 0;
    if (next.status !== 'DISCONNECTED')
      nextCheck = setTimeout(
        () => void check(),
        failedChecks > 0 ? backOff(failedChecks, MINUTE) : CHECK_EVERY,
      );
  }

  async function check(): Promise<void> {
    if (isChecking) return;
    isChecking = true;
    try {
      graph ??= await account.open();
      become(await account.check(graph));
    } catch (err) {
      if (err instanceof LeaseLost) return;
      log.warn({ err, connectionId: lease.connectionId }, 'The account at Meta could not be checked');
      // Meta limits these calls apart from messages, which can still leave.
      const isOnlyLimited =
        state.status === 'CONNECTED' && err instanceof GraphError && err.verdict.slowsAccount;
      become(isOnlyLimited ? state : UNREACHABLE);
    } finally {
      isChecking = false;
    }
  }

  /** Every call goes through here, so that what Meta says about the account is heard once for all. */
  async function withGraph<Result>(work: (graph: Graph) => Promise<Result>): Promise<Result> {
    if (rest.until > performance.now()) await sleep(rest.until - performance.now());
    if (!graph || isStopped || state.status !== 'CONNECTED')
      throw new RetryableSendError('ERR_CLOUD_UNAVAILABLE');
    try {
      const result = await work(graph);
      rest.refusals = 0;
      return result;
    } catch (error) {
      throw heard(error);
    }
  }

  function heard(error: unknown): unknown {
    const cause = error instanceof RetryableSendError ? error.cause : error;
    if (isUnreached(cause)) {
      if (state.status === 'CONNECTED') become(UNREACHABLE);
      return new RetryableSendError('ERR_CLOUD_UNAVAILABLE');
    }
    if (!(cause instanceof GraphError) || cause.isUnknownOutcome) return error;
    const { code, detail, isPassing, slowsAccount, downReason } = cause.verdict;
    if (downReason) become({ status: 'DISCONNECTED', downReason });
    // If all of Meta is down, messages wait for it without using up their tries.
    if (code === 'ERR_CLOUD_UNAVAILABLE') void check();
    if (slowsAccount && rest.until < performance.now())
      rest.until = performance.now() + backOff(++rest.refusals, 15 * SECOND);
    return isPassing || downReason ? new RetryableSendError(code) : new PermanentSendError(code, detail);
  }

  void check();
  return {
    withGraph,
    isOnline: () => !isStopped && state.status === 'CONNECTED',
    stop(this: void): Promise<void> {
      isStopped = true;
      clearTimeout(nextCheck);
      return Promise.resolve();
    },
  };
}
