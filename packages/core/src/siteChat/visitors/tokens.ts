import { emailAddress } from '@balcao/contracts';
import jwt from 'jsonwebtoken';
import { z } from 'zod';
import type { Connection } from '../../channels/connections/index.ts';
import { storable } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { DAY, HOUR, now, SECOND } from '../../infra/runtime/index.ts';
import { digest, keyFor } from '../../infra/secrets/index.ts';
import { siteChatWithId, siteSecretOf } from '../channel/index.ts';
import { isAnonymous, USER_PREFIX, type Person, type Visitor } from './visitor.ts';

/** An anonymous one is renewed at each visit. A signed-in user's is not: the site vouches for them again. */
const LIFE = { anonymous: 180 * DAY, signedIn: 12 * HOUR };

interface Claims {
  connectionId: number;
  person: Person;
  /** Of the site's secret, so that a new one ends the sessions that the old one began. */
  secretDigest?: string;
  exp: number;
}

const inSeconds = (time: number) => Math.floor(time / SECOND);
const checking = (): jwt.VerifyOptions => ({
  algorithms: ['HS256'],
  clockTimestamp: inSeconds(now().getTime()),
});
const secretDigestOf = (connection: Connection) =>
  digest('site chat session', siteSecretOf(connection)).slice(0, 16);

export function signVisitorToken({ connection, ipAddress: _ipAddress, ...person }: Visitor): string {
  const claims: Claims = {
    connectionId: connection.id,
    person,
    secretDigest: isAnonymous(person) ? undefined : secretDigestOf(connection),
    exp: inSeconds(now().getTime() + LIFE[isAnonymous(person) ? 'anonymous' : 'signedIn']),
  };
  return jwt.sign(claims, keyFor('site chat visitor'));
}

export async function authenticateVisitor(token = '', ipAddress?: string): Promise<Visitor> {
  const { connectionId, person, secretDigest } = await Promise.try(
    () => jwt.verify(token, keyFor('site chat visitor'), checking()) as Claims,
  ).catch(() => {
    throw new AppError('ERR_VISITOR_SESSION');
  });
  const connection = await siteChatWithId(connectionId);
  if (secretDigest && secretDigest !== secretDigestOf(connection)) throw new AppError('ERR_VISITOR_SESSION');
  return { ...person, connection, ipAddress };
}

const orNone = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** The names are OpenID Connect's. Only the first two are needed, and an odd one of the others is left out. */
const userClaims = z.object({
  sub: z.union([z.string().min(1).max(200), z.int().transform(String)]),
  exp: z.number().max(2 ** 32),
  name: orNone(z.string().trim().min(1).max(80)),
  email: orNone(emailAddress),
  email_verified: orNone(z.boolean()),
  phone_number: orNone(z.string().max(40)),
  phone_number_verified: orNone(z.boolean()),
});

const refusal = (cause: string) => new AppError('ERR_SITE_USER_TOKEN', { values: { cause } });

/** The site's signed-in user, from the token that its server made. */
export async function readUserToken(connection: Connection, token: string): Promise<Person> {
  const given = await Promise.try(() => jwt.verify(token, siteSecretOf(connection), checking())).catch(
    (error: Error) => {
      throw refusal(error.message);
    },
  );
  const { data: claims, error } = userClaims.safeParse(storable(given));
  if (!claims) throw refusal(`${String(error.issues[0]?.path[0] ?? 'sub')} is missing or wrong`);
  const { sub, name, email, phone_number: phone } = claims;
  const verified = (['email', 'phone'] as const).filter(
    (part) => claims[part === 'email' ? 'email_verified' : 'phone_number_verified'],
  );
  return { id: USER_PREFIX + sub, name, email, phone, verified };
}
