import { randomBytes } from 'node:crypto';
import { password as passwordRule } from '@balcao/contracts';
import { compare, genSaltSync, hash } from 'bcryptjs';
import { config } from '../../infra/runtime/index.ts';

const hashOfNothing = () => genSaltSync(config().PASSWORD_COST).padEnd(60, '.');

export const hashPassword = (password: string): Promise<string> => hash(password, config().PASSWORD_COST);

/** Takes as long for an unknown user, so that timing does not tell which e-mails have an account. */
export const passwordMatches = (password: string, passwordHash = hashOfNothing()): Promise<boolean> =>
  compare(password, passwordHash);

export function generatePassword(): string {
  return passwordRule.safeParse(randomBytes(12).toString('base64url')).data ?? generatePassword();
}
