import { openApiDocument, VERSION, type api } from '@balcao/contracts';
import { assertHealthy } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

let document: ReturnType<typeof openApiDocument> | undefined;

export const system: Handlers<typeof api.system> = {
  version: () => ({ version: VERSION }),
  openApi: () => (document ??= openApiDocument()),
  async health() {
    await assertHealthy();
    return { status: 'ok' };
  },
};
