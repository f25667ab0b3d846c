import {
  dueConnectionJobs,
  runConnectionJob,
  type Channel,
  type DueConnectionJob,
  type Lease,
} from '@balcao/core';
import type { Loop } from '../loop.ts';
import { pool } from '../pool.ts';

/** Runs what a connection has to do on its channel apart from sending. */
export const connectionJobLoop = (lease: Lease, channel: Channel): Loop =>
  pool<DueConnectionJob>(
    'connection jobs',
    (due) => runConnectionJob(due, lease, channel),
    (busy) => (channel.isOnline() ? dueConnectionJobs(lease.connectionId, busy) : []),
  );
