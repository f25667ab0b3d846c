import { RESOURCE_PAGE_SIZE, type ListQuery, type UnansweredQuestion } from '@balcao/contracts';
import { visibleTo } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { contains, query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { addArticle } from '../sources/index.ts';

const MOST_EXAMPLES = 5;

type Group = Omit<UnansweredQuestion, 'askedAt'> & { askedAt: Date; total: number };

/** A question is a customer's words, so it is seen only with its ticket. */
const visible = (actor: UserActor) =>
  sql`asked.company_id = ${actor.companyId} AND tickets.id = ticket_id AND ${visibleTo(actor)}`;

export async function listUnanswered(actor: UserActor, { searchParam, pageNumber }: ListQuery) {
  const skipped = (pageNumber - 1) * RESOURCE_PAGE_SIZE;
  const questions = await query<Group>(sql`
    SELECT group_id AS id, count(DISTINCT ticket_id), max(asked.created_at) AS asked_at, count(*) OVER () AS total,
      (array_agg(question ORDER BY length(question), asked.id))[1] AS question,
      to_json((array_agg(
        json_build_object('question', question, 'ticketUuid', uuid, 'protocol', protocol::text) ORDER BY asked.id DESC
      ))[:${MOST_EXAMPLES}::int]) AS examples
    FROM unanswered_questions AS asked, tickets WHERE ${visible(actor)}
    GROUP BY group_id HAVING ${searchParam ? sql`bool_or(${contains(sql`question`, searchParam)})` : sql`true`}
    ORDER BY count DESC, asked_at DESC, group_id LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${skipped}`);
  const count = questions[0]?.total ?? 0;
  return { questions, count, hasMore: skipped + RESOURCE_PAGE_SIZE < count };
}

export async function dismissUnanswered(actor: UserActor, groupId: number): Promise<void> {
  const removed = await query(sql`
    DELETE FROM unanswered_questions AS asked USING tickets WHERE group_id = ${groupId} AND ${visible(actor)}
    RETURNING asked.id`);
  if (removed.length === 0) throw new AppError('ERR_NO_QUESTION_FOUND');
}

export const answerUnanswered = (
  actor: UserActor,
  groupId: number,
  article: Parameters<typeof addArticle>[1],
) =>
  transaction(async () => {
    await dismissUnanswered(actor, groupId);
    return addArticle(actor, article);
  });
