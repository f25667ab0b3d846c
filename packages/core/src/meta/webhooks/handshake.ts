import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { digest, isSameSecret } from '../../infra/secrets/index.ts';

const tokenFor = (company: string) => `${company}.${digest('verify token', company)}`;

/** One for the company, so that it can be copied before a connection is saved. */
export const verifyTokenOf = ({ companyId }: Actor): string => tokenFor(String(companyId));

export function assertVerifyToken(token: string): void {
  if (!isSameSecret(token, tokenFor(token.split('.')[0] ?? ''))) throw new AppError('ERR_CLOUD_VERIFY_TOKEN');
}
