import { knowledgeLimits } from '@balcao/contracts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, ExternalRefusal } from '../../infra/http/index.ts';
import { MINUTE } from '../../infra/runtime/index.ts';
import { readWebPages, type WebPage } from '../../infra/spreadsheets/index.ts';
import type { SourcePage } from '../passages/index.ts';
import { isPageUnder, plainAddress } from './addresses.ts';
import { isPassing, pageFetcher, type Page } from './pageFetcher.ts';

const TIME_LIMIT = 10 * MINUTE;
const READ_AT_A_TIME = 10;
const MOST_ADDRESSES = 5000;

const isDown = (error: unknown) =>
  error instanceof ExternalRefusal
    ? isPassing(error.answer.status)
    : error instanceof ExternalError && error.code !== 'ERR_OUTSIDE_TOO_LARGE';

/**
 * Reads the pages at and below an address, the nearest first, until there are no more or a limit is reached.
 * It fails if the first page does, or if one of the `needed` ones is down.
 */
export async function crawl(address: string, needed: Set<string>, stop: AbortSignal) {
  const start = plainAddress(address);
  const deadline = AbortSignal.timeout(TIME_LIMIT);
  const fetchPage = pageFetcher(AbortSignal.any([stop, deadline]));
  const seen = new Set([start.href]);
  const waiting: URL[] = [];
  const pages: SourcePage[] = [];
  const counts = { pageCount: 0, unreadPages: 0 };
  let [calls, characters] = [1, 0];

  const first = await fetchPage(start, () => true);
  const landing = new URL(first?.url ?? start);
  seen.add(landing.href);
  /** True once for each address. One that has moved is read at its new place, unless that is the whole site. */
  const claim = (url: URL) =>
    (isPageUnder(start, url) || (landing.pathname !== '/' && isPageUnder(landing, url))) &&
    !seen.has(url.href) &&
    seen.size < MOST_ADDRESSES &&
    Boolean(seen.add(url.href));

  function keep({ url, text, footer, links }: WebPage, robots: string) {
    if (!/\b(?:nofollow|none)\b(?<!:\s*none)/i.test(robots))
      waiting.push(...links.map(plainAddress).filter(claim));
    if (!text || /\b(?:noindex|none)\b(?<!:\s*none)/i.test(robots)) return;
    characters += text.length + footer.length;
    if (characters > knowledgeLimits.characters) return void counts.unreadPages++;
    pages.push({ url, text }, { url, text: footer });
    counts.pageCount++;
  }

  function passOver(url: URL, error: unknown): undefined {
    stop.throwIfAborted();
    if (!deadline.aborted && (!(error instanceof AppError) || (isDown(error) && needed.has(url.href))))
      throw error;
    if (deadline.aborted || isDown(error)) counts.unreadPages++;
  }

  const hasRoom = () =>
    calls < knowledgeLimits.sitePages && characters <= knowledgeLimits.characters && !deadline.aborted;

  for (let fetched: Page[] = first ? [first] : []; fetched.length > 0;) {
    for (const [place, page] of (await readWebPages(fetched, stop)).entries())
      keep(page, `${page.robots},${fetched[place]?.robots}`);
    // A list's filters and orders make endless addresses, so those with a query come last.
    waiting.sort((one, other) => Number(Boolean(one.search)) - Number(Boolean(other.search)));
    fetched = [];
    for (let url; fetched.length < READ_AT_A_TIME && hasRoom() && (url = waiting.shift()); calls++) {
      const page = await fetchPage(url, claim).catch(passOver.bind(null, url));
      if (page) fetched.push(page);
    }
  }
  if (counts.pageCount === 0) throw new AppError('ERR_SITE_EMPTY');
  return { pages, pageCount: counts.pageCount, unreadPages: counts.unreadPages + waiting.length };
}
