import { hoursChanged } from '../accounts/hours/index.ts';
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
import { recountTargets, watchTargets } from './targets/index.ts';
import { mailWeeklySummary, scheduleWeeklySummaries } from './weeklySummary/index.ts';

export const reports: Module = {
  jobs: [mailWeeklySummary, scheduleWeeklySummaries, watchTargets],
  subscribers: [
    on(hoursChanged, recountTargets),
    on(agentReplied, recordFirstReply),
    on(anyTicketChange, updateServiceRound),
  ],
  extensions: [
    beforeConnectionRemoved.add(abandonRoundsOn),
    beforeTicketDeleted.add(abandonRoundOf),
    beforeUserRemoved.add(keepRoundsOf),
    contactsMerging.add(mergeRoundsOf),
    ticketsMerging.add(mergeTicketRounds),
  ],
};
