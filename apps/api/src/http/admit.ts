import type { Endpoint } from '@balcao/contracts';
import {
  AppError,
  authenticate,
  authenticateConnection,
  authorize,
  requirePlanFlag,
  type ConnectionActor,
  type UserActor,
} from '@balcao/core';
import type { Request } from 'express';

/** Finds out who calls, and refuses them unless the endpoint is theirs to call. */
export async function admit(
  endpoint: Endpoint,
  request: Request,
): Promise<UserActor | ConnectionActor | undefined> {
  const { access, orSelf, planFlag } = endpoint;
  if (access === 'public') return undefined;
  const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];

  let actor: UserActor | ConnectionActor;
  if (access === 'connectionToken') {
    if (!token) throw new AppError('ERR_INVALID_TOKEN');
    actor = await authenticateConnection(token);
  } else {
    if (!token) throw new AppError('ERR_NOT_SIGNED_IN');
    const user = await authenticate(token);
    if (!(orSelf && request.params.id === String(user.userId))) authorize(user, access);
    actor = user;
  }
  if (planFlag) requirePlanFlag(actor, planFlag);
  return actor;
}
