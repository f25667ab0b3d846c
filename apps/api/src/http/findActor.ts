import { API_KEY_PREFIX, type Endpoint } from '@balcao/contracts';
import {
  actorOfSession,
  AppError,
  authenticate,
  authenticateConnection,
  isApiKey,
  sessionIdOfCookie,
} from '@balcao/core';
import type { Request, Response } from 'express';
import type { Caller } from '../invoke/authorizeCall.ts';
import { admitKey } from './admitKey.ts';
import { refreshCookie } from './cookies.ts';

export const bearerTokenOf = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];

/** A key that was cut short, lacks its `Bearer`, or is in the header that other APIs take. */
const hasMisplacedKey = (request: Request): boolean =>
  (bearerTokenOf(request) ?? request.get('Authorization') ?? request.get('X-API-Key') ?? '').startsWith(
    API_KEY_PREFIX,
  );

/** Who calls, by the kind of credential that the endpoint takes. One that is wrong is refused. */
export async function findActor(
  { access, orCookie }: Endpoint,
  request: Request,
  response: Response,
): Promise<Caller | undefined> {
  if (access === 'public') return undefined;
  const token = bearerTokenOf(request);
  if (token && isApiKey(token)) return admitKey(token, response);
  if (access === 'connectionToken') return token ? authenticateConnection(token) : undefined;
  if (hasMisplacedKey(request)) throw new AppError('ERR_MALFORMED_API_KEY');
  if (token) return authenticate(token);
  return orCookie ? actorOfSession(await sessionIdOfCookie(refreshCookie.read(request))) : undefined;
}
