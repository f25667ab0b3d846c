import type { api, Translated } from '@balcao/contracts';
import {
  AppError,
  isSetupNeeded,
  recordDeedOf,
  refreshAccess,
  setUp,
  showSignedInUser,
  signIn,
  signOut,
  type Device,
} from '@balcao/core';
import type { Request, Response } from 'express';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { refreshCookie } from '../http/refreshCookie.ts';

const SIGNED_OUT: Translated = { pt: 'Sessão encerrada.', en: 'Signed out.', es: 'Sesión cerrada.' };

export const auth: Handlers<typeof api.auth> = {
  async login({ body, request, response }) {
    const record = (action: string) =>
      recordDeedOf(body.email, { kind: 'signIn', action, address: request.ip });
    const session = await signIn(body, deviceOf(request)).catch(async (error: unknown) => {
      if (error instanceof AppError && error.code !== 'ERR_TWO_STEP_REQUIRED') await record('auth.refused');
      throw error;
    });
    await record('auth.login');
    return withCookie(response, session);
  },
  setup: async ({ body, request, response }) => withCookie(response, await setUp(body, deviceOf(request))),
  setupStatus: async () => ({ needed: await isSetupNeeded() }),
  me: ({ actor }) => showSignedInUser(actor),
  refresh: async ({ request, response }) =>
    withCookie(response, await refreshAccess(refreshCookie.read(request))),

  async logout({ actor, request, response }) {
    await signOut(actor);
    refreshCookie.clear(response);
    return { message: SIGNED_OUT[languageOf(request)] };
  },
};

const deviceOf = (request: Request): Device =>
  /Mobi|Android|iPad/.test(request.get('User-Agent') ?? '') ? 'phone' : 'desktop';

function withCookie<Session extends { refreshToken: string }>(response: Response, session: Session): Session {
  refreshCookie.set(response, session.refreshToken);
  return session;
}
