import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { readPhoneNumber } from '../../infra/phoneNumbers/index.ts';
import { guardCell, unguardCell } from '../../infra/spreadsheets/cellText.ts';
import { readSheets } from '../../infra/spreadsheets/reader/readSheets.ts';
import { meaningsOf } from './columnMeanings.ts';
import { readNumberCell, writeNumberCell } from './numberCell.ts';
import { entryReaders } from './readEntries.ts';

const seeded = { seed: 18, numRuns: 200 };

async function entriesIn(bytes) {
  const [sheet] = (await readSheets(bytes, { rows: 100, unpackedBytes: 1e6 })).sheets;
  const [read] = entryReaders(
    [{ ...sheet, sample: sheet.rows, meanings: meaningsOf(sheet, sheet.rows) }],
    [],
    '55',
  );
  return sheet.rows.map(read);
}

const mobile = fc
  .tuple(
    fc.constantFrom('11', '31', '55', '71'),
    fc.integer({ min: 7000, max: 9999 }),
    fc.integer({ min: 1000, max: 9999 }),
  )
  .map(([area, start, end]) => ({ area, local: `9${start}-${end}`, digits: `55${area}9${start}${end}` }));

const spellings = [
  ({ digits }) => digits,
  ({ digits }) => `${digits}.0`,
  ({ digits }) => `'${digits}`,
  ({ digits }) => `="${digits}"`,
  ({ digits }) => Number(digits).toLocaleString('pt-BR', { minimumFractionDigits: 2 }),
  ({ digits }) => Number(digits).toLocaleString('en'),
  ({ digits }) => Number(digits).toExponential(12).toUpperCase(),
  ({ area, local }) => `+55 (${area}) ${local}`,
  ({ area, local }) => `(0${area})\u00a0${local}`,
  ({ digits }) => digits.slice(2),
];

const encodings = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
];

const layout = fc.record({
  people: fc.uniqueArray(
    fc.record({
      name: fc.constantFrom('Conceição Araújo', 'Lima, Ana', 'Joana D’Arc; filha', 'O "Zé"', 'J'),
      phone: mobile,
      spell: fc.constantFrom(...spellings),
    }),
    { minLength: 1, maxLength: 5, selector: ({ phone }) => phone.digits },
  ),
  titles: fc.constantFrom(
    ['Nome', 'Número', 'E-mail'],
    ['NOME DO CLIENTE', 'TELEFONE/WHATSAPP', 'EMAIL'],
    [' full_name ', 'phoneNumber', 'E-mail address'],
    ['nombre', 'teléfono móvil', 'Correo electrónico'],
    ['Cliente', 'Contato', 'e-mail'],
  ),
  order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  above: fc.constantFrom([], ['Clientes, 2026; por telefone', ''], ['WhatsApp'], ['sep=;']),
  separator: fc.constantFrom(';', ',', '\t'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  encode: fc.constantFrom(...encodings),
});

it('reads the same people however the file was saved', () =>
  fc.assert(
    fc.asyncProperty(layout, async ({ people, titles, order, above, separator, lineEnd, encode }) => {
      const quoted = (cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
      const rows = [titles, ...people.map(({ name, phone, spell }) => [name, spell(phone), ''])];
      const lines = rows.map((cells) => order.map((at) => quoted(cells[at])).join(separator));
      expect(await entriesIn(encode([...above, ...lines].join(lineEnd)))).toEqual(
        people.map(({ name, phone }) => ({ name, number: phone.digits, email: '', tags: [], values: [] })),
      );
    }),
    seeded,
  ));

it('never guesses a number that Excel has rounded', () =>
  fc.assert(
    fc.property(mobile, fc.integer({ min: 0, max: 11 }), ({ digits }, places) => {
      const shown = Number(digits).toExponential(places).toUpperCase();
      for (const cell of [shown, shown.replace('.', ','), String(Number(Number(digits).toPrecision(6)))])
        expect(readNumberCell(cell, '55')).toEqual({ cause: 'roundedNumber' });
    }),
    seeded,
  ));

it('reads back any number that it wrote, under any default country', () =>
  fc.assert(
    fc.property(
      fc.stringMatching(/^[1-9]\d{9,14}$/),
      fc.constantFrom('55', '1', '351'),
      (digits, defaultCountryCode) => {
        const number = readPhoneNumber(`+${digits}`, { defaultCountryCode });
        fc.pre(number !== undefined);
        expect(readNumberCell(writeNumberCell(number), defaultCountryCode)).toEqual({ number });
      },
    ),
    seeded,
  ));

it('writes no cell that starts a formula, and reads each back', () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'=+-@\'" \t01a'.split('')), maxLength: 6 }), (text) => {
      expect(guardCell(text).trimStart()).not.toMatch(/^[=+\-@]/);
      expect(unguardCell(guardCell(text))).toBe(text);
    }),
    { ...seeded, numRuns: 2000 },
  ));

it.each([
  ['Número;Celular;Nome\n120;31988770101;Ana', { values: [{ name: 'Número', value: '120' }] }],
  ['Nome;WhatsApp;Telefone\nAna;sim;31988770101', { values: [{ name: 'WhatsApp', value: 'sim' }] }],
  ['Nome;Número;Cidade\nAna\0 Lima;31988770101;Santo Antônio do Rio Abaixo, MG\n\x1a', { name: 'Ana Lima' }],
  ['BMW;Nome;Telefone\nG 310;Ana;31988770101', { name: 'Ana' }],
  ['Nome;DDD;Telefone\nAna;31;98877-0101', { name: 'Ana' }],
  ['First Name,Last Name,Phone 1 - Value\nAna,Lima,+55 31 98877-0101', { name: 'Ana Lima' }],
  [
    '<table><tr><td>Nome</td><td>Fone</td></tr><tr><td>José</td><td>31988770101</td></tr></table>',
    { name: 'José' },
  ],
])('finds the number in %j', async (text, expected) => {
  expect(await entriesIn(Buffer.from(text))).toMatchObject([{ number: '5531988770101', ...expected }]);
});

it.each(['utf8', 'latin1'])(
  'reads a long file in %s whose only accent is on its last row',
  async (encoding) => {
    const text = `Nome;Fone;Nota\n${`Ana;31988770101;${'a'.repeat(9000)}\n`.repeat(90)}João;31988770102;`;
    expect((await entriesIn(Buffer.from(text, encoding))).at(-1)).toMatchObject({ name: 'João' });
  },
);

// With fewer accents than a handful of names have, no detector tells these three apart. The preview is for that.
it.each([
  ['windows-1252', '\r\n'],
  ['macintosh', '\r'],
  ['cp850', '\r\n'],
])('reads any eight names in %s', (encoding, lineEnd) => {
  const known = [
    'Conceição Araújo',
    'João Lins',
    'José',
    'Inês Sá',
    'André',
    'Muñoz',
    'Mônica',
    'Cláudio',
    'Lúcia',
    'Ana',
    'Antônio Simões',
  ];
  return fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(known, { minLength: 8 }), async (names) => {
      const text = ['Nome;Número', ...names.map((name, n) => `${name};319887701${10 + n}`)].join(lineEnd);
      expect((await entriesIn(iconv.encode(text, encoding))).map(({ name }) => name)).toEqual(names);
    }),
    { ...seeded, numRuns: 40 },
  );
});
