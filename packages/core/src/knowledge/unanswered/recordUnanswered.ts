import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { isKeyword, languageOf, stemIn, termsOf, wordsIn } from '../terms/index.ts';

const LONGEST_QUESTION = 500;
const MOST_IN_A_TICKET = 10;
const MOST_IN_A_COMPANY = 2000;
/** Two questions are one when more than this share of their terms is in both. */
const ALIKE = 0.5;

const GREETING =
  /\b(?:bom dia|boa (?:tarde|noite)|tudo bem|good (?:morning|afternoon|evening)|buen[oa]s (?:dias|tardes|noches))\b/g;

/** Adds what a customer asked, and nothing could answer, to the group of the question most like it. */
export async function recordUnanswered(
  actor: Actor,
  asked: { question: string; ticketId: number },
): Promise<void> {
  const { companyId } = actor;
  const question = asked.question.trim().slice(0, LONGEST_QUESTION);
  const words = wordsIn(wordsIn(question).join(' ').replace(GREETING, ''));
  const language = languageOf(words, (await readSettings(actor)).botLanguage);
  const terms = [...new Set((await termsOf(words.filter(isKeyword), language)).map(stemIn))];
  if (terms.length === 0) return;

  await transaction(async () => {
    await query(sql`SELECT pg_advisory_xact_lock(hashtext(${`balcao.unanswered.${companyId}`}))`);
    const [like] = await query<{ groupId: number }>(sql`
      SELECT group_id FROM unanswered_questions,
        LATERAL (SELECT count(*)::float8 AS shared FROM unnest(terms) AS term WHERE term = ANY(${terms})) AS counted,
        LATERAL (SELECT shared / (cardinality(terms) + ${terms.length} - shared) AS likeness) AS compared
      WHERE company_id = ${companyId} AND terms && ${terms} AND likeness > ${ALIKE}
      ORDER BY likeness DESC, id DESC LIMIT 1`);
    await query(sql`
      INSERT INTO unanswered_questions (company_id, ticket_id, group_id, question, terms, created_at)
      SELECT company_id, id, coalesce(${like?.groupId}, nextval('question_groups')), ${question}, ${terms}, ${now()}
      FROM tickets WHERE company_id = ${companyId} AND id = ${asked.ticketId} AND (
        SELECT count(*) < ${MOST_IN_A_TICKET} AND bool_or(group_id = ${like?.groupId}) IS NOT TRUE
        FROM unanswered_questions WHERE ticket_id = tickets.id)`);
    await query(sql`
      DELETE FROM unanswered_questions WHERE id IN (
        SELECT id FROM unanswered_questions WHERE company_id = ${companyId} ORDER BY id DESC OFFSET ${MOST_IN_A_COMPANY})`);
  });
}
