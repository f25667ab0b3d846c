import type { Campaign } from '@balcao/contracts';
import { useTexts } from '../../../ui/index.ts';
import { useSegments } from '../../contacts/segments/index.ts';
import { texts } from './texts.ts';

/** Its segments, its tag or its list, whichever it goes to. A list's name is bare, unless `isLabelled`. */
export function useAudienceName({ isLabelled = false } = {}) {
  const t = useTexts(texts);
  const { data: segments = [] } = useSegments();
  return ({ segmentIds, tag, contactList }: Campaign): string | null => {
    const names = segments.filter(({ id }) => segmentIds.includes(id)).map(({ name }) => name);
    if (segmentIds.length > 0) return `${t('segments')}: ${names.join(', ')}`;
    if (tag) return `${t('tag')}: ${tag.name}`;
    return contactList && (isLabelled ? `${t('contactList')}: ${contactList.name}` : contactList.name);
  };
}
