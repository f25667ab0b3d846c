import { pickLanguage, type Language } from '@balcao/contracts';
import { AppError, isDatabaseDown, isOutOfSpace, log } from '@balcao/core';
import type { ErrorRequestHandler, Request } from 'express';
import { showNotice } from './forms.ts';

export const languageOf = (request: Request): Language => pickLanguage(request.acceptsLanguages());

/** The route's pattern, not its address, which may hold what a user typed. */
export const routeOf = (request: Request): string | undefined =>
  (request.route as { path?: string } | undefined)?.path;

export const answerError: ErrorRequestHandler = (error: unknown, request, response, _next) => {
  const refusal = asAppError(error);
  if (refusal !== error && refusal.status >= 500) {
    log.error({ err: error, method: request.method, route: routeOf(request) }, 'A request failed');
  }
  if (response.headersSent) return void response.destroy();
  if (refusal.status === 429 && refusal.values?.seconds)
    response.set('Retry-After', String(refusal.values.seconds));
  const body = refusal.toBody(languageOf(request));
  if (response.locals.isForPerson) showNotice(response.status(refusal.status), body.message);
  else response.status(refusal.status).json(body);
};

export function asAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (isDatabaseDown(error)) return new AppError('ERR_UNAVAILABLE', { values: { parts: 'PostgreSQL' } });
  if (isOutOfSpace(error)) return new AppError('ERR_DISK_FULL');
  // Express marks what it could not make of a request, such as a broken escape in the path.
  const { status = 500 } = (error ?? {}) as { status?: number };
  if (status === 404) return new AppError('ERR_NO_ROUTE_FOUND');
  return status < 500 ? new AppError('ERR_MALFORMED_REQUEST', { status }) : new AppError('ERR_INTERNAL');
}
