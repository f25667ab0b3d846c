import type { api, Translated } from '@balcao/contracts';
import {
  isSetupNeeded,
  refreshAccess,
  SESSION_LIFE,
  setUp,
  showSignedInUser,
  signIn,
  signOut,
  type Device,
} from '@balcao/core';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';

const REFRESH_COOKIE = 'jrt';
const SIGNED_OUT: Translated = { pt: 'Sessão encerrada.', en: 'Signed out.', es: 'Sesión cerrada.' };

export const auth: Handlers<typeof api.auth> = {
  login: async ({ body, request, response }) => withCookie(response, await signIn(body, deviceOf(request))),
  setup: async ({ body, request, response }) => withCookie(response, await setUp(body, deviceOf(request))),
  setupStatus: async () => ({ needed: await isSetupNeeded() }),
  me: ({ actor }) => showSignedInUser(actor),

  async refresh({ request, response }) {
    const refreshToken = parseCookie(request.get('Cookie') ?? '')[REFRESH_COOKIE] ?? '';
    return withCookie(response, await refreshAccess(refreshToken));
  },

  async logout({ actor, request, response }) {
    await signOut(actor);
    response.clearCookie(REFRESH_COOKIE, cookieOptions(request));
    return { message: SIGNED_OUT[languageOf(request)] };
  },
};

const deviceOf = (request: Request): Device =>
  /Mobi|Android|iPad/.test(request.get('User-Agent') ?? '') ? 'phone' : 'desktop';

const cookieOptions = ({ secure }: Request): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  path: '/api',
  secure,
});

function withCookie<Session extends { refreshToken: string }>(response: Response, session: Session): Session {
  response.cookie(REFRESH_COOKIE, session.refreshToken, {
    ...cookieOptions(response.req),
    maxAge: SESSION_LIFE,
  });
  return session;
}
