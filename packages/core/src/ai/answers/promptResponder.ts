import type { AiStepQuestion, BotAnswer, Question, Responder } from '../../automation/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { config, MINUTE, SECOND } from '../../infra/runtime/index.ts';
import type { SourceTrial } from '../../knowledge/index.ts';
import { promptService, type Prompt } from '../prompts/index.ts';
import { answerCustomer } from './answerCustomer.ts';
import { takeAiStep } from './flowSteps.ts';

const stepOf = ({ session }: Pick<Question, 'session'>) => (session as AiStepQuestion | null)?.step;

/** Each call has its own limit, but an answer may take many. */
export async function answerInTime(
  prompt: Prompt,
  question: Question,
  trial?: SourceTrial,
): Promise<BotAnswer> {
  const limit = config().AI_TIMEOUT_MS + MINUTE;
  const deadline = AbortSignal.timeout(limit);
  const asked = { ...question, signal: AbortSignal.any([question.signal, deadline]) };
  try {
    return await (stepOf(asked)
      ? takeAiStep(prompt, asked, asked.ticket ? 'flow' : 'test')
      : answerCustomer(prompt, asked, asked.ticket ? 'bot' : 'test', { trial }));
  } catch (error) {
    if (!deadline.aborted) throw error;
    throw new AppError('ERR_BOT_TOO_SLOW', { values: { seconds: Math.round(limit / SECOND) } });
  }
}

export const promptResponder: Responder = {
  isRepeatable: true,

  answer: async (question) => answerInTime(await promptService.find(question.actor, question.id), question),
};
