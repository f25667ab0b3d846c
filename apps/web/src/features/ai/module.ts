import { Sparkles } from 'lucide-react';
import { adminSection, type WebModule } from '../../ui/index.ts';
import { assistantExtensions } from './assistant/index.ts';
import { PromptsPage } from './prompts/index.ts';

export const aiModule: WebModule = {
  screens: [
    {
      path: '/prompts',
      label: { pt: 'Prompts de IA', en: 'AI prompts', es: 'Prompts de IA' },
      icon: Sparkles,
      section: adminSection,
      order: 60,
      permission: 'prompts:manage',
      planFlag: 'useOpenAi',
      page: PromptsPage,
    },
  ],
  extensions: [...assistantExtensions],
};
