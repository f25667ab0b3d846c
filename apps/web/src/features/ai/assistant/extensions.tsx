import { ScrollText, Sparkles, type LucideIcon } from 'lucide-react';
import { lazy } from 'react';
import { audioActions, composerTools, type ComposerTool } from '../../inbox/messages/index.ts';
import { taskNames, type AssistantTask } from './taskNames.ts';
import { useHasAssistant } from './useHasAssistant.ts';

const AssistantDialog = lazy(() => import('./AssistantDialog.tsx'));
const TranscribeButton = lazy(() => import('./TranscribeButton.tsx'));

const toolFor = (task: AssistantTask, icon: LucideIcon): ComposerTool => ({
  label: taskNames[task],
  icon,
  useIsOffered: useHasAssistant,
  dialog: (props) => <AssistantDialog task={task} {...props} />,
});

export const assistantExtensions = [
  composerTools.add(toolFor('suggest', Sparkles), toolFor('summarise', ScrollText)),
  audioActions.add(function Transcribe({ message }) {
    return useHasAssistant() && <TranscribeButton message={message} />;
  }),
];
