import { compare, genSaltSync, hash } from 'bcryptjs';

const COST = 10;
const HASH_OF_NOTHING = genSaltSync(COST).padEnd(60, '.');

export const hashPassword = (password: string): Promise<string> => hash(password, COST);

/** Takes as long for an unknown user, so that timing does not tell which e-mails have an account. */
export const passwordMatches = (password: string, passwordHash = HASH_OF_NOTHING): Promise<boolean> =>
  compare(password, passwordHash);
