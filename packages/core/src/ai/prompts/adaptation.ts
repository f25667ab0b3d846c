import type { OpenAI } from 'openai';
import { modelOf, urlOf } from './callOpenAi.ts';
import type { Adaptation, ChangeName, Prompt } from './Prompt.ts';

export type ChatRequest = OpenAI.ChatCompletionCreateParamsNonStreaming;

interface Change {
  /** In a server's refusal. */
  complaint: RegExp;
  appliesTo(request: ChatRequest): boolean;
  apply(request: ChatRequest): ChatRequest;
}

/** The instructions may send the model to tools, and it would otherwise make up what they return. */
const WITHOUT_TOOLS =
  'You have no tools in this conversation. Give no price or figure that is not written above: say that a person will.';

const hasPictures = ({ messages }: ChatRequest): boolean =>
  messages.some(({ content }) => Array.isArray(content));

/** What a model may need of a request, in the order tried. None applies twice, so the tries end. */
const CHANGES = {
  newTokenLimit: {
    complaint: /max_completion_tokens/,
    appliesTo: ({ max_tokens: limit }) => Boolean(limit),
    apply: ({ max_tokens: limit, ...request }) => ({ ...request, max_completion_tokens: limit }),
  },
  noTemperature: {
    complaint: /temperature/,
    appliesTo: ({ temperature }) => temperature !== undefined,
    apply: (request) => ({ ...request, temperature: undefined }),
  },
  noReasoning: {
    complaint: /reasoning_effort/,
    appliesTo: ({ tools, reasoning_effort: effort }) => Boolean(tools) && !effort,
    apply: (request) => ({ ...request, reasoning_effort: 'none' }),
  },
  noTools: {
    complaint: /tool|function|reasoning_effort/i,
    appliesTo: ({ tools }) => Boolean(tools),
    apply: (request) => ({
      ...request,
      messages: request.messages.map((line) =>
        line.role === 'system' && typeof line.content === 'string'
          ? { ...line, content: `${line.content}\n${WITHOUT_TOOLS}` }
          : line,
      ),
      tools: undefined,
      reasoning_effort: undefined,
    }),
  },
  noPictures: {
    // Servers refuse a picture in all manner of words.
    complaint: /./,
    appliesTo: hasPictures,
    apply: (request) => ({
      ...request,
      messages: request.messages.map((line) =>
        line.role === 'user' && Array.isArray(line.content)
          ? {
              ...line,
              content: line.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n'),
            }
          : line,
      ),
    }),
  },
} satisfies Record<ChangeName, Change>;

const NAMES = Object.keys(CHANGES) as ChangeName[];

export const targetOf = (prompt: Prompt): string => `${urlOf(prompt)} ${modelOf(prompt)}`;

/** Nothing, once the prompt or the install has gone to another server or model. */
export const adaptationOf = (prompt: Prompt): Adaptation | undefined =>
  prompt.adaptation?.target === targetOf(prompt) ? prompt.adaptation : undefined;

export const refusesTools = (prompt: Prompt): boolean =>
  adaptationOf(prompt)?.changes.includes('noTools') ?? false;

export const adapted = (request: ChatRequest, changes: ChangeName[]): ChatRequest =>
  changes.reduce<ChatRequest>(
    (last, name) => (CHANGES[name].appliesTo(last) ? CHANGES[name].apply(last) : last),
    request,
  );

export const changeFor = (request: ChatRequest, complaint: string): ChangeName | undefined =>
  NAMES.find((name) => CHANGES[name].appliesTo(request) && CHANGES[name].complaint.test(complaint));
