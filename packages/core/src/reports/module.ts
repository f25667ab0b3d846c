import { beforeUserRemoved } from '../accounts/users/index.ts';
import { beforeConnectionRemoved } from '../channels/connections/index.ts';
import { contactsMerging } from '../contacts/records/index.ts';
import {
  agentReplied,
  anyTicketChange,
  beforeTicketDeleted,
  ticketsMerging,
} from '../inbox/tickets/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import {
  abandonRoundOf,
  abandonRoundsOn,
  keepRoundsOf,
  mergeRoundsOf,
  mergeTicketRounds,
  recordFirstReply,
  updateServiceRound,
} from './dashboard/index.ts';

export const reports: Module = {
  subscribers: [on(agentReplied, recordFirstReply), on(anyTicketChange, updateServiceRound)],
  extensions: [
    beforeConnectionRemoved.add(abandonRoundsOn),
    beforeTicketDeleted.add(abandonRoundOf),
    beforeUserRemoved.add(keepRoundsOf),
    contactsMerging.add(mergeRoundsOf),
    ticketsMerging.add(mergeTicketRounds),
  ],
};
