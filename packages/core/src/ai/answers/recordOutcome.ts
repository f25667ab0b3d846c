import type { HandOverReason } from '@balcao/contracts';
import { isSmallTalk, type AiNews, type AiOutcome } from '../../automation/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { recordUnanswered } from '../../knowledge/index.ts';
import { recordAiRound, recordHandOver } from '../budget/index.ts';

const REASONS: Partial<Record<AiOutcome, HandOverReason>> = {
  answered: 'asked',
  unanswered: 'unanswered',
  ERR_AI_MONTHLY_CAP: 'cap',
  ERR_AI_UNSOURCED_PRICE: 'price',
};

export async function recordOutcome({ ticket, news }: { ticket: Ticket; news: AiNews }): Promise<void> {
  if (news.type === 'aiHandedOver') return recordHandOver(ticket, REASONS[news.after] ?? 'failure');
  await recordAiRound(ticket, news.promptId);
  if (news.unanswered && !isSmallTalk(news.unanswered))
    await recordUnanswered(systemOf(ticket), { question: news.unanswered, ticketId: ticket.id });
}
