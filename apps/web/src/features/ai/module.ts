import { FlaskConical, Gauge, Sparkles } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { messageHeadings } from '../inbox/messages/index.ts';
import { assistantExtensions } from './assistant/index.ts';
import { PromptsPage } from './prompts/index.ts';
import { SourcesButton } from './sources/index.ts';
import { TestQuestionsPage } from './testQuestions/index.ts';
import { UsagePage } from './usage/index.ts';

const area = {
  section: sections.settings,
  group: settingsGroups.ai,
  permission: 'prompts.manage',
  planFlag: 'useOpenAi',
} as const;

export const aiModule: WebModule = {
  screens: [
    {
      path: '/prompts',
      label: { pt: 'Prompts de IA', en: 'AI prompts', es: 'Prompts de IA' },
      icon: Sparkles,
      order: 10,
      keywords: { pt: 'openai chatgpt robô', en: 'openai chatgpt bot', es: 'openai chatgpt bot' },
      ...area,
      page: PromptsPage,
    },
    {
      path: '/ai-tests',
      label: { pt: 'Perguntas de teste', en: 'Test questions', es: 'Preguntas de prueba' },
      icon: FlaskConical,
      order: 40,
      ...area,
      page: TestQuestionsPage,
    },
    {
      path: '/ai-usage',
      label: { pt: 'Uso e resultados', en: 'Usage and results', es: 'Uso y resultados' },
      icon: Gauge,
      order: 50,
      keywords: {
        pt: 'tokens limite transcrição',
        en: 'tokens cap transcripts',
        es: 'tokens límite transcripción',
      },
      ...area,
      page: UsagePage,
    },
  ],
  extensions: [
    ...assistantExtensions,
    auditWordings.add(() => import('./auditWording.ts')),
    messageHeadings.add({ isFor: ({ details }) => Boolean(details.sourceCount), content: SourcesButton }),
  ],
};
