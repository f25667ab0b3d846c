import {
  log,
  reportSessionState,
  tellCustomerActivity,
  type Backlog,
  type Lease,
  type SessionState,
} from '@balcao/core';
import { channelKinds, type Channel } from '../channels/index.ts';
import { loop, type Loop } from '../loop.ts';
import { arrivalLoop } from './arrivalLoop.ts';
import { errandLoop } from './errandLoop.ts';
import { outboxLoop } from './outboxLoop.ts';

export interface HeldConnection {
  lease: Lease;
  channel?: Channel;
  wake(work: Backlog | 'state'): void;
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

  const loops: Partial<Record<Backlog | 'state', Loop>> = {
    state: loop('state', undefined, report),
    arrivals: arrivalLoop(lease),
  };
  const wake: HeldConnection['wake'] = (work) => loops[work]?.wake();

  function startChannel(): Channel {
    const started = kind.start({
      lease,
      onArrival: () => wake('arrivals'),
      onActivity(chat, activity) {
        tellCustomerActivity(lease, chat, activity).catch((err: unknown) =>
          log.debug({ err }, 'Typing was not shown'),
        );
      },
      onState(next) {
        state = next;
        for (const work of ['state', 'outbox', 'errands'] as const) wake(work);
      },
    });
    loops.outbox = outboxLoop(lease, kind, started);
    loops.errands = errandLoop(lease, started);
    return started;
  }

  const channel = lease.status === 'DISCONNECTED' ? undefined : startChannel();
  wake('arrivals');

  return {
    lease,
    channel,
    wake,
    async stop(how) {
      await Promise.all([loops.outbox?.stop(), loops.errands?.stop()]);
      await channel?.stop(how);
      await Promise.all([loops.arrivals?.stop(), loops.state?.stop()]);
      // It must not read as connected until the next worker takes it. After a lost lease this is refused, rightly.
      if (state && state.status !== 'DISCONNECTED') state = { status: 'OPENING' };
      await report().catch(() => {});
    },
  };
}
