import { proto } from '@whiskeysockets/baileys';
import { expect, it } from 'vitest';
import { contentOf } from './contentOf.ts';
import { FIELDS } from './fields.ts';

const thatAre = (...treatments) => Object.keys(FIELDS).filter((field) => treatments.includes(FIELDS[field]));

it("decides on every field of Baileys' message, and on no other", () => {
  const fields = Object.keys(proto.Message.prototype).filter((name) => name !== 'toJSON');
  expect(Object.keys(FIELDS).toSorted()).toEqual(fields.toSorted());
});

it.each(thatAre('ignored', 'applied').filter((field) => field !== 'messageContextInfo'))(
  'makes no message of %s, and loses no text that comes with it',
  (field) => {
    expect(contentOf({ [field]: {}, messageContextInfo: {} })).toBeUndefined();
    expect(contentOf({ [field]: {}, conversation: 'Oi' })).toMatchObject({ body: 'Oi' });
  },
);

it.each(thatAre('unwrapped'))('reads what %s holds', (field) => {
  const message = proto.Message.fromObject({ [field]: { message: { conversation: 'Oi' } } });
  expect(contentOf(message)).toMatchObject({ body: 'Oi' });
});

it.each(thatAre('announced'))('names %s as unsupported', (field) => {
  expect(contentOf({ [field]: {} })).toMatchObject({ details: { unsupportedKind: field } });
});

it('shows a kind newer than Baileys as unsupported', () => {
  expect(contentOf({ messageContextInfo: {} })).toMatchObject({ mediaType: 'unsupported' });
});
