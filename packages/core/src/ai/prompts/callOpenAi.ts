import { setTimeout as sleep } from 'node:timers/promises';
import type { AiFeature } from '@balcao/contracts';
import { APIConnectionError, APIError, OpenAI } from 'openai';
import { z } from 'zod';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { limiter, spend } from '../../infra/realtime/index.ts';
import { config, SECOND } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';
import { assertWithinBudget, recordTokens, type Tokens } from '../budget/index.ts';
import type { Prompt } from './Prompt.ts';

/** A customer is waiting, and is better off with people than with a longer pause. */
const LONGEST_PAUSE = 5 * SECOND;

export const urlOf = (prompt: Prompt): string => prompt.baseUrl || config().OPENAI_URL;

export const hostOf = (prompt: Prompt): string => new URL(urlOf(prompt)).host;

export const isAtOpenAi = (prompt: Prompt): boolean => hostOf(prompt) === 'api.openai.com';

export const modelOf = (prompt: Prompt): string => prompt.model || config().OPENAI_MODEL;

/** Every call is paid for, whether a bot, the simulator or an agent makes it. */
const spendCall = ({ companyId }: Prompt): Promise<void> =>
  spend(limiter('ai', config().AI_COMPANY_RATE, 3600), companyId, 'ERR_AI_COMPANY_LIMIT');

export interface Purpose {
  feature: AiFeature;
  signal?: AbortSignal;
}

/** A guess, at four characters each. A picture counts as a thousand. */
export const tokensIn = (sent: unknown): number =>
  Math.ceil(
    JSON.stringify(sent, (key, value: unknown) => (key === 'image_url' ? ' '.repeat(4000) : value)).length /
      4,
  );

const tokens = z.int().min(0).max(10_000_000);
const counted = z.union([
  z
    .object({ prompt_tokens: tokens.positive(), completion_tokens: tokens.default(0) })
    .transform((usage) => ({ input: usage.prompt_tokens, output: usage.completion_tokens })),
  z
    .object({ input_tokens: tokens.positive(), output_tokens: tokens })
    .transform((usage) => ({ input: usage.input_tokens, output: usage.output_tokens })),
]);

/** Makes one call, and again if the server is only busy. Every failure but the caller's own abort is an `AppError`. */
export async function callOpenAi<Schema extends z.ZodType>(
  prompt: Prompt,
  schema: Schema,
  call: (client: OpenAI) => Promise<unknown>,
  /** `estimate` is for a server that does not count tokens. */
  { feature, signal, estimate }: Purpose & { estimate: (answer: z.output<Schema>) => Tokens },
): Promise<z.output<Schema>> {
  await assertWithinBudget(prompt);
  await spendCall(prompt);
  const apiKey = unseal(prompt.sealedApiKey).toString();
  const timeLimit = config().AI_TIMEOUT_MS;
  const client = new OpenAI({
    apiKey,
    baseURL: urlOf(prompt),
    fetch: guardedFetch({ timeLimit, trusted: !prompt.baseUrl }),
    fetchOptions: { redirect: 'manual' },
    // The guard's limit comes first, and names the host.
    timeout: 2 * timeLimit,
    maxRetries: 0,
    // Left out, these would come from the server's environment.
    organization: null,
    project: null,
    logLevel: 'off',
  });

  const answer = await call(client)
    .catch(async (error: unknown) => {
      const pause = pauseAfter(error);
      if (pause > LONGEST_PAUSE) throw error;
      await sleep(pause, undefined, { signal });
      return call(client);
    })
    .catch((error: unknown) => {
      signal?.throwIfAborted();
      throw explain(error, hostOf(prompt), apiKey);
    });
  const { success, data } = schema.safeParse(answer);
  if (!success) throw new ExternalError('ERR_OUTSIDE_NONSENSE', { host: hostOf(prompt) });
  const { usage } = answer as { usage?: unknown };
  await recordTokens(prompt, feature, counted.safeParse(usage).data ?? estimate(data));
  return data;
}

const isRefusal = (error: unknown): error is APIError<number, Headers> =>
  error instanceof APIError && error.status !== undefined;

function pauseAfter(error: unknown): number {
  const isBusy =
    isRefusal(error) && [429, 502, 503].includes(error.status) && error.code !== 'insufficient_quota';
  if (!isBusy) return Infinity;
  const seconds = Number.parseFloat(error.headers.get('retry-after') ?? '');
  return (seconds >= 0 ? seconds : 1) * SECOND;
}

function explain(error: unknown, host: string, apiKey: string): AppError {
  if (error instanceof APIConnectionError)
    return error.cause instanceof ExternalError
      ? error.cause
      : new ExternalError('ERR_OUTSIDE_UNREACHABLE', { host, cause: 'ETIMEDOUT' });
  if (!isRefusal(error)) return new ExternalError('ERR_OUTSIDE_NONSENSE', { host });

  const { status, code } = error;
  if (status === 401) return new AppError('ERR_AI_KEY_REFUSED', { values: { host } });
  if (code === 'insufficient_quota') return new AppError('ERR_AI_NO_CREDIT', { values: { host } });
  if (status === 429) return new AppError('ERR_AI_RATE_LIMITED', { values: { host } });
  // Agents read the reason, and some servers repeat the key in it.
  const reason = error.message.replace(/^\d+ /, '').replaceAll(apiKey, '…');
  return new ExternalRefusal(host, { status, body: { param: error.param, reason } }, reason);
}
