import { asksForPerson } from './asksForPerson.ts';
import { isKey } from './choices.ts';
import { followClosing, takeScore } from './closing.ts';
import type { BotAction, BotEvent, Heard } from './events.ts';
import { forgetLatest, keepAsLatest } from './flowAi.ts';
import { stopForOptOut, takeActed, takeFound, takeResponse, wakeFlow } from './flowEvents.ts';
import { hearInFlow } from './flowQuestions.ts';
import { flowCalledBy, flowOfConnection, startFlow } from './flowStarts.ts';
import type { FlowTurn } from './flowSteps.ts';
import { callPerson, giveUp, handOver } from './handOver.ts';
import { chooseOption, chooseQueue, enterQueue, repeatMenu, showQueueMenu, startQueue } from './menus.ts';
import { followMove, followRouting, followStall } from './moves.ts';
import { waitsForOpening } from './opening.ts';
import { ask, askSoon, playScript, startResponder, takeAnswer } from './responder.ts';
import type { Rules } from './rules.ts';
import { isAtWork, MOST_REPLIES, type BotState } from './state.ts';
import { answerWhenQuiet, moveTo, notify, queueOf, route, say, type Turn } from './turn.ts';
import { wording } from './wording.ts';

const MOST_UNASKED = 100;
const CALL_PAUSE = 3_600_000;

/** All of a conversation's logic. It reads nothing but its arguments, and changes none of them. */
export function converse(
  state: BotState,
  event: BotEvent,
  rules: Rules,
): { state: BotState; actions: BotAction[] } {
  const turn: Turn = { state: structuredClone(state), actions: [], rules };
  const isFlowsOwnDoing = state.flow?.isAttended || event.type === 'found';
  if (state.hasAgent && isListening(state) && !isFlowsOwnDoing) moveTo(turn, 'people');
  react(turn, event);
  return { state: turn.state, actions: turn.actions };
}

/** Whether a message could mean something to a bot that has finished. */
export const mayRecallMenu = (text: string): boolean =>
  text.length < 20 && (isKey(text, '#') || isKey(text, '0'));

const isListening = (state: BotState) => isAtWork(state) || state.stage === 'waiting';

const inFlow = (turn: Turn): FlowTurn | null => turn.state.flow && { ...turn, run: turn.state.flow };

function react(turn: Turn, event: BotEvent): void {
  const { state } = turn;
  const flowTurn = inFlow(turn);
  switch (event.type) {
    case 'heard':
      return hear(turn, event);
    case 'woke':
      return wake(turn);
    case 'hoursChanged':
      return lookAtHours(turn);
    case 'stalled':
      return followStall(turn, event.queueId);
    case 'answered':
      return flowTurn
        ? takeResponse(flowTurn, event.turn, event.answer)
        : takeAnswer(turn, event.turn, event.answer);
    case 'flowStarted':
      state.replies = 0;
      if (!isAtWork(state)) forgetLatest(turn);
      return startFlow(turn, event.flowId, { heardAt: 0, isUnanswered: event.wasClosed });
    case 'found':
      return flowTurn ? takeFound(flowTurn, event.found) : undefined;
    case 'optedOut':
      return flowTurn ? stopForOptOut(flowTurn, event.hasWritten) : undefined;
    case 'acted':
      return flowTurn ? takeActed(flowTurn, event.failure) : undefined;
    case 'followUpFailed':
      return isAtWork(state) ? giveUp(turn, event.failure) : undefined;
    case 'routed':
      return followRouting(turn);
    case 'moved':
      return followMove(turn, event);
    case 'closed':
      return followClosing(turn, event);
    case 'personSpoke':
      return isListening(state) ? moveTo(turn, 'people') : undefined;
    case 'directed':
      if (state.hasAgent || state.stage === 'closed' || state.stage === 'survey') return;
      return event.responder ? startResponder(turn, event.responder, false) : moveTo(turn, 'people');
  }
}

