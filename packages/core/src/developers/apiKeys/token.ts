import { randomBytes } from 'node:crypto';
import { API_KEY_PREFIX } from '@balcao/contracts';
import { digest } from '../../infra/secrets/index.ts';

const RANDOM_BYTES = 32;
const SHAPE = new RegExp(`^${API_KEY_PREFIX}[0-9a-f]{${2 * RANDOM_BYTES}}$`);

export const newToken = (): string => API_KEY_PREFIX + randomBytes(RANDOM_BYTES).toString('hex');

/** By its whole shape, since an admin may have typed a connection's token that starts alike. */
export const isApiKey = (token: string): boolean => SHAPE.test(token);

export const digestOfKey = (token: string): string => digest('api key', token);

export const storedFormOf = (token: string) => ({ tokenDigest: digestOfKey(token), ending: token.slice(-4) });
