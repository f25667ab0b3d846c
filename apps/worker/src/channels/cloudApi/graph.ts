import { createHmac } from 'node:crypto';
import { config, ExternalError, guardedFetch, MINUTE, type OfficialAccount } from '@balcao/core';
import { z } from 'zod';
import { metaError, verdictOn, type MetaError, type Verdict } from './errors.ts';

const TRANSFER_TIME_LIMIT = 10 * MINUTE;

/** Meta answered with an error of its own. */
export class GraphError extends Error {
  readonly code: number;
  /** It does not tell whether what was asked was done. */
  readonly isUnknownOutcome: boolean;
  readonly verdict: Verdict;

  // Meta's words stay out of the message, and so of the log: they may quote the token.
  constructor(error: MetaError) {
    super(`Meta answered with error ${error.code}`);
    this.code = error.code;
    this.isUnknownOutcome = [1, 131000].includes(error.code);
    this.verdict = verdictOn(error);
  }
}

const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

/** The request certainly did not reach Meta. */
export const isUnreached = (error: unknown): boolean =>
  error instanceof ExternalError && NEVER_CONNECTED.test(String(error.values?.cause));

interface Call {
  method?: 'POST' | 'DELETE';
  query?: Record<string, string>;
  body?: object;
}

export type Graph = ReturnType<typeof graphOf>;

export function graphOf(account: OfficialAccount) {
  const headers = { authorization: `Bearer ${account.apiKey}` };
  // With it Meta refuses a secret that is not its app's, which otherwise only lost webhooks would show.
  const proof = createHmac('sha256', account.appSecret).update(account.apiKey).digest('hex');

  async function call<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    { method, query, body }: Call = {},
  ) {
    const { CLOUD_API_URL, WHATSAPP_ACK_TIMEOUT_MS } = config();
    const isUpload = body instanceof FormData;
    const send = guardedFetch({
      trusted: true,
      timeLimit: isUpload ? TRANSFER_TIME_LIMIT : WHATSAPP_ACK_TIMEOUT_MS,
    });
    const search = new URLSearchParams({ ...query, appsecret_proof: proof });
    const response = await send(`${CLOUD_API_URL}/${path}?${search.toString()}`, {
      method,
      headers: { ...headers, ...(body && !isUpload && { 'content-type': 'application/json' }) },
      body: isUpload ? body : JSON.stringify(body),
      redirect: 'manual',
    });
    const answer: unknown = await response.json().catch(() => undefined);
    const refusal = z.object({ error: metaError }).safeParse(answer).data;
    if (refusal) throw new GraphError(refusal.error);
    if (!response.ok) throw new Error(`Meta answered HTTP ${response.status}`);
    return schema.parse(answer);
  }

  async function download(url: string): Promise<Response> {
    const { CLOUD_API_URL, MAX_UPLOAD_BYTES } = config();
    if (!mayHaveToken(url, CLOUD_API_URL)) throw new Error("The media's address is not one of Meta's");
    const limits = { trusted: true, timeLimit: TRANSFER_TIME_LIMIT, maxBytes: MAX_UPLOAD_BYTES };
    return guardedFetch(limits)(url, { headers, redirect: 'manual' });
  }

  return {
    phoneNumberId: account.phoneNumberId,
    businessAccountId: account.businessAccountId,
    call,
    download,
  };
}

/** The Graph's own host and, where that is Meta's real one, its media hosts. */
export function mayHaveToken(url: string, graphUrl: string): boolean {
  const [target, graph] = [URL.parse(url), new URL(graphUrl)];
  if (target?.origin === graph.origin) return true;
  return (
    graph.hostname === 'graph.facebook.com' &&
    /^https:\/\/[\w.-]+\.(fbsbx\.com|fbcdn\.net)$/.test(target?.origin ?? '')
  );
}
