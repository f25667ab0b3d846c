import { ScrollText, Sparkles, WandSparkles } from 'lucide-react';
import { lazy } from 'react';
import { audioActions, composerTools } from '../../inbox/messages/index.ts';
import { taskNames } from './taskNames.ts';
import { useHasAssistant as useIsOffered } from './useHasAssistant.ts';

const TranscribeButton = lazy(() => import('./TranscribeButton.tsx'));

export const assistantExtensions = [
  composerTools.add(
    {
      label: taskNames.suggest,
      icon: Sparkles,
      useIsOffered,
      dialog: lazy(() => import('./SuggestionDialog.tsx')),
    },
    {
      label: taskNames.rewrite,
      icon: WandSparkles,
      useIsOffered,
      dialog: lazy(() => import('./RewriteDialog.tsx')),
    },
    {
      label: taskNames.summarise,
      icon: ScrollText,
      useIsOffered,
      dialog: lazy(() => import('./SummaryDialog.tsx')),
    },
  ),
  audioActions.add(function Transcribe({ message }) {
    return useIsOffered() && <TranscribeButton message={message} />;
  }),
];
