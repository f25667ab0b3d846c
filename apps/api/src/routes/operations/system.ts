import { openApiDocument, VERSION, type api } from '@balcao/contracts';
import { checkHealth } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

let document: ReturnType<typeof openApiDocument> | undefined;

export const system: Handlers<typeof api.system> = {
  version: () => ({ version: VERSION }),
  openApi: () => (document ??= openApiDocument()),
  health: checkHealth,
};
