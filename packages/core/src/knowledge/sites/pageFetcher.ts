import { setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import type { FetchedPage } from '../../infra/spreadsheets/index.ts';
import { isSameSite, plainAddress } from './addresses.ts';

/** As `guardedFetch` names itself. */
const ROBOT = 'Balcao';
const MOST_REDIRECTS = 5;
const MOST_PAGE_BYTES = 3 * 2 ** 20;
const MOST_ROBOTS_BYTES = 2 ** 19;

export type Page = FetchedPage & { robots: string };

/** A status that says nothing about the page, only that the server cannot give it now. */
export const isPassing = (status: number): boolean => status >= 500 || status === 429 || status === 408;

const refusal = ({ host }: URL, { status }: Response) =>
  new ExternalRefusal(host, { status, body: undefined });

/** Gives the way to fetch one site's pages, as its robots.txt allows. An `AppError` says why a page was not. */
export function pageFetcher(signal: AbortSignal) {
  const rulesByOrigin = new Map<string, Awaited<ReturnType<typeof readRules>>>();
  let lastCall = -Infinity;

  async function get(url: URL): Promise<Response> {
    const rules = rulesByOrigin.get(url.origin) ?? (await readRules(url, signal));
    rulesByOrigin.set(url.origin, rules);
    if (rules.isDisallowed(url.href, ROBOT)) throw new AppError('ERR_SITE_FORBIDS');
    const pause = lastCall + Math.min(rules.getCrawlDelay(ROBOT) ?? 0, 3600) * SECOND - performance.now();
    if (pause > 0) await sleep(pause, undefined, { signal });
    lastCall = performance.now();
    const init = { headers: { accept: 'text/html' }, redirect: 'manual', signal } as const;
    return guardedFetch({ maxBytes: MOST_PAGE_BYTES })(url, init);
  }

  /** Gives nothing where a redirect leads to an address that is not wanted. */
  return async function fetchPage(first: URL, isWanted: (url: URL) => boolean): Promise<Page | undefined> {
    for (let [url, redirects] = [first, 0]; ; redirects++) {
      const response = await get(url);
      const { ok, headers } = response;
      if (ok && !/html/i.test(headers.get('content-type') ?? 'html')) throw new AppError('ERR_SITE_EMPTY');
      if (ok) {
        const base64 = Buffer.from(await response.arrayBuffer()).toString('base64');
        return { url: url.href, base64, robots: headers.get('x-robots-tag') ?? '' };
      }
      if ([404, 410].includes(response.status)) throw new AppError('ERR_SITE_NOT_FOUND');
      const next = headers.has('location') && URL.parse(headers.get('location') ?? '', url.href);
      if (!next || redirects === MOST_REDIRECTS) throw refusal(url, response);
      if (!isSameSite(next, first)) throw new AppError('ERR_SITE_MOVED', { values: { host: next.host } });
      url = plainAddress(next);
      if (!isWanted(url)) return undefined;
    }
  };
}

/** As RFC 9309 has it: with no such file all is allowed, and with a failing server nothing is. */
async function readRules(page: URL, signal: AbortSignal) {
  const { default: parse } = (await import('robots-parser')) as unknown as { default: RobotsParser };
  const url = new URL('/robots.txt', page);
  const response = await guardedFetch({ maxBytes: MOST_ROBOTS_BYTES })(url, { signal });
  if (isPassing(response.status)) throw refusal(url, response);
  return parse(url.href, response.ok ? await response.text() : '');
}

/** Its own types describe a module that it is not. */
type RobotsParser = (
  url: string,
  text: string,
) => {
  isDisallowed(url: string, robot: string): boolean | undefined;
  getCrawlDelay(robot: string): number | undefined;
};
