import type { Language } from '@balcao/contracts';
import type { Row } from '../moveIn/index.ts';

/**
 * A user is one of ours in each of their accounts, so what refers to a user leads to that membership.
 * For one who has left the account, it leads nowhere.
 */
export const memberOf = (userId: string, accountId = 't.account_id'): string => `
  CASE WHEN ${userId} IS NOT NULL THEN coalesce((
    SELECT min(member.id) FROM account_users AS member WHERE (member.account_id, member.user_id) = (${accountId}, ${userId})), -1) END`;

/** For a join named `locale`. */
export const LOCALE = 'SELECT locale FROM accounts WHERE id = t.account_id';

const LANGUAGES: Record<number, Language> = { 9: 'pt', 12: 'es', 16: 'pt' };

export const languageOf = (row: Row): Language => LANGUAGES[row.count('locale')] ?? 'en';
