import { can } from '@balcao/contracts';
import { BookOpen, Bot, ListTree, WandSparkles, Waypoints, Workflow, Zap } from 'lucide-react';
import { addedShortcuts, sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { queueActions, queueResponderFields } from '../accounts/queues/index.ts';
import { connectionActions, connectionResponderFields } from '../channels/slots/index.ts';
import { ticketActions } from '../inbox/tickets/index.ts';
import { MenuDialog, ResponderFields, SimulatorDialog } from './bots/index.ts';
import { BuilderPage, FlowsPage, StartFlowDialog, useAgentFlows } from './flows/index.ts';
import { IntegrationsPage } from './integrations/index.ts';
import { MacrosPage, RunMacroDialog } from './macros/index.ts';
import { RecipesPage } from './recipes/index.ts';
import { RulesPage } from './rules/index.ts';

export const automationModule: WebModule = {
  screens: [
    {
      path: '/flows',
      label: { pt: 'Fluxos', en: 'Flows', es: 'Flujos' },
      icon: Waypoints,
      section: sections.automation,
      order: 10,
      permission: 'automation.manage',
      page: FlowsPage,
      subpages: { '/flows/:id': BuilderPage },
    },
    {
      path: '/rules',
      label: { pt: 'Regras', en: 'Rules', es: 'Reglas' },
      icon: Zap,
      section: sections.automation,
      order: 20,
      permission: 'automation.manage',
      page: RulesPage,
    },
    {
      path: '/recipes',
      label: { pt: 'Receitas', en: 'Recipes', es: 'Recetas' },
      icon: BookOpen,
      section: sections.automation,
      order: 40,
      permission: 'automation.manage',
      page: RecipesPage,
    },
    {
      path: '/queue-integration',
      label: { pt: 'Integrações', en: 'Integrations', es: 'Integraciones' },
      icon: Workflow,
      section: sections.settings,
      group: settingsGroups.automation,
      order: 20,
      keywords: { pt: 'typebot n8n dialogflow', en: 'typebot n8n dialogflow', es: 'typebot n8n dialogflow' },
      permission: 'integrations.manage',
      planFlag: 'useIntegrations',
      page: IntegrationsPage,
    },
    {
      path: '/macros',
      label: { pt: 'Macros', en: 'Macros', es: 'Macros' },
      icon: WandSparkles,
      section: sections.settings,
      group: settingsGroups.service,
      order: 40,
      permission: 'macros.manage',
      page: MacrosPage,
    },
  ],
  extensions: [
    ticketActions.add({
      id: 'macros',
      label: { pt: 'Macros', en: 'Macros', es: 'Macros' },
      icon: WandSparkles,
      isInHeader: true,
      isOffered: (user, { status }) => status !== 'closed' && can(user, 'tickets.manage'),
      dialog: RunMacroDialog,
    }),
    ticketActions.add({
      id: 'startFlow',
      label: { pt: 'Iniciar um fluxo', en: 'Start a flow', es: 'Iniciar un flujo' },
      icon: Waypoints,
      isOffered: (_user, { status, isGroup }) => status !== 'closed' && !isGroup,
      useHasChoices: () => Boolean(useAgentFlows().data?.length),
      dialog: StartFlowDialog,
    }),
    addedShortcuts.add({
      id: 'macros',
      keys: 'M',
      meaning: { pt: 'Rodar uma macro', en: 'Run a macro', es: 'Ejecutar una macro' },
    }),
    auditWordings.add(() => import('./auditWording.ts')),
    connectionResponderFields.add(ResponderFields),
    connectionActions.add({
      label: { pt: 'Testar o robô de {name}', en: 'Try the bot of {name}', es: 'Probar el bot de {name}' },
      icon: Bot,
      permission: 'queues.manage',
      dialog: SimulatorDialog,
    }),
    queueResponderFields.add(ResponderFields),
    queueActions.add({
      label: { pt: 'Menu de {name}', en: 'Menu of {name}', es: 'Menú de {name}' },
      icon: ListTree,
      dialog: MenuDialog,
    }),
  ],
};
