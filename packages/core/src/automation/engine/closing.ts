import type { BotEvent } from './events.ts';
import { scoreIn, SCORES } from './scores.ts';
import { moveTo, notify, type Turn } from './turn.ts';
import { wording } from './wording.ts';

const SURVEY_LIFE = 12 * 3_600_000;
/** A rule that clears away old tickets must not write to each. */
const STILL_FRESH = 23 * 3_600_000;

export function followClosing(turn: Turn, { by, wasAttended }: BotEvent & { type: 'closed' }): void {
  const { ratingRequest, completion, language, now } = turn.rules;
  const { aiOutcome, actedAt } = turn.state;
  const wasServedByAi = !wasAttended && (aiOutcome === 'answered' || aiOutcome === 'finished');
  const isDue = by === 'person' ? wasAttended || wasServedByAi : wasServedByAi && now - actedAt < STILL_FRESH;
  const asksRating = isDue && ratingRequest !== undefined;
  moveTo(turn, asksRating ? 'survey' : 'closed');
  if (!asksRating) return by === 'person' ? notify(turn, completion) : undefined;

  turn.state.surveyUntil = turn.state.thanksUntil = now + SURVEY_LIFE;
  const legend = SCORES.map((score) => ({
    option: String(score),
    title: wording[`score${score}`][language],
  }));
  notify(turn, ratingRequest.trim() || wording.ratingRequest[language], [legend]);
}

export function takeScore(turn: Turn, text: string): void {
  const score = scoreIn(text);
  if (!score) return;
  moveTo(turn, 'closed');
  turn.actions.push({ type: 'rate', score });
  notify(turn, turn.rules.completion);
}
