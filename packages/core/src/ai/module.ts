import { addResponder } from '../automation/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { Prompt, promptResponder } from './prompts/index.ts';

export const ai: Module = {
  models: [Prompt],
  extensions: [addResponder('prompt', promptResponder)],
};
