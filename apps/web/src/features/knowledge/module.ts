import type { WebModule } from '../../ui/index.ts';

export const knowledgeModule: WebModule = {};
