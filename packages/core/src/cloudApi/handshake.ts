import { timingSafeEqual } from 'node:crypto';
import type { Actor } from '../access/index.ts';
import { AppError } from '../errors/index.ts';
import { digest } from '../secrets/index.ts';

export const isSameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(digest('comparison', one)), Buffer.from(digest('comparison', other)));

const tokenFor = (company: string) => `${company}.${digest('verify token', company)}`;

/** One for the company, so that it can be copied before a connection is saved. */
export const verifyTokenOf = ({ companyId }: Actor): string => tokenFor(String(companyId));

export function assertVerifyToken(token: string): void {
  if (!isSameSecret(token, tokenFor(token.split('.')[0] ?? ''))) throw new AppError('ERR_CLOUD_VERIFY_TOKEN');
}
