import request from 'supertest';

export const SHOP = '5511930001234';
export const OFFICIAL = '5511930005678';

const ROLES = [
  'answered',
  'unacknowledged',
  'hidden',
  'typed',
  'blocked',
  'snoozed',
  'reminded',
  'quoted',
  'greeted',
  'halfway',
  'asking',
  'pausing',
  'unheard',
  'arriving',
  'optingOut',
  'invited',
] as const;

/** A customer for each kind of waiting work. Its role is its name. */
export const customers = Object.fromEntries(ROLES.map((role, place) => [role, `55319887701${10 + place}`]));

/** More than a campaign puts in the outbox at once. */
export const audience = Array.from({ length: 7 }, (_, place) => `553198877020${place}`);

/** The sandbox over HTTP, which is how a demo's is reached. */
export const phoneAt = (url: string) => ({
  get: async (path: string, query = {}) => (await request(url).get(path).query(query).expect(200)).body,
  post: async (path: string, body: object) => (await request(url).post(path).send(body).expect(200)).body,
});
