import { holds } from '../../accounts/roles/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { isMailSet } from '../../infra/mail/index.ts';
import { digest, isSameSecret } from '../../infra/secrets/index.ts';

/** For a statement on `users` and their `weekly_summaries`. Until they choose, those who supervise get it. */
export const WANTS_SUMMARY = sql`coalesce(is_wanted, ${holds('supervision.read')})`;

export const showWeeklySummary = async ({ userId }: UserActor) => ({
  isAvailable: isMailSet(),
  ...(await queryOne<{ isWanted: boolean }>(
    sql`SELECT ${WANTS_SUMMARY} AS is_wanted FROM users LEFT JOIN weekly_summaries ON user_id = id WHERE id = ${userId}`,
  )),
});

export async function chooseWeeklySummary(userId: number, isWanted: boolean): Promise<void> {
  await query(sql`
    INSERT INTO weekly_summaries (company_id, user_id, is_wanted) SELECT company_id, id, ${isWanted} FROM users WHERE id = ${userId}
    ON CONFLICT (user_id) DO UPDATE SET is_wanted = excluded.is_wanted`);
}

/** It can do nothing but stop that user's summary, so it never expires. */
export const stopTokenOf = (userId: number): string =>
  `${userId}.${digest('weekly summary', String(userId))}`;

export async function stopWeeklySummary(token: string): Promise<void> {
  const userId = Number.parseInt(token, 10);
  if (!isSameSecret(token, stopTokenOf(userId))) throw new AppError('ERR_INVALID_STOP_LINK');
  await chooseWeeklySummary(userId, false);
}
