import { addResponder } from '../automation/index.ts';
import { fieldUses, usesInTexts } from '../contacts/fields/index.ts';
import { sql } from '../infra/database/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { Prompt, promptResponder } from './prompts/index.ts';

export const ai: Module = {
  models: [Prompt],
  extensions: [addResponder('prompt', promptResponder), fieldUses.add(usesInTexts('prompts', sql`name`))],
};
