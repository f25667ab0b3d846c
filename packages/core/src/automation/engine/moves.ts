import { asPlainText, fillText } from '@balcao/contracts';
import type { Moved } from './events.ts';
import { forgetLatest } from './flowAi.ts';
import { flowOfQueue, startFlow } from './flowStarts.ts';
import { enterQueue } from './menus.ts';
import { waitsForOpening } from './opening.ts';
import { startResponder } from './responder.ts';
import { moveTo, notify, queueOf, route, type Turn } from './turn.ts';
import { wording } from './wording.ts';

/** Somebody else has moved the ticket. Only the flow or the responder of a new queue carries on after that. */
export function followMove(turn: Turn, move: Moved): void {
  announce(turn, move);
  // A timer that only gives the ticket a queue leaves its flow running.
  if (turn.state.flow && move.how === 'other' && !turn.state.hasAgent) return;
  const queue = queueOf(turn);
  moveTo(turn, 'people');
  if (turn.state.hasAgent || move.how !== 'transferred' || !move.queue) return;
  forgetLatest(turn);
  const flowId = flowOfQueue(turn);
  if (flowId) startFlow(turn, flowId);
  else if (queue?.responder)
    startResponder(turn, queue.responder, queue.autoStart && !waitsForOpening(turn, { tell: false }));
}

/** The rule takes the place of the customer's choice. A flow and a responder work in any queue. */
export function followRouting(turn: Turn): void {
  if (['queueMenu', 'entering', 'options', 'waiting'].includes(turn.state.stage)) enterQueue(turn);
}

/** The first menu, a flow and a responder work in any queue, so they still take a late answer until an agent steps in. */
export function followStall(turn: Turn, queueId: number): void {
  if (turn.state.hasAgent) return;
  if (!['queueMenu', 'flow', 'responder'].includes(turn.state.stage)) moveTo(turn, 'people');
  route(turn, queueId);
}

function announce(turn: Turn, { how, agent = '', queue = '' }: Moved): void {
  const { greetsOnAccept, tellsOfTransfers, language } = turn.rules;
  const tell = (text: keyof typeof wording) =>
    notify(turn, fillText(wording[text][language], { agent: asPlainText(agent), queue: asPlainText(queue) }));
  if (how === 'accepted' && greetsOnAccept) tell('accepted');
  if (how !== 'transferred' || !tellsOfTransfers) return;
  if (agent || queue) tell(agent && queue ? 'toBoth' : agent ? 'toAgent' : 'toQueue');
}
