import { messageDetails } from '@balcao/contracts';
import { readCard, writeCard } from '@balcao/core';
import { encodeWAMessage, proto } from '@whiskeysockets/baileys';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { asArrival } from './entry.ts';
import { parseEntry } from './parseEntry.ts';

const me = { id: '5511900001111:3@s.whatsapp.net', lid: '777:3@lid' };

function parse(plaintext, attrs = {}) {
  const envelope = { id: 'A1', from: '5511977770102@s.whatsapp.net', t: '1700000000', ...attrs };
  const entry = {
    kind: 'message',
    attrs: envelope,
    me,
    numbers: {},
    plaintext: Buffer.from(plaintext).toString('base64'),
  };
  return parseEntry(asArrival('', entry).payload);
}

const encoded = (message) => encodeWAMessage(proto.Message.fromObject(message));

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('x'.repeat(900)));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const contextInfo = some({
  stanzaId: text,
  participant: text,
  externalAdReply: some({ title: text, sourceUrl: text }),
});
const file = some({
  caption: text,
  fileName: text,
  mimetype: text,
  fileLength: fc.maxSafeNat(),
  width: fc.nat(),
  height: fc.nat(),
  contextInfo,
});
const currency = fc.oneof(text, fc.stringMatching(/^[A-Z]{3}$/));
const card = some({ displayName: text, vcard: text });
const content = fc.oneof(
  ...Object.entries({
    conversation: text,
    extendedTextMessage: some({ text, contextInfo }),
    imageMessage: file,
    documentMessage: file,
    locationMessage: some({
      degreesLatitude: fc.double(),
      degreesLongitude: fc.double(),
      name: text,
      address: text,
    }),
    contactsArrayMessage: some({ contacts: fc.array(card) }),
    pollCreationMessageV3: some({ name: text, options: fc.array(some({ optionName: text })) }),
    listResponseMessage: some({ title: text }),
    orderMessage: some({
      message: text,
      itemCount: fc.integer(),
      totalAmount1000: fc.maxSafeInteger(),
      totalCurrencyCode: currency,
    }),
    productMessage: some({
      product: some({
        title: text,
        url: text,
        priceAmount1000: fc.nat(),
        currencyCode: currency,
        productImage: file,
      }),
    }),
    eventMessage: some({ name: text, startTime: fc.maxSafeInteger(), joinLink: text }),
    interactiveMessage: some({
      header: some({ title: text, documentMessage: file }),
      nativeFlowMessage: some({ buttons: fc.array(some({ buttonParamsJson: fc.oneof(text, fc.json()) })) }),
    }),
  }).map(([kind, value]) => fc.record({ [kind]: value }, { noNullPrototype: true })),
);
const wrapped = fc.oneof(
  content,
  content.map((message) => ({ ephemeralMessage: { message: { viewOnceMessageV2: { message } } } })),
);

it('makes exactly one message, which the API can show, of anything that a customer may write', async () => {
  const isShown = fc.property(wrapped, (message) => {
    const events = parse(encoded(message));
    expect(events).toMatchObject([{ type: 'message', channelId: 'A1' }]);
    expect(messageDetails.safeParse(events[0].content.details).error).toBeUndefined();
  });
  await fc.assert(isShown, { seed: 1, numRuns: 500 });
});

it('shows bytes that are no message as unsupported', () => {
  expect(parse([0xff, 0xff, 0xff, 1])).toMatchObject([{ content: { mediaType: 'unsupported' } }]);
});

it.each(['0', 'soon', '9'.repeat(20)])('gives no time for a time stamp of %s', (t) => {
  expect(parse(encoded({ conversation: 'Oi' }), { t })).toMatchObject([{ sentAt: undefined }]);
});

it("takes a broadcast for its sender's message, unless the company sent it", () => {
  const from = (participant) =>
    parse(encoded({ conversation: 'Oferta' }), { from: '123@broadcast', participant });
  expect(from('5511977770102@s.whatsapp.net')).toMatchObject([{ chat: { number: '5511977770102' } }]);
  expect(from('777@lid')).toEqual([]);
});

it('reads back the cards that it writes', async () => {
  const cards = fc.record({
    name: fc.stringMatching(/^\w[\w;,:\\ ]*\w$/),
    numbers: fc.uniqueArray(fc.stringMatching(/^\d{8,13}$/)),
  });
  const survives = fc.property(cards, (written) => {
    expect(readCard({ vcard: writeCard(written).vcard })).toEqual({ ...written });
  });
  await fc.assert(survives, { seed: 1 });
});
