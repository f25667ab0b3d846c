export * from './askResponder.ts';
export { hasBotActedSince } from './botStates.ts';
export * from './scheduleHoursChange.ts';
export * from './followTickets.ts';
export * from './runBotOnNewMessages.ts';
export * from './heldBots.ts';
export { botAsked } from './playEvents.ts';
export * from './requestResponder.ts';
export * from './responders.ts';
export * from './sources.ts';
export * from './startFlowAction.ts';
export * from './lookUp.ts';
export { areBotsAllowed, isInPlan, readFlowKeywords, readRules } from './readRules.ts';

export * from './runBot.ts';
export * from './timers.ts';
