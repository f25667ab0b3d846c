// What a flow asks of an AI.
import type { AiStep } from '@balcao/contracts';
import type { FlowRun, FlowVariables, FlowVersion } from './flowRun.ts';
import type { Turn } from './turn.ts';

const MOST_LATEST = 20;

/** The session with which a prompt is asked for a step. */
export type AiStepQuestion = {
  step: AiStep;
  variables: FlowVariables;
  /** The variables that the company's own systems gave. The others are the customer's word. */
  requestedKeys: string[];
  lastMessageId?: number;
};

/** The session of its answer. */
export type AiStepAnswer = { exit: string; variables?: FlowVariables };

export function keepAsLatest({ state }: Turn, messageId: number): void {
  const earlier = state.latest.replies === state.replies ? state.latest.messageIds : [];
  state.latest = { messageIds: [...earlier, messageId].slice(-MOST_LATEST), replies: state.replies };
}

/** For a flow that no message starts: the bot is not given all that is written to people. */
export function forgetLatest({ state }: Turn): void {
  state.latest = { messageIds: [], replies: state.replies };
}

export function askAi(
  { state, actions, run }: Turn & { run: FlowRun },
  { graph }: FlowVersion,
  step: AiStep,
): void {
  const { messageIds } = state.latest;
  const session: AiStepQuestion = {
    step,
    variables: run.variables,
    requestedKeys: graph.steps.flatMap((each) =>
      each.type === 'request' ? each.mappings.map(({ key }) => key) : [],
    ),
    lastMessageId: messageIds.at(-1),
  };
  Object.assign(state, { isAsking: true, session });
  actions.push({
    type: 'ask',
    responder: { kind: 'prompt', id: step.promptId ?? 0, queueId: null },
    turn: ++state.turn,
    messageIds,
  });
}
