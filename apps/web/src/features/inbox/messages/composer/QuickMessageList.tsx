import { plainText } from '@balcao/contracts';
import { Paperclip } from 'lucide-react';
import { sharedTexts, useTexts } from '../../../../ui/index.ts';
import { SuggestionList } from './SuggestionList.tsx';
import { texts } from './texts.ts';
import type { QuickMessages } from './useQuickMessages.ts';

export function QuickMessageList({ query, ...suggestions }: QuickMessages) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  return (
    <SuggestionList
      suggestions={suggestions}
      label={t('quickMessages')}
      whenEmpty={query.error?.message ?? (query.data ? t('noQuickMessage') : shared('loading'))}
      describe={({ shortcode, message, mediaPath, mediaName }) => ({
        name: `/${shortcode}`,
        detail: plainText(message.slice(0, 200)) || mediaName,
        icon: mediaPath && <Paperclip role="img" aria-label={mediaName ?? ''} />,
      })}
    />
  );
}
