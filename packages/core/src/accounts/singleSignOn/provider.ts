// All that is said to an OpenID Connect provider.
import type { Configuration } from 'openid-client';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, guardedFetch } from '../../infra/http/index.ts';
import { log } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';

export interface Provider {
  issuer: string;
  clientId: string;
  sealedSecret: Buffer | null;
}

/** What ties the provider's answer to the browser that asked. */
export interface Challenge {
  redirectUri: string;
  verifier: string;
  state: string;
  nonce: string;
}

export interface ProviderAccount {
  subject: string;
  email: string;
  isEmailVerified: boolean;
}

// Loaded on demand, since most installs never use it.
const library = () => import('openid-client');

const causesOf = (error: unknown): unknown[] =>
  error instanceof Error ? [error, ...causesOf(error.cause)] : [error];

function explain(error: unknown, { issuer }: Provider, otherwise: AppError): AppError {
  const causes = causesOf(error);
  const outside = causes.find((cause) => cause instanceof ExternalError);
  if (outside && !['ERR_OUTSIDE_UNREACHABLE', 'ERR_OUTSIDE_TIMEOUT'].includes(outside.code)) return outside;
  const isDown =
    outside !== undefined || causes.some((cause) => cause instanceof Response && cause.status >= 500);
  log.warn({ reason: (error as Error).message }, 'A sign-in provider failed');
  return isDown ? new AppError('ERR_PROVIDER_DOWN', { values: { host: new URL(issuer).host } }) : otherwise;
}

export async function discover(provider: Provider): Promise<Configuration> {
  const client = await library();
  const issuer = new URL(provider.issuer);
  const isOnThisMachine = ['localhost', '127.0.0.1', '[::1]'].includes(issuer.hostname);
  const call = guardedFetch();
  return client
    .discovery(
      issuer,
      provider.clientId,
      provider.sealedSecret ? unseal(provider.sealedSecret).toString() : undefined,
      undefined,
      {
        // The guarded client has its own time limit, and says which it was.
        [client.customFetch]: (url, { signal: _signal, ...request }) => call(url, request as RequestInit),
        execute: [
          client.enableNonRepudiationChecks,
          ...(isOnThisMachine ? [client.allowInsecureRequests] : []),
        ],
      },
    )
    .catch((error: unknown) => {
      throw explain(error, provider, new AppError('ERR_NOT_A_PROVIDER', { field: 'issuer' }));
    });
}

export async function askProvider(
  provider: Provider,
  redirectUri: string,
): Promise<{ url: string; challenge: Challenge }> {
  const client = await library();
  const [verifier, state, nonce] = [
    client.randomPKCECodeVerifier(),
    client.randomState(),
    client.randomNonce(),
  ];
  const url = client.buildAuthorizationUrl(await discover(provider), {
    redirect_uri: redirectUri,
    scope: 'openid email',
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
  });
  return { url: url.href, challenge: { redirectUri, verifier, state, nonce } };
}

export async function readAnswer(
  provider: Provider,
  challenge: Challenge,
  answer: string,
): Promise<ProviderAccount> {
  const address = Object.assign(new URL(challenge.redirectUri), { search: answer });
  if (address.searchParams.get('state') !== challenge.state) throw new AppError('ERR_SINGLE_SIGN_ON_STALE');
  const client = await library();
  const configuration = await discover(provider);
  try {
    const tokens = await client.authorizationCodeGrant(configuration, address, {
      pkceCodeVerifier: challenge.verifier,
      expectedState: challenge.state,
      expectedNonce: challenge.nonce,
    });
    const claims = tokens.claims();
    const subject = claims?.sub ?? '';
    const told = claims?.email
      ? claims
      : await client.fetchUserInfo(configuration, tokens.access_token, subject);
    return {
      subject,
      email: typeof told.email === 'string' ? told.email.trim().toLowerCase() : '',
      // Microsoft sends no `email_verified`. Its `xms_edov` says that the address's domain belongs to the account's owner.
      isEmailVerified: told.email_verified === true || told.xms_edov === true,
    };
  } catch (error) {
    const { error: refusal, code } = error as { error?: string; code?: string };
    if (refusal === 'access_denied') throw new AppError('ERR_PROVIDER_CANCELLED');
    if (refusal === 'invalid_grant') throw new AppError('ERR_SINGLE_SIGN_ON_STALE');
    throw explain(
      error,
      provider,
      new AppError('ERR_PROVIDER_REFUSED', { values: { cause: (refusal ?? code ?? '').slice(0, 60) } }),
    );
  }
}
