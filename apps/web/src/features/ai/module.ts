import { Sparkles } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { assistantExtensions } from './assistant/index.ts';
import { PromptsPage } from './prompts/index.ts';

export const aiModule: WebModule = {
  screens: [
    {
      path: '/prompts',
      label: { pt: 'Prompts de IA', en: 'AI prompts', es: 'Prompts de IA' },
      icon: Sparkles,
      section: sections.settings,
      group: settingsGroups.automation,
      order: 10,
      keywords: { pt: 'openai chatgpt robô', en: 'openai chatgpt bot', es: 'openai chatgpt bot' },
      permission: 'prompts.manage',
      planFlag: 'useOpenAi',
      page: PromptsPage,
    },
  ],
  extensions: [...assistantExtensions],
};
