import { addAuditReferences } from '../accounts/audit/index.ts';
import { addResponder, aiRecorders } from '../automation/index.ts';
import { fieldUses, usesInTexts } from '../contacts/fields/index.ts';
import { messageEvents } from '../inbox/messages/index.ts';
import { sql } from '../infra/database/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { embedders } from '../knowledge/index.ts';
import { promptResponder, recordOutcome } from './answers/index.ts';
import { scheduleTranscript, transcribeArrival } from './assistant/index.ts';
import { aiBudgetLow, aiBudgetSpent, watchAiBudget } from './budget/index.ts';
import { embedderOf, Prompt } from './prompts/index.ts';
import { TestQuestion } from './testQuestions/index.ts';

export const ai: Module = {
  models: [Prompt, TestQuestion],
  jobs: [transcribeArrival, watchAiBudget],
  subscribers: [on([messageEvents.received, messageEvents.updated], scheduleTranscript)],
  extensions: [
    addAuditReferences({ followUpUserId: 'users', tagIds: 'tags' }),
    addResponder('prompt', promptResponder),
    aiBudgetLow.register,
    aiBudgetSpent.register,
    aiRecorders.add(recordOutcome),
    embedders.add(embedderOf),
    fieldUses.add(usesInTexts('prompts', sql`name`)),
  ],
};
