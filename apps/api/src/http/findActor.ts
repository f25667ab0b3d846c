import type { Endpoint } from '@balcao/contracts';
import {
  actorOfSession,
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
  if (token) return authenticate(token);
  return orCookie ? actorOfSession(await sessionIdOfCookie(refreshCookie.read(request))) : undefined;
}
