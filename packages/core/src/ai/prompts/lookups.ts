import type { OpenAI } from 'openai';
import { z } from 'zod';
import type { Actor } from '../../infra/access/index.ts';
import { storable } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import type { Prompt } from './Prompt.ts';

/** A tool that the model calls before it answers. */
export interface Lookup {
  tool: OpenAI.FunctionDefinition;
  /** From the model's arguments to what it is told, both in JSON. */
  answer(written: string): Promise<string>;
  /** It tells the model nothing new, so what is written beside its call is part of the answer. */
  isAction?: boolean;
}

export interface Preparation {
  actor: Actor;
  prompt: Prompt;
  /** They follow the prompt's own text. */
  notes: string[];
  lookups: Lookup[];
}

/** For a feature that has something to tell the model, or to let it look up. */
export const promptExtenders = extensionPoint<Preparation>();

export function lookup<Input extends z.ZodObject>(definition: {
  name: string;
  description: string;
  input: Input;
  find(this: void, input: z.output<Input>): Promise<object>;
}): Lookup {
  const { name, description, input, find } = definition;
  const { type, properties, required } = z.toJSONSchema(input);
  return {
    tool: { name, description, parameters: { type, properties, required } },
    async answer(written) {
      // The model is told of its mistake, so that it can try again.
      try {
        return JSON.stringify(await find(parseInput(input, storable(JSON.parse(written || '{}')))));
      } catch (error) {
        if (error instanceof SyntaxError) return JSON.stringify({ error: 'The arguments are not JSON.' });
        if (error instanceof AppError) return JSON.stringify({ error: error.toBody('en').message });
        throw error;
      }
    },
  };
}
