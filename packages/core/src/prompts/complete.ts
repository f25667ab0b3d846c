import type { OpenAI } from 'openai';
import { z } from 'zod';
import { AppError } from '../errors/index.ts';
import { OutsideError, OutsideRefusal } from '../outgoing/index.ts';
import { config } from '../runtime/index.ts';
import { callOpenAi, hostOf } from './callOpenAi.ts';
import type { Lookup } from './lookups.ts';
import type { Prompt } from './Prompt.ts';

type Request = OpenAI.ChatCompletionCreateParamsNonStreaming;

export type ChatLine = OpenAI.ChatCompletionMessageParam;

interface Task {
  messages: ChatLine[];
  /** Offered to the model, where the server takes tools. */
  tool?: OpenAI.FunctionDefinition;
  lookups?: Lookup[];
  maxTokens: number;
  signal?: AbortSignal;
}

/** Loose, since some servers want their own fields of a call back. */
const toolCall = z.looseObject({
  id: z.string().default('call'),
  type: z.literal('function').catch('function'),
  function: z.object({ name: z.string(), arguments: z.string().catch('{}') }),
});
type ToolCall = z.output<typeof toolCall>;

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

/** The model's next turn, once it has looked up what it wants: a text, a call of the tool, or both. */
export async function complete(
  prompt: Prompt,
  task: Task,
  round = 0,
): Promise<{ text: string; isToolCalled: boolean }> {
  const { messages, tool, maxTokens, signal } = task;
  const lookups = round < MOST_LOOKUP_ROUNDS ? (task.lookups ?? []) : [];
  const tools = [tool ?? [], lookups.map((one) => one.tool)].flat();
  const host = hostOf(prompt);

  async function ask(request: Request): Promise<z.output<typeof completion>> {
    try {
      return await callOpenAi(
        prompt,
        completion,
        (client) => client.chat.completions.create(request, { signal }),
        signal,
      );
    } catch (error) {
      const plainer = error instanceof OutsideRefusal && adapted(request, JSON.stringify(error.answer.body));
      if (!plainer) throw error;
      return ask(plainer);
    }
  }

  const { choices } = await ask({
    model: prompt.model || config().OPENAI_MODEL,
    messages,
    temperature: prompt.temperature,
    // OpenAI refuses the old name, and other servers silently ignore the new one.
    [host === 'api.openai.com' ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    tools: tools.length > 0 ? tools.map((one) => ({ type: 'function', function: one })) : undefined,
  });
  const [{ message, finish_reason: ending }] = choices;
  const text = (message.content ?? '').replace(THOUGHTS, '').trim();
  const calls = message.tool_calls?.slice(0, MOST_CALLS_IN_A_ROUND) ?? [];
  const isToolCalled = calls.some((call) => call.function.name === tool?.name);
  if (calls.length > 0 && lookups.length > 0 && !isToolCalled) {
    const asked: ChatLine = { role: 'assistant', content: text || null, tool_calls: calls };
    const answers = await Promise.all(calls.map((call) => answer(call, lookups)));
    return complete(prompt, { ...task, messages: [...messages, asked, ...answers] }, round + 1);
  }
  if (text || isToolCalled) return { text, isToolCalled };
  throw ending === 'length'
    ? new AppError('ERR_AI_OUT_OF_TOKENS', { values: { limit: maxTokens } })
    : new OutsideError('ERR_OUTSIDE_NONSENSE', { host });
}

async function answer({ id, function: asked }: ToolCall, lookups: Lookup[]): Promise<ChatLine> {
  const content = await lookups.find(({ tool }) => tool.name === asked.name)?.answer(asked.arguments);
  return { role: 'tool', tool_call_id: id, content: content ?? '{"error":"There is no such tool."}' };
}

/** The request without what a server complained of. No change can apply twice, so the tries end. */
function adapted(request: Request, complaint: string): Request | undefined {
  const { max_tokens: limit, temperature, tools, reasoning_effort: effort } = request;
  if (limit && complaint.includes('max_completion_tokens'))
    return { ...request, max_tokens: undefined, max_completion_tokens: limit };
  if (temperature !== undefined && complaint.includes('temperature'))
    return { ...request, temperature: undefined };
  if (tools && !effort && complaint.includes('reasoning_effort'))
    return { ...request, reasoning_effort: 'none' };
  if (tools && /tool|function|reasoning_effort/i.test(complaint))
    return { ...request, tools: undefined, reasoning_effort: undefined };
  return undefined;
}
