import { messageDetails } from '@balcao/contracts';
import { socialUpdatesIn } from '@balcao/core';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readUpdate } from './parseUpdate.ts';

const read = (entry) =>
  socialUpdatesIn({ object: 'instagram', entry: [{ id: '1', ...entry }] }).updates.flatMap((update) =>
    readUpdate('instagram', update),
  );
const fromCustomer = (event) =>
  read({ messaging: [{ sender: { id: '2' }, recipient: { id: '1' }, timestamp: 1.8e12, ...event }] });
const attached = (...attachments) => fromCustomer({ message: { mid: 'm', attachments } });
const at = (type, url = 'https://lookaside.fbsbx.com/a') => ({ type, payload: { url } });

it('reads a comment among the changes, or on the entry itself', () => {
  const comment = {
    field: 'comments',
    value: { id: '9', text: 'quero', from: { id: '2', username: 'lia' } },
  };

  expect(read(comment)).toMatchObject([
    { accountLabel: '@lia', content: { body: 'quero', details: { commentId: '9' } } },
  ]);
  expect(read({ changes: [comment] })).toEqual(read(comment));
  expect(read(comment)[0].opensWindow).toBeUndefined();
});

it.each([
  [[at('share'), at('ig_post')], [{ mediaType: 'link', details: { linked: { kind: 'post' } } }]],
  [[at('ig_reel', 'https://www.instagram.com/reel/a')], [{ details: { linked: { kind: 'page' } } }]],
  [[at('story_mention', 'javascript:alert(1)')], [{ mediaType: 'story', details: { linked: { url: '' } } }]],
  [[at('ephemeral')], [{ mediaType: 'unsupported', details: { isViewOnce: true } }]],
  [[at('hologram')], [{ details: { unsupportedKind: 'hologram' } }]],
  [
    [at('file', 'https://cdn.fbsbx.com/v/Or%C3%A7amento%.pdf?a=1'), at('audio')],
    [{ details: { media: { name: 'Orçamento%.pdf' } } }, { mediaType: 'audio' }],
  ],
])('reads the attachments %j', (attachments, contents) => {
  expect(attached(...attachments).map(({ content }) => content)).toMatchObject(contents);
});

it("reads a button, and an ad's click with nothing written", () => {
  const referral = { source: 'ADS', ad_id: '7', ads_context_data: { ad_title: 'Urbana' } };
  const ad = { id: '7', title: 'Urbana' };

  expect(fromCustomer({ postback: { mid: 'm', title: 'Começar', referral } })).toMatchObject([
    { opensWindow: true, content: { body: 'Começar', details: { isChoice: true, ad } } },
  ]);
  expect(fromCustomer({ referral })).toMatchObject([{ opensWindow: true, content: { details: { ad } } }]);
});

it('takes an edit with no text for no edit', () => {
  expect(fromCustomer({ message_edit: { mid: 'm', num_edit: 0 } })).toEqual([]);
});

it('makes something that can be shown of any message, whatever its fields hold', async () => {
  const any = fc.jsonValue({ maxDepth: 2 });
  const some = (shape: Record<string, fc.Arbitrary<unknown>>) =>
    fc.oneof(any, fc.record(shape, { requiredKeys: [] }));
  const url = fc.oneof(any, fc.webUrl());
  const type = fc.constantFrom('image', 'file', 'audio', 'story_mention', 'fallback', 'constructor');
  const rest = fc.record({
    text: any,
    attachments: fc.oneof(any, fc.array(some({ type, payload: some({ url, title: any }) }))),
    quick_reply: some({ payload: any }),
    reply_to: some({ mid: any, story: some({ url }) }),
    referral: some({ source: fc.constant('ADS'), ads_context_data: any }),
  });

  await fc.assert(
    fc.property(rest, (fields) => {
      const events = fromCustomer({ message: { mid: 'm', ...fields } });
      expect(events[0]).toMatchObject({ type: 'message', channelId: 'm', fromMe: false });
      for (const { content } of events) {
        expect(messageDetails.safeParse(content.details ?? {}).success).toBe(true);
        expect(content.mediaType !== 'chat' || content.body !== '').toBe(true);
      }
    }),
    { seed: 21, numRuns: 300 },
  );
});
