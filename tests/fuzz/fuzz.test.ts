// Our own parsers, on damaged copies of good input.
import { messageDetails, parseFormatting, plainText, readMoney } from '@balcao/contracts';
import { readPhoneNumber } from '@balcao/core';
import { expect, it } from 'vitest';
import { asArrival } from '../../apps/worker/src/channels/baileys/entry.ts';
import { parseEntry } from '../../apps/worker/src/channels/baileys/parseEntry.ts';
import { readUpdate } from '../../apps/worker/src/channels/cloudApi/parseUpdate.ts';
import { readSheets } from '../../packages/core/src/infra/spreadsheets/reader/readSheets.ts';
import { Unreadable } from '../../packages/core/src/infra/spreadsheets/reader/Unreadable.ts';
import { mutationsOf, oddCopiesOf } from '../rig/mutate.ts';
import { cloudMessages, linkedMessages } from './samples.ts';

const textsLike = (...samples) => mutationsOf(samples.map((text) => Buffer.from(text))).map(String);

/** The first few inputs for which `isSound` throws or says no, with what it threw. */
async function faultsIn(inputs, isSound) {
  const faults = [];
  for (const input of inputs) {
    const outcome = await Promise.try(isSound, input).catch(String);
    if (outcome !== true) faults.push([Buffer.isBuffer(input) ? input.toString('base64') : input, outcome]);
    if (faults.length === 3) break;
  }
  return faults;
}

const isShowable = ({ type, content }) =>
  type !== 'message' ||
  (typeof content.body === 'string' && Boolean(messageDetails.parse(content.details ?? {})));

it('reads a phone number as digits that it would read the same again, or not at all', async () => {
  const read = (text) => readPhoneNumber(text, { defaultCountryCode: '55' });
  const inputs = textsLike('+55 (11) 98877-0101', '011 3322-0101', '0051987654321', '5531988770101');
  const isSound = (text) =>
    !read(text) || (/^[1-9]\d{6,16}$/.test(read(text)) && read(`+${read(text)}`) === read(text));
  expect(await faultsIn(inputs, isSound)).toEqual([]);
});

it('reads an amount with the very digits that were written, or not at all', async () => {
  const digitsOf = (text) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  const isSound = (text) => {
    const amount = readMoney(text);
    return (
      !amount ||
      (/^\d{1,10}\.\d\d$/.test(amount) && digitsOf(amount) === digitsOf(text) && readMoney(amount) === amount)
    );
  };
  expect(await faultsIn(textsLike('R$ 18.990,00', '18990.00', '1,234,567.5', '0,05'), isSound)).toEqual([]);
});

it('loses no letter of a formatted text', async () => {
  const lettersOf = (text) => text.replace(/\P{L}/gu, '');
  const inputs = textsLike(
    '*Olá* _mundo_ ~não~ `a` ```b\nc```',
    '> veja *https://a.test/x_y*.\n- um\n1. *dois _três_*',
  );
  const isSound = (text) =>
    parseFormatting(text).length > 0 && lettersOf(plainText(text)) === lettersOf(text);
  expect(await faultsIn(inputs, isSound)).toEqual([]);
});

it('reads a text file as rows of text, or names its fault', async () => {
  const table =
    'Nome;Número;Nota\r\n"Ana; a ""boa""";5531988770101;"duas\nlinhas"\r\nJoão;31 98877-0102;\r\n';
  const samples = [
    Buffer.from(table),
    Buffer.from(table, 'latin1'),
    Buffer.from(`\uFEFF${table}`, 'utf16le'),
    Buffer.from(
      'BEGIN:VCARD\r\nVERSION:2.1\r\nN;ENCODING=QUOTED-PRINTABLE:=41=C3=BA;Ana\r\nTEL;CELL:+5531988770101\r\nEND:VCARD\r\n',
    ),
  ];
  const isSound = (bytes) =>
    readSheets(bytes, { rows: 100, unpackedBytes: 1e6 }).then(
      ({ sheets }) =>
        sheets
          .flatMap(({ rows }) => rows)
          .every(([, cells]) => cells.every((cell) => typeof cell === 'string')),
      (error) => error instanceof Unreadable || Promise.reject(error),
    );
  expect(await faultsIn(mutationsOf(samples), isSound)).toEqual([]);
});

it("makes something that can be shown of any bytes from a customer's phone", async () => {
  const attrs = { id: 'A1', from: '5511977770102@s.whatsapp.net', t: '1700000000' };
  const envelope = { kind: 'message', attrs, me: { id: '5511900001111:3@s.whatsapp.net' }, numbers: {} };
  const isSound = (bytes) => {
    const plaintext = Buffer.concat([bytes, Buffer.from([1])]).toString('base64');
    return parseEntry(asArrival('', { ...envelope, plaintext }).payload).every(isShowable);
  };
  expect(await faultsIn(mutationsOf(linkedMessages), isSound)).toEqual([]);
});

it('makes something that can be shown of any message from Meta', async () => {
  const isSound = (fields) => {
    const item = { ...fields, id: 'wamid.1', from: '5511977770102' };
    const reading = readUpdate({ field: 'messages', list: 'messages', item });
    return ['message', 'amendment'].includes(reading.type) && isShowable(reading);
  };
  expect(await faultsIn(oddCopiesOf(cloudMessages), isSound)).toEqual([]);
});
