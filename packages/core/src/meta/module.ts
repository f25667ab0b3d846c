import { instagramContract, messengerContract } from '@balcao/contracts';
import { addChannel } from '../channels/connections/index.ts';
import { inboundRouters, messageEvents } from '../inbox/messages/index.ts';
import { after } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { renewToken, socialChannel, tokenNotRenewed, watchTokens } from './accounts/index.ts';
import { followComments, routeComment } from './comments/index.ts';
import { eraseRemains } from './updates/index.ts';

export const meta: Module = {
  jobs: [renewToken, watchTokens],
  subscribers: [after(messageEvents.received, followComments), after(messageEvents.updated, eraseRemains)],
  extensions: [
    addChannel(socialChannel(instagramContract)),
    addChannel(socialChannel(messengerContract)),
    inboundRouters.add(routeComment),
    tokenNotRenewed.register,
  ],
};
