import { createECDH } from 'node:crypto';
import type { Language, PushAddress } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { keyFor, seal } from '../../infra/secrets/index.ts';

/** They follow from the install's secret, so every process has the same, and a restore keeps them. */
export function pushKeys(): { publicKey: string; privateKey: string } {
  const secret = keyFor('web push').export();
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(secret);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: secret.toString('base64url') };
}

/** A browser hears only for whoever signed in on it last. */
export const subscribeToPush = (
  { sessionId, companyId }: UserActor,
  { endpoint, keys }: PushAddress,
  language: Language,
): Promise<void> =>
  transaction(async () => {
    await query(
      sql`DELETE FROM push_subscriptions WHERE session_id = ${sessionId} OR endpoint = ${endpoint}`,
    );
    await query(sql`
      INSERT INTO push_subscriptions VALUES (${sessionId}, ${companyId}, ${endpoint}, ${seal(JSON.stringify(keys))}, ${language})`);
  });
