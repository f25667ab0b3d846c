import { hasFeature } from '@balcao/contracts';
import { BookOpen, MessageCircleQuestionMark } from 'lucide-react';
import { useUser } from '../../client/index.ts';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { composerTools } from '../inbox/messages/index.ts';
import { ReplySearchDialog, SourcesPage, UnansweredPage } from './base/index.ts';

const label = { pt: 'Base de conhecimento', en: 'Knowledge base', es: 'Base de conocimiento' };

const place = {
  section: sections.settings,
  group: settingsGroups.ai,
  permission: 'prompts.manage',
  planFlag: 'useOpenAi',
} as const;

export const knowledgeModule: WebModule = {
  screens: [
    {
      ...place,
      path: '/knowledge',
      label,
      icon: BookOpen,
      order: 20,
      keywords: { pt: 'pdf site artigos', en: 'pdf site articles', es: 'pdf sitio artículos' },
      page: SourcesPage,
    },
    {
      ...place,
      path: '/unanswered-questions',
      label: { pt: 'Perguntas sem resposta', en: 'Unanswered questions', es: 'Preguntas sin respuesta' },
      icon: MessageCircleQuestionMark,
      order: 25,
      page: UnansweredPage,
    },
  ],
  extensions: [
    auditWordings.add(() => import('./auditWording.ts')),
    composerTools.add({
      label,
      icon: BookOpen,
      useIsOffered: () => hasFeature(useUser().company, 'useOpenAi'),
      dialog: ReplySearchDialog,
    }),
  ],
};
