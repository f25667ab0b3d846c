import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { fetchJson, isRefusal } from '../../../infra/http/index.ts';
import { config, SECOND } from '../../../infra/runtime/index.ts';
import { forgetToken, tokenFor, type AccountKey } from './serviceAccount.ts';

const LONGEST_TEXT = 256;

export interface Agent {
  key: AccountKey;
  projectName: string;
  language: string;
}

// Google leaves out whatever is empty or false.
const detection = z.object({
  queryResult: z
    .object({
      fulfillmentText: z.string(),
      fulfillmentMessages: z.array(
        z.object({
          platform: z.string().default('PLATFORM_UNSPECIFIED'),
          text: z.object({ text: z.array(z.string()).optional() }).optional(),
        }),
      ),
      intent: z.object({ endInteraction: z.boolean(), liveAgentHandoff: z.boolean() }).partial(),
      diagnosticInfo: z.object({ end_conversation: z.boolean().optional() }),
    })
    .partial(),
});
const reason = z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message);

/** With no text, the agent's welcome is asked for. */
export async function detectIntent(agent: Agent, sessionId: string, text?: string, signal?: AbortSignal) {
  const { key, projectName, language: languageCode } = agent;
  const path = `/v2/projects/${encodeURIComponent(projectName)}/agent/sessions/${sessionId}:detectIntent`;
  const queryInput = text
    ? { text: { text: text.slice(0, LONGEST_TEXT).toWellFormed(), languageCode } }
    : { event: { name: 'WELCOME', languageCode } };
  const call = async () =>
    fetchJson(config().DIALOGFLOW_URL + path, detection, {
      method: 'POST',
      headers: { authorization: `Bearer ${await tokenFor(key, signal)}` },
      body: { queryInput },
      timeLimit: config().INTEGRATION_TIMEOUT_MS,
      reason,
      signal,
      trusted: true,
    });

  const { queryResult } = await call().catch(async (error: unknown) => {
    if (isRefusal(error, 401)) forgetToken(key);
    else if (isRefusal(error, 429, 503)) await sleep(SECOND, null, { signal });
    else throw error;
    return call();
  });

  const { fulfillmentText = '', fulfillmentMessages = [], intent, diagnosticInfo } = queryResult;
  const texts = fulfillmentMessages
    .filter(({ platform }) => platform === 'PLATFORM_UNSPECIFIED')
    .flatMap((message) => message.text?.text ?? []);
  return {
    texts: (texts.length > 0 ? texts : [fulfillmentText]).filter((said) => said.trim()),
    hasEnded: [intent?.endInteraction, intent?.liveAgentHandoff, diagnosticInfo?.end_conversation].includes(
      true,
    ),
  };
}
