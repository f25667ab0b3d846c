import { config, guardedFetch, type OfficialAccount } from '@balcao/core';
import { graphCaller, TRANSFER_TIME_LIMIT } from '../meta/index.ts';
import { verdictOn } from './errors.ts';

export type Graph = ReturnType<typeof graphOf>;

export function graphOf({ phoneNumberId, businessAccountId, apiKey, appSecret }: OfficialAccount) {
  async function download(url: string): Promise<Response> {
    const { CLOUD_API_URL, MAX_UPLOAD_BYTES } = config();
    if (!mayHaveToken(url, CLOUD_API_URL)) throw new Error("The media's address is not one of Meta's");
    const limits = { trusted: true, timeLimit: TRANSFER_TIME_LIMIT, maxBytes: MAX_UPLOAD_BYTES };
    return guardedFetch(limits)(url, { headers: { authorization: `Bearer ${apiKey}` }, redirect: 'manual' });
  }

  const call = graphCaller({ url: () => config().CLOUD_API_URL, token: apiKey, appSecret, verdictOn });
  return { phoneNumberId, businessAccountId, call, download };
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
