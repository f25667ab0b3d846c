import { type PromptChanges, type TestResult } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { failedWith } from '../../automation/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { sourceService, type SourceTrial } from '../../knowledge/index.ts';
import { answerInTime } from '../answers/index.ts';
import { changePrompt, promptService } from '../prompts/index.ts';
import { hasFact } from './hasFact.ts';
import { testQuestionService } from './TestQuestion.ts';

export async function runTestQuestion(
  actor: UserActor,
  id: number,
  { promptId, changes, ...trial }: { promptId: number; changes?: PromptChanges } & SourceTrial,
): Promise<TestResult> {
  const { question, facts } = await testQuestionService.find(actor, id);
  const prompt = await promptService.find(actor, promptId);
  await changePrompt(actor, prompt, { ...changes, name: prompt.name });
  for (const sourceId of [trial.withSourceId, trial.withoutSourceId])
    if (sourceId) await sourceService.find(actor, sourceId);

  const {
    replies,
    ending,
    actions = [],
  } = await answerInTime(
    prompt,
    {
      actor,
      id: promptId,
      customer: { name: '', number: '' },
      language: (await readSettings(actor)).botLanguage,
      heard: [{ text: question }],
      history: () => Promise.resolve([]),
      session: null,
      signal: new AbortController().signal,
    },
    trial,
  ).catch((error: unknown) => {
    if (error instanceof AppError) return failedWith(error);
    throw error;
  });

  const answer = replies[0]?.text ?? '';
  const missingFacts = facts.filter((fact) => !hasFact(answer, fact));
  const handsOver = ending !== undefined && 'handOver' in ending;
  return {
    hasPassed: facts.length > 0 ? missingFacts.length === 0 : handsOver,
    answer,
    missingFacts,
    handsOver,
    sources: replies[0]?.sources ?? [],
    actions: actions.map(({ label }) => label),
    failure: ending && 'failure' in ending ? ending.failure : undefined,
  };
}
