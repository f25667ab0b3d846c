import { closedUntil } from '../../accounts/hours/index.ts';
import { isAtWork } from './state.ts';
import { notify, paragraphs, queueOf, STILL_THERE, type Turn } from './turn.ts';
import { wording } from './wording.ts';

const DAY = 86_400_000;

/** If it is closed: says so, once for each closed period, and leaves the bot's work until it opens. */
export function waitsForOpening(turn: Turn, { tell }: { tell: boolean }): boolean {
  const { state, rules } = turn;
  const opening = rules.opening ?? (state.stage === 'queueMenu' ? undefined : queueOf(turn)?.opening);
  const until = opening && closedUntil(opening.hours, rules.now);
  if (!opening || until === undefined) return false;

  const period = `${rules.opening ? 'company' : state.queueId} ${until}`;
  if (tell && state.noticeFor !== period && rules.now - state.personSpokeAt >= STILL_THERE) {
    state.noticeFor = period;
    const mayChooseAgain = !rules.opening && isAtWork(state) && rules.menu.length > 1;
    notify(turn, paragraphs(opening.notice, mayChooseAgain && wording.otherQueue[rules.language]));
  }
  // It looks again each day, since the hours may be changed meanwhile.
  if (isAtWork(state)) state.wakeAt = Math.min(until, rules.now + DAY);
  return true;
}
