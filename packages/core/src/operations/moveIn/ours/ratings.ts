import { query, sql } from '../../../infra/database/index.ts';
import { Skip, type Row } from '../Row.ts';

/** The middle of a scale is a 2. */
function onOurScale(score: number, best: number): number {
  const share = (score - 1) / (best - 1);
  return share < 0.4 ? 1 : share <= 0.6 ? 2 : 3;
}

interface Rating {
  ticketId: number;
  score: number;
  bestScore: number;
  at: Date;
}

/** Rates the last round that had begun by then. */
export async function rateRound(row: Row, { ticketId, score, bestScore, at }: Rating): Promise<void> {
  if (score === 0) throw new Skip('it has no score');
  const rating = onOurScale(score, bestScore);
  if (rating !== score) row.change(`its score was ${score} of ${bestScore}, and is now ${rating} of 3`);
  const rated = await query(sql`
    UPDATE rounds SET rating = ${rating}
    WHERE rating IS NULL AND id = (
      SELECT id FROM rounds WHERE ticket_id = ${ticketId} AND started_at <= ${at} AND closed_at IS NOT NULL
      ORDER BY started_at DESC LIMIT 1)
    RETURNING id`);
  if (rated.length === 0) throw new Skip('no round of service is left for it to rate');
}
