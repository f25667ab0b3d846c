import type { api } from '@balcao/contracts';
import {
  changeConversions,
  firstStageOf,
  importProducts,
  pipelineService,
  productService,
  showConversions,
  trackedLinkService,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { onlyFile, resourceHandlers } from '../resource.ts';

const pipelineHandlers = resourceHandlers(pipelineService);

export const pipelines: Handlers<typeof api.pipelines> = {
  ...pipelineHandlers,
  list: (call) => firstStageOf(call.actor).then(() => pipelineHandlers.list(call)),
};

export const products: Handlers<typeof api.products> = {
  ...resourceHandlers(productService),
  import: ({ actor, files, query }) => importProducts(actor, onlyFile(files), query.isPreview),
};

export const trackedLinks: Handlers<typeof api.trackedLinks> = resourceHandlers(trackedLinkService);

export const conversions: Handlers<typeof api.conversions> = {
  show: ({ actor }) => showConversions(actor),
  update: ({ actor, body }) => changeConversions(actor, body),
};
