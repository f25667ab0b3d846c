import { choiceIn, isKey, listed } from './choices.ts';
import { waitsForOpening } from './opening.ts';
import { startResponder } from './responder.ts';
import type { QueueRules } from './rules.ts';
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

export function showQueueMenu(turn: Turn): void {
  sendMenu(turn, paragraphs(turn.rules.greeting, listed(queueChoices(turn))));
}

export function chooseQueue(turn: Turn, text: string): void {
  const chosen = choiceIn(queueChoices(turn), text);
  if (!chosen) return answerWhenQuiet(turn);
  route(turn, chosen.id);
  // The choice itself is nothing for a responder to answer.
  turn.state.unasked = [];
  enterQueue(turn);
}

/** Starts what a queue chosen from the menu has: its options, or else its greeting and its responder. */
export function enterQueue(turn: Turn): void {
  moveTo(turn, 'entering');
  if (waitsForOpening(turn, { tell: true })) return;
  const queue = queueOf(turn);
  if (queue?.options.length === 0) say(turn, queue.greeting);
  startQueue(turn);
}

export function startQueue(turn: Turn): void {
  const queue = queueOf(turn);
  if (queue && queue.options.length > 0) showOption(turn, queue, null);
  else if (queue?.responder) startResponder(turn, queue.responder, queue.autoStart);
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
  const chosen = choiceIn(children, text) ?? (node && children.length === 1 ? children[0] : undefined);
  if (chosen) showOption(turn, queue, chosen.id);
  else answerWhenQuiet(turn);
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
  else if (queue) sendMenu(turn, textOfOption(turn, queue, state.optionId));
}

function showOption(turn: Turn, queue: QueueRules, id: number | null): void {
  moveTo(turn, childrenOf(queue, id).length > 0 ? 'options' : 'waiting');
  turn.state.optionId = id;
  sendMenu(turn, textOfOption(turn, queue, id));
}

function textOfOption({ rules: { language, menu } }: Turn, queue: QueueRules, id: number | null): string {
  const node = queue.options.find((option) => option.id === id);
  const ways = [
    ...(node ? [{ option: '0', title: wording.back[language] }] : []),
    ...(menu.length > 1 ? [{ option: '#', title: wording.mainMenu[language] }] : []),
  ];
  const heading = node ? node.message || `*${node.title}*` : queue.greeting;
  return paragraphs(heading, listed(childrenOf(queue, id)), listed(ways));
}

function sendMenu(turn: Turn, text: string): void {
  turn.state.menusSent++;
  turn.state.lastMenuAt = turn.rules.now;
  say(turn, text);
}
