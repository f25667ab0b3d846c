import type { api } from '@balcao/contracts';
import { answerNumberTest, showNumberTest, startNumberTest, stopNumberTest } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const numberTests: Handlers<typeof api.numberTests> = {
  show: ({ actor, params }) => showNumberTest(actor, params.id),
  start: ({ actor, params }) => startNumberTest(actor, params.id),
  answer: ({ actor, params, body }) => answerNumberTest(actor, params.id, body),
  stop: ({ actor, params }) => stopNumberTest(actor, params.id),
};
