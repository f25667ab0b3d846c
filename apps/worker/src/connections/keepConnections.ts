import {
  answerCalls,
  claimLeases,
  connectionsWithDueArrivals,
  connectionsWithDueOutbox,
  leasesOf,
  log,
  onSignal,
  releaseLeases,
  SECOND,
  wasUnpaired,
  type Running,
} from '@balcao/core';
import { loop } from '../loop.ts';
import { holdConnection, type HeldConnection } from './holdConnection.ts';

/** A few at a time, so that workers which start together share the numbers. */
const CLAIMED_AT_ONCE = 20;

/** Runs exactly the connections whose leases this worker holds, and takes those that nobody does. */
export function keepConnections(workerId: number): Running {
  const held = new Map<number, HeldConnection>();

  const leases = loop('leases', SECOND, async () => {
    await claimLeases(workerId, CLAIMED_AT_ONCE);
    const current = new Map((await leasesOf(workerId)).map((lease) => [lease.connectionId, lease]));
    for (const [id, connection] of held) {
      if (current.get(id)?.fence === connection.lease.fence) continue;
      await connection.stop({ unlink: await wasUnpaired(connection.lease) });
      held.delete(id);
    }
    for (const [id, lease] of current) if (!held.has(id)) held.set(id, holdConnection(lease));
  });

  // Finds what a lost signal did not announce, and what has fallen due since.
  const sweep = loop('sweep', SECOND, async () => {
    if (held.size === 0) return;
    for (const connection of held.values()) connection.reportState();
    for (const id of await connectionsWithDueArrivals()) held.get(id)?.handleArrivals();
    for (const id of await connectionsWithDueOutbox()) held.get(id)?.sendOutbox();
  });

  const subscriptions = [
    onSignal('leasesChanged', leases.wake),
    onSignal('arrivalsDue', ({ connectionId }) => held.get(connectionId)?.handleArrivals()),
    onSignal('outboxDue', ({ connectionId }) => held.get(connectionId)?.sendOutbox()),
    answerCalls((connectionId) => held.get(connectionId)?.calls),
  ];
  leases.wake();

  return {
    async stop() {
      for (const unsubscribe of subscriptions) unsubscribe();
      await Promise.all([leases.stop(), sweep.stop()]);
      await Promise.all([...held.values()].map((connection) => connection.stop({ unlink: false })));
      await releaseLeases(workerId).catch((err: unknown) =>
        log.warn({ err }, 'The leases will lapse by themselves'),
      );
    },
  };
}
