import { createPrivateKey } from 'node:crypto';
import jwt from 'jsonwebtoken';
import { z } from 'zod';
import { AppError } from '../../../infra/errors/index.ts';
import { fetchJson } from '../../../infra/http/index.ts';
import { config, MINUTE, SECOND } from '../../../infra/runtime/index.ts';
import { digest } from '../../../infra/secrets/index.ts';

const SCOPE = 'https://www.googleapis.com/auth/dialogflow';
const AUDIENCE = 'https://oauth2.googleapis.com/token';

/** It drops the file's `token_uri`: where we call is never the uploader's choice. */
const accountKey = z.object({
  type: z.literal('service_account'),
  client_email: z.email(),
  private_key: z.string().refine((pem) => {
    const { asymmetricKeyType, asymmetricKeyDetails } = createPrivateKey(pem);
    return asymmetricKeyType === 'rsa' && Number(asymmetricKeyDetails?.modulusLength) >= 2048;
  }),
});
export type AccountKey = z.output<typeof accountKey>;

export function readKey(json: string): AccountKey {
  try {
    return accountKey.parse(JSON.parse(json));
  } catch {
    throw new AppError('ERR_DIALOGFLOW_KEY', { field: 'jsonContent' });
  }
}

const grant = z.object({ access_token: z.string().regex(/^[!-~]+$/), expires_in: z.number() });
const reason = z.object({ error_description: z.string() }).transform((body) => body.error_description);

const tokens = new Map<string, { token: string; until: number }>();
const nameOf = (key: AccountKey) => digest('google token', JSON.stringify(key));

export const forgetToken = (key: AccountKey): void => void tokens.delete(nameOf(key));

/** By the machine's clock, since Google checks it against its own. */
export async function tokenFor(key: AccountKey, signal?: AbortSignal): Promise<string> {
  for (const [name, { until }] of tokens) if (until < Date.now()) tokens.delete(name);
  const known = tokens.get(nameOf(key));
  if (known) return known.token;

  const assertion = jwt.sign({ scope: SCOPE }, key.private_key, {
    algorithm: 'RS256',
    issuer: key.client_email,
    audience: AUDIENCE,
    expiresIn: '1h',
  });
  const { access_token: token, expires_in: seconds } = await fetchJson(config().DIALOGFLOW_TOKEN_URL, grant, {
    method: 'POST',
    body: new URLSearchParams({ grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion }),
    reason,
    signal,
    trusted: true,
  });
  tokens.set(nameOf(key), { token, until: Date.now() + seconds * SECOND - 5 * MINUTE });
  return token;
}
