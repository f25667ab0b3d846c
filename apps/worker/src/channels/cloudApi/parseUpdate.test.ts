import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { updatesIn } from '@balcao/core';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { mayHaveToken } from './graph.ts';
import { readUpdate } from './parseUpdate.ts';

const SAMPLES = new URL('../../../../../../shared/cloud-api-samples/', import.meta.url);

function gistOf(reading) {
  if (reading.ignored) return `ignored: ${reading.ignored}`;
  if (reading.type === 'message') return reading.content.mediaType;
  if (reading.type === 'receipt') return `ack ${reading.ack}`;
  return reading.change?.kind ?? reading.type;
}

/** By file, or by file and case. */
const EXPECTED = {
  account_update: /^ignored: What matters of an account/,
  'call_connect business_initiated': /^ignored: Only the start/,
  'call_connect user_initiated': 'call_log',
  call_permission_update: 'unsupported',
  call_status: /^ignored: Only the start/,
  call_terminate: /^ignored: Only the start/,
  callback_button: 'chat',
  callback_selection: 'chat',
  deleted_message: 'revoke',
  edited_message: 'edit',
  flow_completion: 'chat',
  message: 'chat',
  'message image': 'image',
  'message media_with_url': 'image',
  'message video': 'video',
  'message document': 'application',
  'message audio': 'audio',
  'message voice': 'audio',
  'message static_sticker': 'sticker',
  'message animated_sticker': 'sticker',
  'message reaction': 'react',
  'message unreaction_empty': 'react',
  'message unreaction_no_emoji': 'react',
  'message current_location': 'locationMessage',
  'message chosen_location': 'locationMessage',
  'message contacts': 'vcard',
  'message order': 'order',
  'message unsupported': 'unsupported',
  'message unsupported_with_type': 'unsupported',
  'message interactive_message_with_err': 'unsupported',
  message_status: 'ack 1',
  'message_status delivered': 'ack 2',
  'message_status read': 'ack 3',
  'message_status played': 'ack 4',
  'message_status failed': 'ack -1',
  'message_status group': /^ignored: Groups/,
  'outgoing_message text': 'chat',
  'outgoing_message delete': 'revoke',
  'outgoing_message edit': 'edit',
  'system phone_number_change': 'move',
  'system identity_change': /^ignored: The customer's security code/,
  template_category_update: 'templatesChanged',
  template_components_update: 'templatesChanged',
  template_quality_update: 'templatesChanged',
  template_status_update: 'templatesChanged',
  user_marketing_preferences: 'marketingChoice',
};

it('understands each public sample, shows it as unsupported, or says why it ignores it', ({ skip }) => {
  skip(!existsSync(SAMPLES), 'The public samples are not beside the checkout');
  const readings = new Map();
  for (const file of readdirSync(SAMPLES).filter((name) => name.endsWith('.json'))) {
    const kind = file.replace('.json', '');
    for (const [name, webhook] of Object.entries(JSON.parse(readFileSync(new URL(file, SAMPLES), 'utf8')))) {
      const [reading, ...others] = updatesIn(webhook).map(({ update }) => readUpdate(update));
      const expected = EXPECTED[`${kind} ${name}`] ?? EXPECTED[kind];
      expect(gistOf(reading), `${kind} ${name}`).toMatch(expected);
      expect(others).toEqual([]);
      readings.set(`${kind} ${name}`, reading);
    }
  }
  expect(readings.size).toBe(74);
  expect(Object.fromEntries(readings)).toMatchObject({
    'message text': {
      authorName: 'Test Name',
      chat: { number: '972987654321', userId: 'US.13491208655302741918' },
    },
    'message order': { content: { body: expect.stringMatching(/^3 × HAMBURGER \(ILS 30\)\n2 × FRENCH/) } },
    'message referral': { content: { details: { ad: { id: 'ADID', title: 'AD_TITLE', url: '' } } } },
    'flow_completion completion': { content: { body: expect.not.stringContaining('flow_token') } },
    'edited_message image': { change: { body: 'Updated image caption' } },
    'message_status failed': { failure: { code: 'ERR_CLOUD_MARKETING_CAP' } },
    'system phone_number_change': { chat: { number: '972912345678' }, formerly: { number: '972987654321' } },
  });
});

it('keeps a message whatever its other fields hold', async () => {
  const names =
    'text image document location contacts interactive button order context referral reaction edit timestamp';
  const odd = fc.dictionary(fc.constantFrom(...names.split(' ')), fc.jsonValue({ maxDepth: 3 }));
  const type = fc.oneof(
    fc.constantFrom('text', 'image', 'document', 'location', 'reaction', 'edit', '__proto__'),
    fc.jsonValue(),
  );
  await fc.assert(
    fc.property(odd, type, fc.jsonValue(), (fields, kind, contact) => {
      const item = { ...fields, type: kind, id: 'wamid.1', from: '5511977770102' };
      expect(readUpdate({ field: 'messages', list: 'messages', item, contact })).toMatchObject({
        type: 'message',
      });
      expect(() =>
        updatesIn({ entry: [contact, { changes: [contact, { field: 'messages', value: fields }] }] }),
      ).not.toThrow();
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("gives the token to the Graph's host and to Meta's media hosts alone", () => {
  const meta = ['https://graph.facebook.com/1', 'https://lookaside.fbsbx.com/a?mid=1'];
  const others =
    `http://lookaside.fbsbx.com/a https://lookaside.fbsbx.com:8443/a https://notfbsbx.com/a nothing
    https://lookaside.fbsbx.com.example.test/a https://lookaside.fbsbx.com@example.test/a http://127.0.0.1:3001/a`.split(
      /\s+/,
    );
  const allowedBy = (graph) => [...meta, ...others].filter((url) => mayHaveToken(url, graph));
  expect(allowedBy('https://graph.facebook.com/v26.0')).toEqual(meta);
  expect(allowedBy('http://127.0.0.1:3001/graph')).toEqual(['http://127.0.0.1:3001/a']);
});

const arriving = (item) =>
  readUpdate({
    field: 'messages',
    list: 'messages',
    item: { id: 'wamid.1', from: '5511977770102', ...item },
  });

it('shows which product a question is about', () => {
  const context = { id: 'wamid.0', referred_product: { catalog_id: '9', product_retailer_id: 'LUVA-G' } };
  expect(arriving({ type: 'text', text: { body: 'Tem azul?' }, context })).toMatchObject({
    content: { mediaType: 'chat', body: 'Tem azul?', details: { product: { code: 'LUVA-G' } } },
    quote: undefined,
  });
});

it.each([
  [
    { item_price: 0.1, currency: 'MXN' },
    { amount: 60.3, currency: 'MXN' },
  ],
  [{ item_price: 0.1, currency: 'USD' }, undefined],
  [{}, undefined],
])('sums an order only when it can: an item at %j', (price, total) => {
  const product_items = [
    { quantity: 2, item_price: 30, currency: 'MXN' },
    { quantity: 3, ...price },
  ];
  expect(arriving({ type: 'order', order: { product_items } }).content.details.order).toMatchObject({
    itemCount: 5,
    total,
  });
});
