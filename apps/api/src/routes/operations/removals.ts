import type { api } from '@balcao/contracts';
import { previewRemoval, type UserActor } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

const previewOf =
  (kind: keyof typeof api.removals) =>
  ({ actor, params }: { actor: UserActor; params: { id: number } }) =>
    previewRemoval(actor, kind, params.id);

export const removals: Handlers<typeof api.removals> = {
  contact: previewOf('contact'),
  whatsapp: previewOf('whatsapp'),
  queue: previewOf('queue'),
  user: previewOf('user'),
  prompt: previewOf('prompt'),
  queueIntegration: previewOf('queueIntegration'),
  tag: previewOf('tag'),
};
