import { knowledgeLimits } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { findOwned, query, sql } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
import { readDocument } from '../../infra/spreadsheets/index.ts';
import type { SourcePage } from '../passages/index.ts';
import { crawl } from '../sites/index.ts';
import type { Source } from './Source.ts';

/** For so long, a site's old text is better than a new one that lacks a page which is down. */
const PATIENCE = 3 * DAY;

interface Content {
  pages: SourcePage[];
  pageCount?: number;
  unreadPages?: number;
}

export async function contentOf(source: Source, signal: AbortSignal): Promise<Content> {
  const { companyId, fileId, url } = source;
  if (url) return crawl(url, await pagesToInsistOn(source), signal);
  if (!fileId) return { pages: [{ text: source.text }] };
  const file = await findOwned(StoredFile, { companyId, id: fileId }, 'ERR_NO_FILE_FOUND');
  const { botLanguage: language } = await readSettings(systemOf(source));
  const { text, ...counts } = await readDocument(
    file,
    { characters: knowledgeLimits.characters, language },
    signal,
  );
  return { pages: [{ text }], ...counts };
}

async function pagesToInsistOn({ id, readAt }: Source): Promise<Set<string>> {
  if (!readAt || readAt < fromNow(-PATIENCE)) return new Set();
  const pages = await query<{ url: string }>(
    sql`SELECT DISTINCT url FROM knowledge_passages WHERE source_id = ${id}`,
  );
  return new Set(pages.map(({ url }) => url));
}
