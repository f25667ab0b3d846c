import { z } from 'zod';
import { isInPlan } from '../../automation/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, isRefusal } from '../../infra/http/index.ts';
import { config, DAY, MINUTE, now } from '../../infra/runtime/index.ts';
import type { Embedder } from '../../knowledge/index.ts';
import { readBudget } from '../budget/index.ts';
import { callOpenAi, tokensIn, urlOf } from './callOpenAi.ts';
import { Prompt } from './Prompt.ts';

const AFTER_A_REFUSAL = DAY;
const AFTER_AN_OUTAGE = 5 * MINUTE;

const modelOf = (prompt: Prompt) => prompt.embeddingModel || config().OPENAI_EMBEDDING_MODEL;

const targetOf = (prompt: Prompt) => `${urlOf(prompt)} ${modelOf(prompt)}`;

function recentFailureOf(prompt: Prompt) {
  const failure = prompt.embeddingFailure;
  if (failure?.target !== targetOf(prompt)) return undefined;
  return now().getTime() - failure.at < (failure.isRefusal ? AFTER_A_REFUSAL : AFTER_AN_OUTAGE)
    ? failure
    : undefined;
}

/** That of the oldest prompt whose server has not refused. One that is only down is waited for, so that models do not alternate. */
export async function embedderOf(companyId: number): Promise<Embedder | undefined> {
  const prompts = await Prompt.findAll({
    where: { companyId },
    attributes: { exclude: ['prompt'] },
    order: ['id'],
  });
  const prompt = prompts.find((one) => !recentFailureOf(one)?.isRefusal);
  if (!prompt || recentFailureOf(prompt) || !(await isInPlan({ companyId }, { kind: 'prompt' })))
    return undefined;
  const { tokens, cap } = await readBudget({ companyId });
  if (tokens >= cap) return undefined;
  return {
    model: modelOf(prompt),
    embed: (texts, signal) =>
      embed(prompt, texts, signal).catch(async (error: unknown) => {
        await rememberFailure(prompt, error);
        throw error;
      }),
  };
}

async function embed(prompt: Prompt, input: string[], signal?: AbortSignal): Promise<number[][]> {
  const vectors = z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()).min(1) }));
  const { data } = await callOpenAi(
    prompt,
    z.object({ data: vectors.length(input.length) }),
    // Left out, the client asks for base64, and misreads a server that sends numbers all the same.
    (client) =>
      client.embeddings.create({ model: modelOf(prompt), input, encoding_format: 'float' }, { signal }),
    { feature: 'embedding', signal, estimate: () => ({ input: tokensIn(input), output: 0 }) },
  );
  return data.toSorted((one, other) => one.index - other.index).map(({ embedding }) => embedding);
}

/** Such a server has refused one text, and going to another's model would pay for the whole base again. */
async function hasEmbedded({ companyId, id }: Prompt): Promise<boolean> {
  const days = await query(
    sql`SELECT FROM ai_usage WHERE company_id = ${companyId} AND prompt_id = ${id} AND feature = 'embedding' LIMIT 1`,
  );
  return days.length > 0;
}

async function rememberFailure(prompt: Prompt, error: unknown): Promise<void> {
  // A worker that is stopping says nothing of the server.
  if (!(error instanceof AppError) && (error as Error).name !== 'TimeoutError') return;
  const isLasting =
    isRefusal(error, 403, 404, 405, 501) ||
    (isRefusal(error, 400, 422) && !(await hasEmbedded(prompt))) ||
    (error instanceof ExternalError && error.code === 'ERR_OUTSIDE_NONSENSE') ||
    (error instanceof AppError && error.code === 'ERR_AI_KEY_REFUSED');
  const embeddingFailure = { target: targetOf(prompt), isRefusal: isLasting, at: now().getTime() };
  await prompt.update({ embeddingFailure }, { silent: true });
}
