import { choiceIn, listed } from './choices.ts';
import type { BotEvent } from './events.ts';
import type { BotState } from './state.ts';
import { moveTo, notify, paragraphs, type Turn } from './turn.ts';
import { wording } from './wording.ts';

const SURVEY_LIFE = 12 * 3_600_000;
const SCORES = [1, 2, 3] as const;

const inEveryLanguage = SCORES.flatMap((score) =>
  Object.values(wording[`score${score}`]).map((title) => ({ score, option: String(score), title })),
);

const scoreIn = (text: string) => choiceIn(inEveryLanguage, text.replace(/^nota /i, ''))?.score;

/** Whether a message answers the survey, and so belongs in the resolved ticket and opens no other. */
export const isScore = ({ stage, surveyUntil }: BotState, text: string, now: number): boolean =>
  stage === 'survey' && now < surveyUntil && scoreIn(text) !== undefined;

export function followClosing(turn: Turn, { by, wasAttended }: BotEvent & { type: 'closed' }): void {
  const { ratingRequest, completion, language, now } = turn.rules;
  const asksRating = by === 'person' && wasAttended && ratingRequest !== undefined;
  moveTo(turn, asksRating ? 'survey' : 'closed');
  if (!asksRating) return by === 'person' ? notify(turn, completion) : undefined;

  turn.state.surveyUntil = now + SURVEY_LIFE;
  const legend = SCORES.map((score) => ({
    option: String(score),
    title: wording[`score${score}`][language],
  }));
  notify(turn, paragraphs(ratingRequest.trim() || wording.ratingRequest[language], listed(legend)));
}

export function takeScore(turn: Turn, text: string): void {
  const score = scoreIn(text);
  if (!score) return;
  moveTo(turn, 'closed');
  turn.actions.push({ type: 'rate', score });
  notify(turn, turn.rules.completion);
}
