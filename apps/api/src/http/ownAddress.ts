import { config } from '@balcao/core';
import type { Request } from 'express';

/** An address of this install, to give to another service. */
export const ownAddress = (request: Request, path: string): string =>
  (config().PUBLIC_URL ?? `${request.protocol}://${request.host}`).replace(/\/+$/, '') + path;
