import type { api } from '@balcao/contracts';
import { recipes as install } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const recipes: Handlers<typeof api.recipes> = {
  birthday: ({ actor, body }) => install.birthday(actor, body),
  chaseCharge: ({ actor, body }) => install.chaseCharge(actor, body),
  followUp: ({ actor, body }) => install.followUp(actor, body),
  qualifyLead: ({ actor, body }) => install.qualifyLead(actor, body),
  route: ({ actor, body }) => install.route(actor, body),
  survey: ({ actor, body }) => install.survey(actor, body),
};
