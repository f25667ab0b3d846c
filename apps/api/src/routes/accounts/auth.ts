import type { api, Translated } from '@balcao/contracts';
import {
  isSetupNeeded,
  refreshAccess,
  setUp,
  showSignedInUser,
  signIn,
  signOut,
  type Device,
} from '@balcao/core';
import type { Request, Response } from 'express';
import { refreshCookie } from '../../http/refreshCookie.ts';
import type { Handlers } from '../../invoke/handlers.ts';

const SIGNED_OUT: Translated = { pt: 'Sessão encerrada.', en: 'Signed out.', es: 'Sesión cerrada.' };

export const auth: Handlers<typeof api.auth> = {
  login: async ({ body, ipAddress, request, response }) =>
    withCookie(response, await signIn(body, deviceOf(request), ipAddress)),
  setup: async ({ body, request, response }) => withCookie(response, await setUp(body, deviceOf(request))),
  setupStatus: async () => ({ needed: await isSetupNeeded() }),
  me: ({ actor }) => showSignedInUser(actor),
  refresh: async ({ request, response }) =>
    withCookie(response, await refreshAccess(refreshCookie.read(request))),

  async logout({ actor, language, response }) {
    await signOut(actor);
    refreshCookie.clear(response);
    return { message: SIGNED_OUT[language] };
  },
};

const deviceOf = (request: Request): Device =>
  /Mobi|Android|iPad/.test(request.get('User-Agent') ?? '') ? 'phone' : 'desktop';

function withCookie<Session extends { refreshToken: string }>(response: Response, session: Session): Session {
  refreshCookie.set(response, session.refreshToken);
  return session;
}
