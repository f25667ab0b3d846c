import { reportSessionState, type Lease, type SessionState, type WorkerCalls } from '@balcao/core';
import { channelKinds } from '../channels/index.ts';
import { loop } from '../loop.ts';
import { arrivalLoop } from './arrivalLoop.ts';
import { outboxLoop } from './outboxLoop.ts';

export interface HeldConnection {
  lease: Lease;
  calls?: WorkerCalls;
  handleArrivals(): void;
  sendOutbox(): void;
  reportState(): void;
  stop(how: { unlink: boolean }): Promise<void>;
}

/** Joins a connection's channel to the database. A disconnected one has no channel, but its arrivals are still handled. */
export function holdConnection(lease: Lease): HeldConnection {
  const kind = channelKinds[lease.channel];
  let state: SessionState | undefined;
  let reported: SessionState | undefined;

  async function report(): Promise<void> {
    const latest = state;
    if (!latest || latest === reported) return;
    await reportSessionState(lease, latest);
    reported = latest;
  }

  const reporter = loop('state', undefined, report);
  const arrivals = arrivalLoop(lease, kind);
  const channel =
    lease.status === 'DISCONNECTED'
      ? undefined
      : kind.start({
          lease,
          onArrival: arrivals.wake,
          onState(next) {
            state = next;
            reporter.wake();
            if (next.status === 'CONNECTED') outbox?.wake();
          },
        });
  const outbox = channel && outboxLoop(lease, kind, channel);
  arrivals.wake();

  return {
    lease,
    calls: channel && { checkNumber: ({ number }) => channel.checkNumber(number) },
    handleArrivals: arrivals.wake,
    sendOutbox: () => outbox?.wake(),
    reportState: reporter.wake,
    async stop(how) {
      await outbox?.stop();
      await channel?.stop(how);
      await Promise.all([arrivals.stop(), reporter.stop()]);
      // It must not read as connected until the next worker takes it. After a lost lease this is refused, rightly.
      if (state && state.status !== 'DISCONNECTED') state = { status: 'OPENING' };
      await report().catch(() => {});
    },
  };
}
