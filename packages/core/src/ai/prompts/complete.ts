import type { OpenAI } from 'openai';
import { z } from 'zod';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError } from '../../infra/http/index.ts';
import type { ChatRequest } from './adaptation.ts';
import { askModel } from './askModel.ts';
import { hostOf, isAtOpenAi, modelOf, type Purpose } from './callOpenAi.ts';
import type { Lookup } from './lookups.ts';
import type { Prompt } from './Prompt.ts';

export type ChatLine = OpenAI.ChatCompletionMessageParam;

interface Task extends Purpose {
  messages: ChatLine[];
  /** Tools whose call ends the model's turn. Like the lookups, they are offered where the server takes tools. */
  endings?: OpenAI.FunctionDefinition[];
  lookups?: Lookup[];
  maxTokens: number;
}

/** Loose, since some servers want their own fields of a call back. */
const toolCall = z.looseObject({
  id: z.string().default('call'),
  type: z.literal('function').catch('function'),
  function: z.object({ name: z.string(), arguments: z.string().catch('{}') }),
});
type ToolCall = z.output<typeof toolCall>;

/** How many times its tokens an answer is given once it has been cut short. */
const MORE_ROOM = 4;
const MOST_LOOKUP_ROUNDS = 4;
const MOST_CALLS_IN_A_ROUND = 8;

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    tool_calls: z.array(toolCall).nullish(),
  }),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

/** Local reasoning models put their thoughts in the text, unclosed if they are cut short. */
const THOUGHTS = /<think>.*?(<\/think>|$)/gs;

/** The model's next turn, once it has looked up what it wants: a text, a call of an ending, or both. */
export async function complete(
  prompt: Prompt,
  task: Task,
  round = 0,
  said = '',
): Promise<{ text: string; call?: ToolCall['function'] }> {
  const { messages, endings = [], maxTokens } = task;
  const lookups = round < MOST_LOOKUP_ROUNDS ? (task.lookups ?? []) : [];
  const tools = [...endings, ...lookups.map((one) => one.tool)];

  const requestWith = (tokens: number): ChatRequest => ({
    model: modelOf(prompt),
    messages,
    temperature: prompt.temperature,
    // OpenAI refuses the old name, and other servers silently ignore the new one.
    [isAtOpenAi(prompt) ? 'max_completion_tokens' : 'max_tokens']: tokens,
    tools: tools.length > 0 ? tools.map((one) => ({ type: 'function', function: one })) : undefined,
  });
  const ask = async (tokens: number) =>
    (await askModel(prompt, completion, requestWith(tokens), task)).choices[0];
  const first = await ask(maxTokens);
  const { message, finish_reason: ending } =
    first.finish_reason === 'length' ? await ask(MORE_ROOM * maxTokens) : first;
  // Half an answer can say something else than the whole: "R$ 1.2" of "R$ 1.250".
  if (ending === 'length') throw new AppError('ERR_AI_OUT_OF_TOKENS', { values: { limit: maxTokens } });
  if (ending === 'content_filter')
    throw new AppError('ERR_AI_FILTERED', { values: { host: hostOf(prompt) } });

  const text = (message.content ?? '').replace(THOUGHTS, '').trim();
  const calls = message.tool_calls?.slice(0, MOST_CALLS_IN_A_ROUND) ?? [];
  const call = calls.find((one) => endings.some(({ name }) => name === one.function.name))?.function;
  // Even beside an ending: a model may save a field and hand over in one turn.
  const answers = await Promise.all(calls.map((one) => answer(one, lookups)));
  const whole = text.includes(said) ? text : said.includes(text) ? said : `${said}\n\n${text}`;
  if (calls.length > 0 && lookups.length > 0 && !call) {
    // Words beside a search, or beside an action that was refused, are not sent, so the model must not think them said.
    const isSaid = answers.every(({ isAccepted }) => isAccepted);
    const asked: ChatLine = { role: 'assistant', content: (isSaid && text) || null, tool_calls: calls };
    const lines = [...messages, asked, ...answers.map(({ line }) => line)];
    return complete(prompt, { ...task, messages: lines }, round + 1, isSaid ? whole : said);
  }
  if (whole || call) return { text: whole, call };
  throw new ExternalError('ERR_OUTSIDE_NONSENSE', { host: hostOf(prompt) });
}

async function answer({ id, function: asked }: ToolCall, lookups: Lookup[]) {
  const called = lookups.find(({ tool }) => tool.name === asked.name);
  const content = (await called?.answer(asked.arguments)) ?? '{"error":"There is no such tool."}';
  const line: ChatLine = { role: 'tool', tool_call_id: id, content };
  return { line, isAccepted: called?.isAction && !content.startsWith('{"error"') };
}
