import { z } from 'zod';
import { AppError } from '../../../infra/errors/index.ts';
import { fetchJson, isRefusal } from '../../../infra/http/index.ts';
import { config } from '../../../infra/runtime/index.ts';
import type { Integration } from '../Integration.ts';
import { clientScript } from './clientValues.ts';
import { richNode } from './richText.ts';

const bubble = z.object({
  id: z.string(),
  type: z.string(),
  content: z
    .object({ type: z.string(), richText: z.array(richNode), markdown: z.string(), url: z.string() })
    .partial(),
});
export type Bubble = z.output<typeof bubble>;

const item = z.object({ content: z.string().nullish(), title: z.string().nullish() });
const action = z.object({
  lastBubbleBlockId: z.string().optional(),
  wait: z.object({ secondsToWaitFor: z.number().nonnegative() }).optional(),
  setVariable: z.object({ scriptToExecute: clientScript }).optional().catch(undefined),
  /** Of a Script block. */
  scriptToExecute: z.unknown().optional(),
  /** The flow stands still until it is told that the action is done. */
  expectsDedicatedReply: z.boolean().optional(),
});
const step = z.object({
  messages: z.array(bubble),
  input: z.object({ items: z.array(item).optional() }).nullish(),
  clientSideActions: z.array(action).default([]),
});
export type Step = z.output<typeof step>;

const firstStep = step.extend({ sessionId: z.string().regex(/^[\w-]{1,200}$/) });
const reason = z.object({ message: z.string() }).transform(({ message }) => message);

/** No call is ever repeated, since each one advances the flow. */
export function typebotAt({ urlN8N, typebotSlug: slug }: Integration, signal: AbortSignal) {
  const call = <Schema extends z.ZodType>(path: string, schema: Schema, body: object) =>
    fetchJson(`${urlN8N.replace(/\/+$/, '')}/api/v1/${path}`, schema, {
      method: 'POST',
      timeLimit: config().INTEGRATION_TIMEOUT_MS,
      body,
      reason,
      signal,
    });

  return {
    start: (prefilledVariables: Record<string, string>) =>
      call(`typebots/${encodeURIComponent(slug)}/startChat`, firstStep, { prefilledVariables }).catch(
        (error: unknown) => {
          throw isRefusal(error, 404) ? new AppError('ERR_TYPEBOT_UNKNOWN', { values: { slug } }) : error;
        },
      ),
    /** Gives nothing for a session that Typebot has forgotten. */
    carryOn: (sessionId: string, message?: string) =>
      call(`sessions/${sessionId}/continueChat`, step, { message }).then(
        (next) => ({ ...next, sessionId }),
        (error: unknown) => {
          if (isRefusal(error, 404)) return undefined;
          throw error;
        },
      ),
  };
}
