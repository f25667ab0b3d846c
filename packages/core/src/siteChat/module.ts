import { responderGuards } from '../automation/index.ts';
import { addChannel } from '../channels/connections/index.ts';
import { anyMessageChange, inboundRouters } from '../inbox/messages/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { siteChatChannel } from './channel/index.ts';
import { joinByCode, tellVisitor } from './conversations/index.ts';
import { limitAiAnswers } from './visitors/index.ts';

export const siteChat: Module = {
  subscribers: [on(anyMessageChange, tellVisitor)],
  extensions: [
    addChannel(siteChatChannel),
    inboundRouters.add(joinByCode),
    responderGuards.add(limitAiAnswers),
  ],
};
