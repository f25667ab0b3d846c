import {
  answerCalls,
  backlogs,
  claimLeases,
  connectionsWithDue,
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
    for (const connection of held.values()) connection.wake('state');
    for (const backlog of backlogs)
      for (const id of await connectionsWithDue(backlog)) held.get(id)?.wake(backlog);
  });

  const subscriptions = [
    onSignal('leasesChanged', leases.wake),
    ...backlogs.map((backlog) =>
      onSignal(`${backlog}Due`, ({ connectionId }) => held.get(connectionId)?.wake(backlog)),
    ),
    onSignal('agentActive', ({ connectionId, address, activity }) =>
      held.get(connectionId)?.channel?.showActivity?.(address, activity),
    ),
    answerCalls((connectionId) => held.get(connectionId)?.channel),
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
