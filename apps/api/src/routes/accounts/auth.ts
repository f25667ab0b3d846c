import {
  AppError,
  changeSignInPolicy,
  endOtherSessions,
  endSession,
  finishSingleSignOn,
  isSetupNeeded,
  listSessions,
  refreshAccess,
  setUp,
  showSignedInUser,
  showSignInPolicy,
  signIn,
  startSingleSignOn,
  type Device,
  type UserActor,
} from '@balcao/core';
import type { Request, Response } from 'express';
import { SINGLE_SIGN_ON_PATH, type api, type Translated } from '@balcao/contracts';
import { attemptCookie, refreshCookie } from '../../http/cookies.ts';
import { ownAddress } from '../../http/ownAddress.ts';
import type { Handlers } from '../../invoke/handlers.ts';

const SIGNED_OUT: Translated = { pt: 'Sessão encerrada.', en: 'Signed out.', es: 'Sesión cerrada.' };

export const auth: Handlers<typeof api.auth> = {
  login: async ({ body, request, response }) => withCookie(response, await signIn(body, deviceOf(request))),
  setup: async ({ body, request, response }) => withCookie(response, await setUp(body, deviceOf(request))),
  setupStatus: async () => ({ needed: await isSetupNeeded() }),
  me: ({ actor }) => showSignedInUser(actor),

  refresh: async ({ request, response }) =>
    withCookie(response, await refreshAccess(refreshCookie.read(request), deviceOf(request))),

  async logout({ actor, language, response }) {
    await endSession(actor, actor.sessionId);
    refreshCookie.clear(response);
    return { message: SIGNED_OUT[language] };
  },
};

export const sessions: Handlers<typeof api.sessions> = {
  list: ({ actor }) => listSessions(actor),
  end: ({ actor, params }) => endSession(actor, params.id).then(() => listSessions(actor)),
  endOthers: ({ actor }) =>
    endOtherSessions({ actor, user: { id: actor.userId, companyId: actor.companyId } }).then(() =>
      listSessions(actor),
    ),
};

export const singleSignOn: Handlers<typeof api.singleSignOn> = {
  async start({ body, request, response }) {
    const { url, attempt } = await startSingleSignOn(body.company, ownAddress(request, SINGLE_SIGN_ON_PATH));
    attemptCookie.set(response, attempt);
    return { url };
  },

  async finish({ body, request, response }) {
    const outcome = await finishSingleSignOn(attemptCookie.read(request), body, deviceOf(request));
    if ('attempt' in outcome) {
      attemptCookie.set(response, outcome.attempt);
      throw new AppError('ERR_TWO_STEP_REQUIRED');
    }
    attemptCookie.clear(response);
    return withCookie(response, outcome);
  },
};

const showPolicy = async (actor: UserActor, request: Request) => ({
  ...(await showSignInPolicy(actor)),
  redirectUri: ownAddress(request, SINGLE_SIGN_ON_PATH),
});

export const signInPolicy: Handlers<typeof api.signInPolicy> = {
  show: ({ actor, request }) => showPolicy(actor, request),
  update: ({ actor, body, request }) =>
    changeSignInPolicy(actor, body).then(() => showPolicy(actor, request)),
};

const deviceOf = (request: Request): Device => ({
  userAgent: request.get('User-Agent'),
  ipAddress: request.ip,
});

function withCookie<Session extends { refreshToken: string }>(response: Response, session: Session): Session {
  refreshCookie.set(response, session.refreshToken);
  return session;
}
