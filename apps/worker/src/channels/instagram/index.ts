import { config, fromNow, SECOND } from '@balcao/core';
import { z } from 'zod';
import { text } from '../lenient.ts';
import { socialAdapter } from '../meta/index.ts';
import { attachmentOf } from './attachmentOf.ts';

const account = z.object({ user_id: z.union([z.string(), z.number().transform(String)]), username: text });
const person = z.object({ name: text, username: text, profile_pic: text });
const renewal = z.object({ access_token: z.string().min(1), expires_in: z.number() });

export const instagram = socialAdapter({
  name: 'instagram',
  url: () => config().INSTAGRAM_URL,
  takesProof: false,
  takesMetadata: false,
  fields: [
    ['messages', 'message_reactions', 'messaging_postbacks', 'messaging_seen', 'messaging_referral'],
    ['message_edit', 'standby'],
    ['comments'],
  ],
  attachmentOf,

  async readAccount(call) {
    // Webhooks name `user_id`, which is not `id`.
    const { user_id: id, username } = await call('me', account, { query: { fields: 'user_id,username' } });
    return { id, name: `@${username}` };
  },

  async readProfile(call, id) {
    const read = await call(encodeURIComponent(id), person, {
      query: { fields: 'name,username,profile_pic' },
    });
    const accountLabel = read.username && `@${read.username}`;
    return { name: read.name || read.username, accountLabel, pictureUrl: read.profile_pic };
  },

  async renewToken(call, token) {
    // It is under no version.
    const query = { grant_type: 'ig_refresh_token', access_token: token };
    const renewed = await call('../refresh_access_token', renewal, { query });
    return { token: renewed.access_token, expiresAt: fromNow(renewed.expires_in * SECOND) };
  },
});
