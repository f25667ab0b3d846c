import { sql, type Sql } from '../../infra/database/index.ts';
import { config, fromNow, MINUTE } from '../../infra/runtime/index.ts';
import { hasBotActedSince } from '../bots/index.ts';

/** A wait that began before this has gone on too long. */
export const longAgo = (): Date => fromNow(-config().UNATTENDED_MINUTES * MINUTE);

/** For a statement on `tickets`: it is in line, and has no bot or one that has stalled. */
export const waitsForAgent = (): Sql =>
  sql`tickets.status = 'pending' AND NOT is_snoozed AND connection_id IS NOT NULL AND NOT ${hasBotActedSince(longAgo())}`;
