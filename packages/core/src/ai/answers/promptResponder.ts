import type { ErrorCode, HandOverReason } from '@balcao/contracts';
import type { AiStepQuestion, BotAnswer, Question, Responder } from '../../automation/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { config, MINUTE, SECOND } from '../../infra/runtime/index.ts';
import { recordUnanswered } from '../../knowledge/index.ts';
import { recordAiRound } from '../budget/index.ts';
import { promptService, type Prompt } from '../prompts/index.ts';
import { answerCustomer } from './answerCustomer.ts';
import { takeAiStep } from './flowSteps.ts';
import { weightOf } from './words.ts';

const REASONS: Partial<Record<ErrorCode, HandOverReason>> = {
  ERR_AI_MONTHLY_CAP: 'cap',
  ERR_AI_UNSOURCED_PRICE: 'price',
};

const stepOf = ({ session }: Pick<Question, 'session'>) => (session as AiStepQuestion | null)?.step;

/** Each call has its own limit, but an answer may take many. */
export async function answerInTime(prompt: Prompt, question: Question): Promise<BotAnswer> {
  const limit = config().AI_TIMEOUT_MS + MINUTE;
  const deadline = AbortSignal.timeout(limit);
  const asked = { ...question, signal: AbortSignal.any([question.signal, deadline]) };
  try {
    return await (stepOf(asked)
      ? takeAiStep(prompt, asked, asked.ticket ? 'flow' : 'test')
      : answerCustomer(prompt, asked, asked.ticket ? 'bot' : 'test'));
  } catch (error) {
    if (!deadline.aborted) throw error;
    throw new AppError('ERR_BOT_TOO_SLOW', { values: { seconds: Math.round(limit / SECOND) } });
  }
}

function reasonOf({ ending, unanswered }: BotAnswer): HandOverReason | undefined {
  if (unanswered !== undefined) return 'unanswered';
  if (ending && 'failure' in ending) return REASONS[ending.failure.code as ErrorCode] ?? 'failure';
  return ending && 'asked';
}

export const promptResponder: Responder = {
  isRepeatable: true,

  answer: async (question) => answerInTime(await promptService.find(question.actor, question.id), question),

  async recordAnswer(ticket, question, answer) {
    const step = stepOf(question);
    if (!step || step.type === 'aiAnswer') await recordAiRound(ticket, question.id, reasonOf(answer));
    if (answer.unanswered && weightOf(answer.unanswered) > 0)
      await recordUnanswered(systemOf(ticket), { question: answer.unanswered, ticketId: ticket.id });
  },
};
