import { Bot, ListTree, Workflow } from 'lucide-react';
import { adminSection, type WebModule } from '../../ui/index.ts';
import { queueActions, queueResponderFields } from '../accounts/queues/index.ts';
import { connectionActions, connectionResponderFields } from '../channels/slots/index.ts';
import { MenuDialog, ResponderFields, SimulatorDialog } from './bots/index.ts';
import { IntegrationsPage } from './integrations/index.ts';

export const automationModule: WebModule = {
  screens: [
    {
      path: '/queue-integration',
      label: { pt: 'Integrações', en: 'Integrations', es: 'Integraciones' },
      icon: Workflow,
      section: adminSection,
      order: 50,
      permission: 'integrations:manage',
      planFlag: 'useIntegrations',
      page: IntegrationsPage,
    },
  ],
  extensions: [
    connectionResponderFields.add(ResponderFields),
    connectionActions.add({
      label: { pt: 'Testar o robô de {name}', en: 'Try the bot of {name}', es: 'Probar el bot de {name}' },
      icon: Bot,
      permission: 'queues:manage',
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
