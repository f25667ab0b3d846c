import { recordUses } from '../accounts/crud/index.ts';
import { hoursChanged } from '../accounts/hours/index.ts';
import { beforeConnectionRemoved } from '../channels/connections/index.ts';
import { fieldUses, usesInTexts } from '../contacts/fields/index.ts';
import { contactsMerging } from '../contacts/records/index.ts';
import { messageEvents, sendingGuards } from '../inbox/messages/index.ts';
import { contactExporting } from '../inbox/privacy/index.ts';
import {
  addAction,
  agentReplied,
  anyTicketChange,
  botChoiceHandlers,
  returnInterceptors,
  ticketOpenedByCustomer,
} from '../inbox/tickets/index.ts';
import { sql } from '../infra/database/index.ts';
import { after, followEvents, on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { flowKeywords } from '../meta/index.ts';
import { assignWaiting, watchWaiting } from './assignment/index.ts';
import { billCopyResponder } from './billCopies/index.ts';
import {
  addResponder,
  applyBotChoice,
  askResponder,
  botAsked,
  closeInactiveTickets,
  interceptRatingReply,
  readFlowKeywords,
  requestResponder,
  routeUnqueuedTickets,
  runBotOnAgentMessage,
  runBotOnAgentReply,
  runBotOnHoursChange,
  runBotOnNewMessages,
  runBotOnTicketChange,
  scheduleBotRun,
  scheduleHoursChange,
  scheduleResponder,
  startBot,
  startFlowAction,
  wakeBot,
} from './bots/index.ts';
import { Flow, flowFailing, flowsNaming, flowsUsingField, flowUses, pruneFlows } from './flows/index.ts';
import { dialogflowResponder, forwarder, Integration, typebotResponder } from './integrations/index.ts';
import { Macro } from './macros/index.ts';
import { QueueOption } from './menus/index.ts';
import {
  applyRules,
  dropRunsQueuedOn,
  exportRuleRunsOf,
  guardRuleMessage,
  mergeRuleLogsOf,
  pruneRuleLogs,
  Rule,
  ruleFailing,
  ruleOverCalled,
  RuleRun,
  rulesNaming,
  rulesStartingFlow,
  rulesUsingField,
  runRules,
  scanDates,
  wakesRule,
} from './rules/index.ts';

export const automation: Module = {
  models: [Flow, Integration, Macro, QueueOption, Rule, RuleRun],
  jobs: [
    applyRules,
    askResponder,
    assignWaiting,
    closeInactiveTickets,
    pruneFlows,
    pruneRuleLogs,
    routeUnqueuedTickets,
    runBotOnHoursChange,
    runBotOnNewMessages,
    runRules,
    scanDates,
    wakeBot,
    watchWaiting,
  ],
  subscribers: [
    on(botAsked, scheduleResponder),
    on(hoursChanged, scheduleHoursChange),
    on([messageEvents.received, messageEvents.updated], scheduleBotRun),
    after(agentReplied, runBotOnAgentReply),
    after(messageEvents.sent, runBotOnAgentMessage),
    after(anyTicketChange, runBotOnTicketChange),
    after(ticketOpenedByCustomer, startBot),
    followEvents(applyRules, wakesRule),
  ],
  extensions: [
    addResponder('billCopy', billCopyResponder),
    addResponder('dialogflow', dialogflowResponder),
    addResponder('n8n', forwarder),
    addResponder('request', requestResponder),
    addAction('flow.start', startFlowAction),
    flowFailing.register,
    flowKeywords.add(readFlowKeywords),
    recordUses.add(flowsNaming),
    fieldUses.add(flowsUsingField),
    fieldUses.add(usesInTexts('integrations', sql`name`)),
    fieldUses.add(usesInTexts('macros', sql`name`)),
    fieldUses.add(usesInTexts('queue_options', sql`title`)),
    addResponder('typebot', typebotResponder),
    addResponder('webhook', forwarder),
    botChoiceHandlers.add(applyBotChoice),
    returnInterceptors.add(interceptRatingReply),
    beforeConnectionRemoved.add(dropRunsQueuedOn),
    contactExporting.add(exportRuleRunsOf),
    contactsMerging.add(mergeRuleLogsOf),
    fieldUses.add(rulesUsingField),
    fieldUses.add(usesInTexts('rules', sql`name`)),
    flowUses.add(rulesStartingFlow),
    recordUses.add(rulesNaming),
    ruleFailing.register,
    ruleOverCalled.register,
    sendingGuards.add(guardRuleMessage),
  ],
};
