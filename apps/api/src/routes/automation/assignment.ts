import type { api } from '@balcao/contracts';
import { listUnstaffed, setAvailability } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const assignment: Handlers<typeof api.assignment> = {
  listUnstaffed: ({ actor }) => listUnstaffed(actor),
  setAvailability: ({ actor, body }) => setAvailability(actor, body),
};
