import jwt from 'jsonwebtoken';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { keyFor } from '../../infra/secrets/index.ts';

const LIFE_IN_SECONDS = 15 * 60;

const secondsNow = () => Math.floor(now().getTime() / 1000);

/** Names a session and grants nothing by itself: rights are read anew on each request. */
export const issueAccessToken = (sessionId: string): string =>
  jwt.sign({ iat: secondsNow() }, keyFor('access token'), { subject: sessionId, expiresIn: LIFE_IN_SECONDS });

export function sessionIdOf(token: string): string {
  try {
    const claims = jwt.verify(token, keyFor('access token'), {
      algorithms: ['HS256'],
      clockTimestamp: secondsNow(),
    });
    return String(claims.sub);
  } catch (error) {
    throw new AppError(error instanceof jwt.TokenExpiredError ? 'ERR_SESSION_EXPIRED' : 'ERR_NOT_SIGNED_IN');
  }
}
