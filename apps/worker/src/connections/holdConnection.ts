import {
  adapterOf,
  log,
  publishCustomerActivity,
  reportSessionState,
  type Backlog,
  type Channel,
  type Lease,
  type SessionState,
} from '@balcao/core';
import { loop, type Loop } from '../loop.ts';
import { arrivalLoop } from './arrivalLoop.ts';
import { connectionJobLoop } from './connectionJobLoop.ts';
import { outboxLoop } from './outboxLoop.ts';

export interface HeldConnection {
  lease: Lease;
  channel?: Channel;
  wake(work: Backlog | 'state'): void;
  stop(how: { unlink: boolean }): Promise<void>;
}

/** Joins a connection's channel to the database. A disconnected one has no channel, but its arrivals are still handled. */
export function holdConnection(lease: Lease): HeldConnection {
  const adapter = adapterOf(lease.channel);
  let state: SessionState | undefined;
  let reported: SessionState | undefined;

  async function report(): Promise<void> {
    const latest = state;
    if (!latest || latest === reported) return;
    await reportSessionState(lease, latest);
    reported = latest;
  }

  const loops: Partial<Record<Backlog | 'state', Loop>> = {
    state: loop('state', undefined, report),
    arrivals: arrivalLoop(lease),
  };
  const wake: HeldConnection['wake'] = (work) => loops[work]?.wake();

  function startChannel(): Channel {
    const started = adapter.start({
      lease,
      onArrival: () => wake('arrivals'),
      onActivity(chat, activity) {
        publishCustomerActivity(lease, chat, activity).catch((err: unknown) =>
          log.debug({ err }, 'Typing was not shown'),
        );
      },
      onState(next) {
        state = next;
        for (const work of ['state', 'outbox', 'connectionJobs'] as const) wake(work);
      },
    });
    loops.outbox = outboxLoop(lease, adapter, started);
    loops.connectionJobs = connectionJobLoop(lease, started);
    return started;
  }

  const channel = lease.status === 'DISCONNECTED' ? undefined : startChannel();
  wake('arrivals');

  return {
    lease,
    channel,
    wake,
    async stop(how) {
      await Promise.all([loops.outbox?.stop(), loops.connectionJobs?.stop()]);
      await channel?.stop(how);
      await Promise.all([loops.arrivals?.stop(), loops.state?.stop()]);
      // It must not read as connected until the next worker takes it. After a lost lease this is refused, rightly.
      if (state && state.status !== 'DISCONNECTED' && !state.suspendedUntil) state = { status: 'OPENING' };
      await report().catch(() => {});
    },
  };
}
