import type { Endpoint } from '@balcao/contracts';
import {
  actorOfSession,
  AppError,
  authenticate,
  authenticateConnection,
  authorize,
  overdueError,
  requirePlanFlag,
  sessionIdOfCookie,
  type ConnectionActor,
  type UserActor,
} from '@balcao/core';
import type { Request } from 'express';
import { refreshCookie } from './refreshCookie.ts';

/** Finds out who calls, and refuses them unless the endpoint is theirs to call. */
export async function admit(
  endpoint: Endpoint,
  request: Request,
): Promise<UserActor | ConnectionActor | undefined> {
  const { access, orSelf, orCookie, whenOverdue, planFlag } = endpoint;
  if (access === 'public') return undefined;
  const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];

  let actor: UserActor | ConnectionActor;
  if (access === 'connectionToken') {
    if (!token) throw new AppError('ERR_INVALID_TOKEN');
    actor = await authenticateConnection(token);
  } else {
    if (!token && !orCookie) throw new AppError('ERR_NOT_SIGNED_IN');
    const user = await (token
      ? authenticate(token)
      : actorOfSession(await sessionIdOfCookie(refreshCookie.read(request))));
    if (user.lapsedOn && !whenOverdue) throw overdueError(user.lapsedOn);
    if (!(orSelf && request.params.id === String(user.userId))) authorize(user, access);
    actor = user;
  }
  if (planFlag) requirePlanFlag(actor, planFlag);
  return actor;
}
