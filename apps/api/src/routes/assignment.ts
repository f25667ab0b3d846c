import type { api } from '@balcao/contracts';
import { setAvailability } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const assignment: Handlers<typeof api.assignment> = {
  setAvailability: ({ actor, body }) => setAvailability(actor, body),
};
