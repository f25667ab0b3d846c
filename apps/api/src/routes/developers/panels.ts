import type { api } from '@balcao/contracts';
import { openPanels, panelService, rotatePanelSecret } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const panels: Handlers<typeof api.panels> = {
  ...resourceHandlers(panelService),
  rotateSecret: ({ actor, params }) => rotatePanelSecret(actor, params.id),
  open: ({ actor, params, language }) => openPanels(actor, params.id, language),
};
