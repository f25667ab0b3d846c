import { hoursChanged } from '../accounts/hours/index.ts';
import { fieldUses, usesInTexts } from '../contacts/fields/index.ts';
import { messageEvents } from '../inbox/messages/index.ts';
import {
  agentReplied,
  anyTicketChange,
  botChoiceHandlers,
  returnInterceptors,
  ticketOpenedByCustomer,
} from '../inbox/tickets/index.ts';
import { sql } from '../infra/database/index.ts';
import { after, on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { assignWaiting, watchWaiting } from './assignment/index.ts';
import { billCopyResponder } from './billCopies/index.ts';
import {
  addResponder,
  applyBotChoice,
  askResponder,
  botAsked,
  closeInactiveTickets,
  interceptRatingReply,
  routeUnqueuedTickets,
  runBotOnAgentReply,
  runBotOnHoursChange,
  runBotOnNewMessages,
  runBotOnTicketChange,
  scheduleBotRun,
  scheduleHoursChange,
  scheduleResponder,
  startBot,
  wakeBot,
} from './bots/index.ts';
import { dialogflowResponder, forwarder, Integration, typebotResponder } from './integrations/index.ts';
import { Macro } from './macros/index.ts';
import { QueueOption } from './menus/index.ts';

export const automation: Module = {
  models: [Integration, Macro, QueueOption],
  jobs: [
    askResponder,
    assignWaiting,
    closeInactiveTickets,
    routeUnqueuedTickets,
    runBotOnHoursChange,
    runBotOnNewMessages,
    wakeBot,
    watchWaiting,
  ],
  subscribers: [
    on(botAsked, scheduleResponder),
    on(hoursChanged, scheduleHoursChange),
    on([messageEvents.received, messageEvents.updated], scheduleBotRun),
    after(agentReplied, runBotOnAgentReply),
    after(anyTicketChange, runBotOnTicketChange),
    after(ticketOpenedByCustomer, startBot),
  ],
  extensions: [
    addResponder('billCopy', billCopyResponder),
    addResponder('dialogflow', dialogflowResponder),
    addResponder('n8n', forwarder),
    fieldUses.add(usesInTexts('integrations', sql`name`)),
    fieldUses.add(usesInTexts('macros', sql`name`)),
    fieldUses.add(usesInTexts('queue_options', sql`title`)),
    addResponder('typebot', typebotResponder),
    addResponder('webhook', forwarder),
    botChoiceHandlers.add(applyBotChoice),
    returnInterceptors.add(interceptRatingReply),
  ],
};
