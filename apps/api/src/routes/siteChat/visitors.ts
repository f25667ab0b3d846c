import type { api } from '@balcao/contracts';
import {
  authenticateVisitor,
  listVisitorMessages,
  lookOfSiteChat,
  markReadByVisitor,
  sendFileAsVisitor,
  sendTextAsVisitor,
  siteChatWithKey,
  startVisitorSession,
  UNKNOWN_TYPE,
  whatsAppLinkFor,
} from '@balcao/core';
import type { Request } from 'express';
import { bearerTokenOf } from '../../http/findActor.ts';
import { ownAddress } from '../../http/ownAddress.ts';
import type { Handlers } from '../../invoke/handlers.ts';

const visitorOf = (request: Request) => authenticateVisitor(bearerTokenOf(request), request.ip);

/** The host of the page that calls, unless it is one of our own. */
function siteOf(request: Request): string | undefined {
  const origin = request.get('Origin');
  const site = origin && (URL.parse(origin)?.host ?? origin);
  const isOurs =
    request.get('Sec-Fetch-Site') === 'same-origin' ||
    [request.host, new URL(ownAddress(request, '')).host].includes(site ?? '');
  return isOurs ? undefined : site;
}

export const visitors: Handlers<typeof api.visitors> = {
  async look({ params, request, response }) {
    const look = await lookOfSiteChat(await siteChatWithKey(params.key, siteOf(request)));
    // Every page of the site asks.
    response.set({ 'Cache-Control': 'max-age=60', Vary: 'Origin' });
    return look;
  },
  session: async ({ params, body, request }) =>
    startVisitorSession(await siteChatWithKey(params.key, siteOf(request)), body, request.ip),
  messages: async ({ query, request }) => listVisitorMessages(await visitorOf(request), query.before),
  send: async ({ body, request }) => sendTextAsVisitor(await visitorOf(request), body),
  sendFile: async ({ query, request }) =>
    sendFileAsVisitor(await visitorOf(request), query, {
      name: query.name,
      mimeType: request.get('Content-Type') ?? UNKNOWN_TYPE,
      size: Number(request.get('Content-Length')),
      bytes: request,
    }),
  async markRead({ body, request }) {
    await markReadByVisitor(await visitorOf(request), body.messageId);
    return { message: 'OK' };
  },
  whatsAppLink: async ({ request, language }) => ({
    url: await whatsAppLinkFor(await visitorOf(request), language),
  }),
};
