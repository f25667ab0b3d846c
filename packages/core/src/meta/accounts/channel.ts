import type { Abilities, SocialChannel } from '@balcao/contracts';
import { openSecret, sealSecret, type ChannelDefinition } from '../../channels/connections/index.ts';
import { storable } from '../../infra/database/index.ts';
import { fromNow, HOUR } from '../../infra/runtime/index.ts';
import { socialAccountOf, type SocialAccount } from './account.ts';

/** Meta renews no token in its first day. */
const FIRST_RENEWAL = 25 * HOUR;

export const socialChannel = (contract: {
  name: SocialChannel;
  abilities: Abilities;
}): ChannelDefinition => ({
  ...contract,

  isComplete(connection) {
    const { sealedAccessToken, sealedAppSecret } = socialAccountOf(connection);
    return sealedAccessToken !== '' && sealedAppSecret !== '';
  },

  show(connection) {
    const {
      sealedAccessToken,
      sealedAppSecret,
      origin: _origin,
      renewAt: _renewAt,
      ...shown
    } = socialAccountOf(connection);
    return {
      [contract.name]: {
        ...shown,
        hasAccessToken: sealedAccessToken !== '',
        hasAppSecret: sealedAppSecret !== '',
      },
    };
  },

  configure(_actor, connection, changes) {
    const { accessToken, appSecret, ...choices } = changes[contract.name] ?? {};
    const before = socialAccountOf(connection);
    // No answer shows a secret, so a form sends an empty one to keep it.
    const credentials: Partial<SocialAccount> = {
      ...(accessToken &&
        accessToken !== openSecret(before.sealedAccessToken) && {
          sealedAccessToken: sealSecret(accessToken),
          subscribedFields: [],
          renewAt: fromNow(FIRST_RENEWAL),
          tokenExpiresAt: null,
          hasRenewalFailed: false,
        }),
      ...(appSecret &&
        appSecret !== openSecret(before.sealedAppSecret) && {
          sealedAppSecret: sealSecret(appSecret),
          lastWebhookAt: null,
          refusedWebhookAt: null,
        }),
    };
    if (changes[contract.name] || connection.isNewRecord)
      connection.settings = { [contract.name]: { ...before, ...storable(choices), ...credentials } };
    const mustStart = connection.isNewRecord || Object.keys(credentials).length > 0;
    return Promise.resolve(mustStart ? 'account' : undefined);
  },
});
