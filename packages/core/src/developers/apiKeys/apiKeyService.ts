import { apiKeys, DEFAULT_CALLS_PER_MINUTE, type ApiKeyDraft } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import {
  assertRoomIn,
  defineResource,
  narrowed,
  type AffectedRows,
  type Removal,
} from '../../accounts/crud/index.ts';
import { assertHoldsAll } from '../../accounts/roles/index.ts';
import { readCompanyTime } from '../../accounts/settings/index.ts';
import { User } from '../../accounts/users/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { fromNow, HOUR, now } from '../../infra/runtime/index.ts';
import { ApiKey } from './ApiKey.ts';
import { newToken, storedFormOf } from './token.ts';

const MOST_KEYS = 100;

export const apiKeyService = defineResource({
  contract: apiKeys,
  model: ApiKey,
  notFound: 'ERR_NO_API_KEY_FOUND',
  include: [User],
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (key) => [{ rooms: [room.holders('api.manage')], record: key }],
  save: saveKey,
  remove: (_actor, key) => key.destroy(),
});

async function saveKey(
  actor: UserActor,
  key: ApiKey,
  { permissions = key.permissions, expiresAt, ...changes }: Partial<ApiKeyDraft>,
): Promise<void> {
  assertHoldsAll(actor, permissions);
  // It would lend its maker's sight to what they never chose.
  const isWider = () =>
    permissions.some((each) => !key.permissions.includes(each)) ||
    (key.isReadOnly && changes.isReadOnly === false);
  if (key.makerId !== actor.userId && isWider()) throw new AppError('ERR_API_KEY_OF_ANOTHER');
  key.set({ ...changes, permissions: [...new Set(permissions)] });
  if (expiresAt !== undefined)
    key.expiresAt = expiresAt === null ? null : await readCompanyTime(actor, expiresAt);
  if (key.changed('expiresAt') && key.expiresAt && key.expiresAt <= now())
    throw new AppError('ERR_EXPIRY_IN_THE_PAST', { field: 'expiresAt' });
  await key.save();
}

export const createApiKey = (actor: UserActor, draft: ApiKeyDraft) =>
  withCompanyLock(actor, async () => {
    const { companyId, userId: makerId } = actor;
    await assertRoomIn('api_keys', sql`company_id = ${companyId}`, MOST_KEYS);
    const token = newToken();
    const key = ApiKey.build({
      companyId,
      makerId,
      callsPerMinute: DEFAULT_CALLS_PER_MINUTE,
      ...storedFormOf(token),
    });
    await saveKey(actor, key, draft);
    return withToken(await apiKeyService.announce(actor, key.id, 'create'), token);
  });

/** Whoever is shown the token becomes the maker, so nobody comes to see through a colleague's eyes. */
export const rotateApiKey = (actor: UserActor, id: number, graceHours: number) =>
  withCompanyLock(actor, async () => {
    const key = await apiKeyService.find(actor, id);
    assertHoldsAll(actor, key.permissions);
    // A token that had stopped working must not come back for the grace.
    const hasGrace = graceHours > 0 && key.maker.active && !key.isHeld;
    // The former token would see as the new maker does.
    if (hasGrace && key.makerId !== actor.userId) throw new AppError('ERR_API_KEY_OF_ANOTHER');
    const token = newToken();
    await key.update({
      ...storedFormOf(token),
      makerId: actor.userId,
      isHeld: false,
      formerTokenDigest: hasGrace ? key.tokenDigest : null,
      formerTokenUntil: hasGrace ? fromNow(graceHours * HOUR) : null,
    });
    return withToken(await apiKeyService.announce(actor, id), token);
  });

const withToken = (key: ApiKey, token: string) => ({ ...narrowed(apiKeys.record, key), token });

export const previewKeysRevoked = async ({ kind, id }: Removal): Promise<AffectedRows> =>
  kind === 'user' ? { apiKeysRevoked: sql`SELECT name FROM api_keys WHERE maker_id = ${id}` } : {};
