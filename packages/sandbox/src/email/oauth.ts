import { createHash, randomUUID } from 'node:crypto';
import { escapeUTF8 } from 'entities';
import express, { Router } from 'express';
import { z } from 'zod';
import { OIDC_CLIENT } from '../identity/index.ts';
import { parse } from '../whatsapp/index.ts';
import type { MailAccounts } from './accounts.ts';

export const OAUTH_PATH = '/mailboxes/oauth';

const consent = z.object({
  client_id: z.literal(OIDC_CLIENT.clientId),
  response_type: z.literal('code'),
  redirect_uri: z.url({ hostname: /^(localhost|127\.0\.0\.1)$/ }),
  login_hint: z.string(),
  scope: z.string().regex(/mail\.google\.com|IMAP\.AccessAsUser\.All.*SMTP\.Send/),
  access_type: z.string().optional(),
  state: z.string(),
  code_challenge: z.string(),
});

const grant = z.record(z.string(), z.string());

/** Signs in to a mailbox as Google and Microsoft do. Each refresh token works once. */
export function mailOAuth(accounts: MailAccounts) {
  const codes = new Map<string, z.output<typeof consent>>();
  const refreshTokens = new Map<string, string>();

  /** The mailbox that a request for tokens is good for. */
  function redeem({
    code = '',
    refresh_token: token = '',
    code_verifier: verifier = '',
    redirect_uri: uri,
  }: z.output<typeof grant>) {
    const [asked, address] = [codes.get(code), refreshTokens.get(token)];
    codes.delete(code);
    refreshTokens.delete(token);
    if (address) return { address, isOffline: true };
    const challenge = createHash('sha256').update(verifier).digest('base64url');
    if (!asked || asked.code_challenge !== challenge || asked.redirect_uri !== uri) return undefined;
    return {
      address: asked.login_hint,
      isOffline: asked.access_type === 'offline' || asked.scope.includes('offline_access'),
    };
  }

  const routes = Router()
    .get(`${OAUTH_PATH}/authorize`, ({ query }, response) => {
      const asked = parse(consent, query);
      const [code, { address }] = [randomUUID(), accounts.get(asked.login_hint)];
      codes.set(code, asked);
      const link = (label: string, answer: Record<string, string>) =>
        `<a href="${escapeUTF8(`${asked.redirect_uri}?${new URLSearchParams({ ...answer, state: asked.state }).toString()}`)}">${label}</a>`;
      response.send(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Sandbox mail</title>
<main style="max-width:360px;margin:15vh auto;font:15px/2.2 system-ui"><h1>Sandbox mail</h1>
<p>Let Balcão read and send the mail of ${escapeUTF8(address)}?</p>${link('Allow', { code })} · ${link('Deny', { error: 'access_denied' })}</main></html>`);
    })
    .post(`${OAUTH_PATH}/token`, express.urlencoded(), ({ body }, response) => {
      const given = parse(grant, body);
      if (given.client_id !== OIDC_CLIENT.clientId || given.client_secret !== OIDC_CLIENT.clientSecret)
        return void response.status(401).json({ error: 'invalid_client' });
      const granted = redeem(given);
      if (!granted) return void response.status(400).json({ error: 'invalid_grant' });
      const [access, refresh] = [randomUUID(), granted.isOffline ? randomUUID() : undefined];
      accounts.get(granted.address).accessTokens.add(access);
      if (refresh) refreshTokens.set(refresh, granted.address);
      response.json({ token_type: 'Bearer', access_token: access, refresh_token: refresh, expires_in: 3599 });
    });

  return {
    routes,
    revoke(address: string) {
      accounts.get(address).accessTokens.clear();
      for (const [token, holder] of refreshTokens) if (holder === address) refreshTokens.delete(token);
    },
  };
}
