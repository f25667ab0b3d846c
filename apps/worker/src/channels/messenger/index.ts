import { buffer } from 'node:stream/consumers';
import { messengerContract } from '@balcao/contracts';
import { config } from '@balcao/core';
import { z } from 'zod';
import { assertTakesFile } from '../contents.ts';
import { text } from '../lenient.ts';
import { fileOf, socialAdapter } from '../meta/index.ts';

const page = z.object({ id: z.string(), name: text });
const person = z.object({ first_name: text, last_name: text, profile_pic: text });

export const messenger = socialAdapter({
  name: 'messenger',
  url: () => config().MESSENGER_URL,
  takesProof: true,
  takesMetadata: true,
  fields: [
    [
      'messages',
      'message_echoes',
      'message_reads',
      'message_deliveries',
      'message_reactions',
      'messaging_postbacks',
      'messaging_referrals',
    ],
    ['message_edits', 'standby'],
    ['feed'],
  ],

  readAccount: (call) => call('me', page, { query: { fields: 'id,name' } }),

  async readProfile(call, id) {
    const read = await call(encodeURIComponent(id), person, {
      query: { fields: 'first_name,last_name,profile_pic' },
    });
    return { name: `${read.first_name} ${read.last_name}`.trim(), pictureUrl: read.profile_pic };
  },

  async attachmentOf(_graph, outbound) {
    const file = fileOf(outbound);
    assertTakesFile(messengerContract.abilities, file);
    return {
      type: file.type,
      source: new File([await buffer(await file.open())], file.name, { type: file.mimeType }),
    };
  },
});
