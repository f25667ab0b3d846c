import { variableKey } from '@balcao/contracts';
import { lapseOf, TERM, type Term } from '../../accounts/dueDates/index.ts';
import type { Connection } from '../../channels/connections/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { queryOne, sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { socialAccountOf } from '../accounts/index.ts';

/** The words that start a company's flows. */
export const flowKeywords = extensionPoint<Actor, string[]>();

/** Whole words between spaces, without case or accents. An emoji is a word, and a mention is none. */
const spaced = (text: string) =>
  ` ${(variableKey(text.replace(/@[\w.]+/g, ' ')).match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? []).join(' ')} `;

/** Tells the comments that a connection answers. A company that is suspended or locked answers none. */
export async function readKeywordTest(connection: Connection): Promise<(comment: string) => boolean> {
  const company = await queryOne<Term & { active: boolean }>(
    sql`SELECT active, ${TERM} FROM companies WHERE id = ${connection.companyId}`,
  );
  if (!company.active || lapseOf(company)) return () => false;

  const { commentKeywords, commentsStartFlows } = socialAccountOf(connection);
  const ofFlows = commentsStartFlows ? await flowKeywords.run(systemOf(connection)) : [];
  const keywords = [commentKeywords, ...ofFlows]
    .flat()
    .map(spaced)
    .filter((keyword) => keyword.trim());
  return (comment) => {
    const words = spaced(comment);
    return keywords.some((keyword) => words.includes(keyword));
  };
}
