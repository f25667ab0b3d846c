import { asPlainText, type Menu } from '@balcao/contracts';
import { asksForPerson } from './asksForPerson.ts';
import { isKey } from './choices.ts';
import { flowOfQueue, startFlow } from './flowStarts.ts';
import { callPerson } from './handOver.ts';
import { waitsForOpening } from './opening.ts';
import { startResponder } from './responder.ts';
import type { QueueRules } from './rules.ts';
import { choiceAskedIn, choiceMentionedIn } from './sentences.ts';
import type { MenuChoice } from './state.ts';
import { answerWhenQuiet, moveTo, paragraphs, queueOf, route, say, type Turn } from './turn.ts';
import { wording } from './wording.ts';

const queueChoices = ({ rules }: Turn) =>
  rules.menu.map((id, index) => ({
    id,
    option: String(index + 1),
    title: rules.queues.find((queue) => queue.id === id)?.name ?? '',
  }));

const childrenOf = (queue: QueueRules, id: number | null) =>
  queue.options.filter(({ parentId }) => parentId === id);

const isAmong = (choices: MenuChoice[], { id }: MenuChoice) => choices.some((choice) => choice.id === id);

export function showQueueMenu(turn: Turn, heading = turn.rules.greeting): void {
  const choices = queueChoices(turn);
  const plain = choices.map(({ option, title }) => ({ option, title: asPlainText(title) }));
  sendMenu(turn, choices, heading, [plain]);
}

export function chooseQueue(turn: Turn, text: string): void {
  const { state, rules } = turn;
  const choices = queueChoices(turn);
  const asked = choiceAskedIn(state.shown ?? choices, text);
  // Before the menu has been sent, a queue's name in a sentence may be chance.
  const chosen = asked ?? choiceMentionedIn(state.shown ?? [], text);
  if (!chosen) return state.shown && asksForPerson(text) ? callPerson(turn) : answerWhenQuiet(turn);
  if (!isAmong(choices, chosen)) return showQueueMenu(turn, wording.choiceGone[rules.language]);
  route(turn, chosen.id);
  // A bare choice is nothing for a responder to answer.
  state.unasked = asked ? [] : state.unasked.slice(-1);
  enterQueue(turn);
}

/** Starts what a queue chosen from the menu has: its flow, its options, or else its greeting and its responder. */
export function enterQueue(turn: Turn): void {
  const flowId = flowOfQueue(turn);
  if (flowId) return startFlow(turn, flowId, { isUnderMenu: true });
  moveTo(turn, 'entering');
  if (waitsForOpening(turn, { tell: true })) return;
  const queue = queueOf(turn);
  if (queue?.options.length === 0) {
    showFile(turn, queue);
    say(turn, queue.greeting);
  }
  startQueue(turn);
}

export function startQueue(turn: Turn): void {
  const queue = queueOf(turn);
  if (queue && queue.options.length > 0) {
    showFile(turn, queue);
    showOption(turn, queue, null);
  } else if (queue?.responder) startResponder(turn, queue.responder, queue.autoStart);
  else moveTo(turn, 'waiting');
}

export function chooseOption(turn: Turn, text: string): void {
  const { stage, optionId } = turn.state;
  const queue = queueOf(turn);
  const node = queue?.options.find(({ id }) => id === optionId);
  if (queue && (node || stage === 'options') && isKey(text, '0'))
    return showOption(turn, queue, node?.parentId ?? null);
  if (stage !== 'options') return;

  const children = queue ? childrenOf(queue, optionId) : [];
  // The option was deleted under the customer.
  if (!queue || children.length === 0) return moveTo(turn, 'waiting');
  const shown = turn.state.shown ?? children;
  const chosen =
    choiceAskedIn(shown, text) ??
    choiceMentionedIn(shown, text) ??
    (node && shown.length === 1 ? shown[0] : undefined);
  if (!chosen) return asksForPerson(text) ? callPerson(turn) : answerWhenQuiet(turn);
  const option = children.find(({ id }) => id === chosen.id);
  if (option) takeOption(turn, queue, option);
  else sendOption(turn, queue, wording.choiceGone[turn.rules.language]);
}

/** For an answer that chose nothing. */
export function repeatMenu(turn: Turn): void {
  const { state, rules } = turn;
  const isSpent = rules.mostMenus > 0 && state.menusSent >= rules.mostMenus;
  // Agents do not see a ticket with no queue. A valid choice still moves it.
  if (isSpent && state.queueId === null && !rules.queuesTheUndecided) route(turn, rules.fallbackQueueId);
  if (isSpent || (state.menusSent > 0 && rules.now - state.lastMenuAt < rules.menuPause)) return;
  const queue = queueOf(turn);
  if (state.stage === 'queueMenu') showQueueMenu(turn);
  else if (queue) sendOption(turn, queue);
}

/** As a message of its own, since an audio takes no caption and a menu may be buttons. */
function showFile(turn: Turn, { fileId }: { fileId?: number | null }): void {
  if (fileId) say(turn, '', { fileId });
}

function takeOption(turn: Turn, queue: QueueRules, option: QueueRules['options'][number]): void {
  const { id, message, transferQueueId, endsBot } = option;
  showFile(turn, option);
  if (!transferQueueId && !endsBot) return showOption(turn, queue, id);
  say(turn, message);
  if (transferQueueId) route(turn, transferQueueId);
  if (endsBot) moveTo(turn, 'people');
  else enterQueue(turn);
}

function showOption(turn: Turn, queue: QueueRules, id: number | null): void {
  moveTo(turn, childrenOf(queue, id).length > 0 ? 'options' : 'waiting');
  turn.state.optionId = id;
  sendOption(turn, queue);
}

function sendOption(turn: Turn, queue: QueueRules, remark?: string): void {
  const { language, menu } = turn.rules;
  const node = queue.options.find(({ id }) => id === turn.state.optionId);
  const choices = childrenOf(queue, turn.state.optionId);
  const ways = [
    ...(node ? [{ option: '0', title: wording.back[language] }] : []),
    ...(menu.length > 1 ? [{ option: '#', title: wording.mainMenu[language] }] : []),
  ];
  // An agent is about to get the ticket, and then no bot hears it.
  const isLastWord = choices.length === 0 && queue.assigns;
  const heading = node ? node.message || `*${node.title}*` : queue.greeting;
  sendMenu(turn, choices, paragraphs(remark, heading), [choices, isLastWord ? [] : ways]);
}

function sendMenu(turn: Turn, choices: MenuChoice[], heading: string, menu: Menu): void {
  turn.state.shown = choices.map(({ id, option, title }) => ({ id, option, title }));
  turn.state.menusSent++;
  turn.state.lastMenuAt = turn.rules.now;
  say(turn, heading, { menu });
}
