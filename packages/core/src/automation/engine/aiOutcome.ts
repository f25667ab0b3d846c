// What became of an AI's answers, for its report and for asking a score.
import type { AiOutcome, BotAnswer } from './events.ts';
import type { Turn } from './turn.ts';

/** For an answer that the engine takes, and not one that came late or is asked for again. */
export function keepAiOutcome(
  { state, actions }: Turn,
  promptId: number,
  { ending, unanswered }: BotAnswer,
): void {
  if (ending && 'failure' in ending) state.aiOutcome = ending.failure.code as AiOutcome;
  else state.aiOutcome = unanswered === undefined ? 'answered' : 'unanswered';
  actions.push({ type: 'aiAnswered', promptId, unanswered });
}
