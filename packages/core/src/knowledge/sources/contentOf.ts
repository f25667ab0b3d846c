import { AppError } from '../../infra/errors/index.ts';
import type { SourcePage } from '../passages/index.ts';
import type { Source } from './Source.ts';

interface Content {
  pages: SourcePage[];
  pageCount?: number;
  unreadPages?: number;
}

export async function contentOf(source: Source, _signal: AbortSignal): Promise<Content> {
  if (source.kind === 'linked') return { pages: [{ text: source.text }] };
  throw new AppError('ERR_DOCUMENT_KIND');
}
