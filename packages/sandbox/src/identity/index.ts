import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { SINGLE_SIGN_ON_PATH } from '@balcao/contracts';
import { escapeUTF8 } from 'entities';
import express, { Router } from 'express';
import type { Provider } from 'oidc-provider';
import { z } from 'zod';
import { parse } from '../whatsapp/index.ts';

export const OIDC_CLIENT = { clientId: 'balcao', clientSecret: 'sandbox' };

const signInPage = (
  action: string,
) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Sandbox sign-in</title>
<main style="max-width:320px;margin:15vh auto;font:15px/2.2 system-ui"><h1>Sandbox sign-in</h1>
<form method="post" action="${escapeUTF8(action)}">
<label>E-mail <input name="email" type="email" required autofocus></label><br>
<label><input name="verified" type="checkbox" checked> The e-mail is verified</label><br>
<button>Continue</button> <button name="cancel" value="yes" formnovalidate>Cancel</button></form></main></html>`;

const signInForm = z.object({
  email: z.string().default(''),
  verified: z.string().optional(),
  /** To be somebody else with the same address. */
  subject: z.string().optional(),
  cancel: z.string().optional(),
});

/** The real `oidc-provider`, at which anybody is whoever they say. It is loaded at its first call. */
export function identityProvider(origin: string) {
  const issuer = `${origin}/oidc`;
  const accounts = new Map<string, { email: string; email_verified: boolean }>();
  let starting: Promise<Provider> | undefined;

  async function start(): Promise<Provider> {
    const { Provider } = await import('oidc-provider');
    const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
    return new Provider(issuer, {
      // A native client may be sent back to any port of this machine.
      clients: [
        {
          client_id: OIDC_CLIENT.clientId,
          client_secret: OIDC_CLIENT.clientSecret,
          application_type: 'native',
          token_endpoint_auth_method: 'client_secret_post',
          redirect_uris: ['127.0.0.1', 'localhost'].map((host) => `http://${host}${SINGLE_SIGN_ON_PATH}`),
        },
      ],
      jwks: { keys: [key] },
      cookies: { keys: [randomBytes(16).toString('hex')] },
      claims: { openid: ['sub'], email: ['email', 'email_verified'] },
      features: { devInteractions: { enabled: false } },
      interactions: { url: (_context, { uid }) => `/oidc/sign-in/${uid}` },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts.get(sub) }) }),
    });
  }
  const provider = () => (starting ??= start());

  let isDown = false;

  return {
    issuer,
    ...OIDC_CLIENT,
    setDown: (down: boolean) => void (isDown = down),
    routes: Router()
      .post('/oidc/fault', ({ body }, response) => {
        isDown = parse(z.object({ down: z.boolean() }), body).down;
        response.json({});
      })
      .use('/oidc', (_request, response, next) => (isDown ? void response.sendStatus(503) : next()))
      .get('/oidc/sign-in/:uid', (request, response) => void response.send(signInPage(request.path)))
      .post('/oidc/sign-in/:uid', express.urlencoded(), async (request, response) => {
        const { email, verified, subject = email, cancel } = parse(signInForm, request.body);
        const oidc = await provider();
        if (cancel) return oidc.interactionFinished(request, response, { error: 'access_denied' });
        accounts.set(subject, { email, email_verified: verified !== undefined });
        const grant = new oidc.Grant({ accountId: subject, clientId: OIDC_CLIENT.clientId });
        grant.addOIDCScope('openid email');
        await oidc.interactionFinished(request, response, {
          login: { accountId: subject, remember: false },
          consent: { grantId: await grant.save() },
        });
      })
      .use('/oidc', async (request, response) => (await provider()).callback()(request, response)),
  };
}
