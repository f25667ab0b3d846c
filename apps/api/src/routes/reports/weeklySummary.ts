import type { api } from '@balcao/contracts';
import { chooseWeeklySummary, showWeeklySummary, stopWeeklySummary } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const weeklySummary: Handlers<typeof api.weeklySummary> = {
  show: ({ actor }) => showWeeklySummary(actor),
  update: ({ actor, body }) =>
    chooseWeeklySummary(actor.userId, body.isWanted).then(() => showWeeklySummary(actor)),
  stop: ({ query }) => stopWeeklySummary(query.token).then(() => ({ isWanted: false })),
};