function hear(turn: Turn, heard: Heard): void {
  const { state, rules } = turn;
  const { messageId, text, isCall } = heard;
  if (state.stage === 'survey') return takeScore(turn, text);
  if (state.stage === 'closed') return;
  if (isCall) return answerCall(turn);
  if (isListening(state) && state.replies >= MOST_REPLIES)
    return giveUp(turn, { code: 'ERR_BOT_TALKED_TOO_LONG', values: { limit: MOST_REPLIES } });

  keepAsLatest(turn, messageId);
  const flowId = flowCalledBy(turn, heard) ?? (state.stage === 'start' ? flowOfConnection(turn) : undefined);
  if (heard.optsOut && (flowId ?? state.flow)) return handOver(turn);
  if (flowId && flowId !== state.flow?.flowId)
    return state.stage === 'start' && asksForPerson(text) && !flowCalledBy(turn, heard)
      ? callPerson(turn)
      : startFlow(turn, flowId, { waitsForQuiet: true });

  const hasMainMenu = isListening(state) && rules.menu.length > 1 && state.flow?.isUnderMenu !== false;
  const wantsMainMenu = hasMainMenu && isKey(text, '#');
  if (wantsMainMenu && !(rules.opening && waitsForOpening(turn, { tell: true }))) {
    route(turn, null);
    moveTo(turn, 'queueMenu');
    return showQueueMenu(turn);
  }
  const flowTurn = inFlow(turn);
  if (flowTurn) return hearInFlow(flowTurn, heard);
  if (isAtWork(state)) state.unasked = [...state.unasked, messageId].slice(-MOST_UNASKED);
  if (waitsForOpening(turn, { tell: true })) {
    if (isAtWork(state)) state.owedSince ??= rules.now;
    return;
  }

  if (state.stage === 'start') begin(turn, text);
  else if (state.stage === 'queueMenu') chooseQueue(turn, text);
  else if (state.stage === 'entering') enterQueue(turn);
  else if (state.stage === 'responder') askSoon(turn);
  else if (isListening(state) && isKey(text, '#') && queueOf(turn)?.options.length) startQueue(turn);
  else if (isListening(state)) chooseOption(turn, text);
}

function wake(turn: Turn): void {
  const { state, rules } = turn;
  if (state.wakeAt === null || rules.now < state.wakeAt) return;
  state.wakeAt = null;
  if (state.script) return playScript(turn);
  const flowTurn = inFlow(turn);
  if (flowTurn) return wakeFlow(flowTurn);
  const flowId = state.stage === 'start' && flowOfConnection(turn);
  if (flowId) return startFlow(turn, flowId);
  if (waitsForOpening(turn, { tell: false })) return;

  const isOwed = state.owedSince !== null;
  state.owedSince = null;
  if (state.stage === 'start') begin(turn, '');
  else if (state.stage === 'entering') enterQueue(turn);
  else if (state.stage === 'responder' && state.unasked.length > 0) ask(turn);
  else if ((state.stage === 'queueMenu' || state.stage === 'options') && isOwed) repeatMenu(turn);
}

/** Any wait but a flow's pause or the end of a burst is for opening time. */
function lookAtHours(turn: Turn): void {
  const { state, rules } = turn;
  if (state.script || state.flow || (state.wakeAt ?? 0) <= rules.now + rules.quietTime) return;
  state.wakeAt = rules.now;
  wake(turn);
}

function begin(turn: Turn, text: string): void {
  const { state, rules } = turn;
  const responder = rules.responder ?? queueOf(turn)?.responder;
  if (state.isReturning) return responder ? startResponder(turn, responder, false) : moveTo(turn, 'waiting');
  if (rules.responder) return startResponder(turn, rules.responder, false);
  if (rules.menu.length > 1 && state.queueId === null) {
    moveTo(turn, 'queueMenu');
    return chooseQueue(turn, text);
  }
  // A rule has chosen for the customer, and the greeting is the menu's heading.
  if (rules.menu.length > 1) return enterQueue(turn);
  say(turn, rules.greeting);
  startQueue(turn);
}

function answerCall(turn: Turn): void {
  const { state, rules } = turn;
  if (state.stage === 'start') answerWhenQuiet(turn);
  if (!rules.answersCalls || rules.now - state.callAnsweredAt < CALL_PAUSE) return;
  state.callAnsweredAt = rules.now;
  notify(turn, wording.noCalls[rules.language]);
}
