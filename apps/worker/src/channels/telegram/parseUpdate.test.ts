import { messageDetails, withoutMarks } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { withEntities } from './entities.ts';
import { parseUpdate } from './parseUpdate.ts';

const FIELDS =
  'text caption entities photo sticker location venue contact poll voice document reply_to_message from date'.split(
    ' ',
  );
const envelope = { message_id: 7, chat: { id: 4_503_599_627_370_000, type: 'private' } };
const parse = (update) => parseUpdate(Buffer.from(JSON.stringify(update)));

it('makes one storable message of a private one, whatever its fields hold', async () => {
  await fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...FIELDS), fc.jsonValue()), (fields) => {
      const [event, ...others] = parse({ message: { ...fields, ...envelope } });
      expect([event.channelId, others]).toEqual(['4503599627370000:7', []]);
      expect(messageDetails.safeParse(event.content.details ?? {}).error).toBeUndefined();
      expect(event.content.mediaType === 'chat' && event.content.body === '').toBe(false);
    }),
    { seed: 1 },
  );
});

it('takes no group, and no step of a live location', () => {
  expect(parse({ message: { ...envelope, chat: { id: -5, type: 'group' }, text: 'Oi' } })).toEqual([]);
  expect(parse({ edited_message: { ...envelope, location: { latitude: 1, longitude: 2 } } })).toEqual([]);
});

it('writes marks as ranges that lie within the text', async () => {
  expect(withEntities('👋 *Rui _Luz_:*\n`a*b`')).toEqual({
    text: '👋 Rui Luz:\na*b',
    entities: [
      { type: 'italic', offset: 7, length: 3 },
      { type: 'bold', offset: 3, length: 8 },
      { type: 'code', offset: 12, length: 3 },
    ],
  });
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('*', '_', '~', '`', 'a', '👋', ' ', '\n', '- ') }),
      (marked) => {
        const { text, entities } = withEntities(marked);
        expect(text).toBe(withoutMarks(marked));
        expect(entities.every(({ offset, length }) => length > 0 && offset + length <= text.length)).toBe(
          true,
        );
      },
    ),
    { seed: 1 },
  );
});
