import { readFileSync } from 'node:fs';
import xlsx from 'xlsx';
import { expect, it } from 'vitest';
import { extractText } from '../../packages/core/src/infra/spreadsheets/reader/documents/extractText.ts';
import { writePdf } from '../../packages/sandbox/src/demo/writePdf.ts';
import { picture } from '../support/media.ts';

// The files are our own texts, as LibreOffice, openpyxl, Pillow and pypdf saved them.
const file = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));

const limits = { rows: 1000, unpackedBytes: 2 ** 21, language: 'pt' };
const read = (name, bytes = file(name)) =>
  extractText(Buffer.from(bytes), { kind: 'document', name, characters: 100_000, limits });
const textOf = async (name, bytes?) => (await read(name, bytes)).text.replaceAll('  ', ' ').trim();

it.each(['manual.pdf', 'manual.docx', 'manual.doc'])(
  'reads %s under any name, with its table',
  async (name) => {
    const text = await textOf('a.txt', file(name));
    expect(text).toContain('desde que as revisões sejam feitas na rede autorizada e dentro dos prazos');
    expect(text).toContain(`| Serviço | Observação | Prazo | Preço |
| Troca de óleo | Inclui o filtro e a arruela do bujão de dreno | 1 hora | R$ 89,90 |
| Alinhamento | | 2 horas | R$ 120,00 |`);
  },
);

it.each(['pecas.xlsx', 'pecas.xls'])('reads %s as it is shown, without what is hidden', async (name) => {
  expect(await textOf(name)).toBe(`# Peças
Tabela de março

| Grupo | Peça | Preço | Desconto | Peso | Desde |
| Freios | Pastilha | R$ 1.289,90 | 15% | 1,25 | 2026-03-01 |
| Freios | Disco | R$ 349,90 | 5% | 2 | |

| Cidade | Frete |
| Contagem | 25 |
| Betim | 30 |`);
});

it.each(['oferta.pdf', 'oferta.docx', 'oferta.doc'])(
  'reads %s without struck or hidden text',
  async (name) => {
    expect((await textOf(name)).replace(/\n{3,}/, '\n\n'))
      .toBe(`O kit de limpeza infantil, ilimitado, sai por R$ 49 em março.

| Peça | Antes | Agora |
| Aro | | R$ 70 |
| Pneu | R$ 150 | R$ 150 |`);
  },
);

it.each(['oferta.xlsx', 'oferta.xls', 'oferta.ods'])(
  'reads %s without struck prices or hidden rows, and ends a table at its total',
  async (name) => {
    expect(await textOf(name)).toBe(`# Oferta
| Grupo | Peça | Antes | Agora |
| Rodas | Aro | | 70 |
| Rodas | Pneu | | por 150 |
| Total | | | a combinar |

| Cidade | Frete |
| Betim | 30 |
| Total | 30 |

| Serviço | Horas |
| Revisão | 2 |`);
  },
);

it('keeps the new price of a cell that starts struck', async () => {
  expect(await textOf('riscada.xlsx')).toContain('| Pneu | | 150 |');
});

const LIST = 'Serviço;Preço\r\nRevisão;89,90\r\nÓleo;45,00\r\n';

it.each([
  ['a.csv', Buffer.from(LIST, 'latin1')],
  ['a.csv', `\uFEFFsep=;\r\n${LIST}`],
  ['a.txt', Buffer.from(`\uFEFF${LIST.replaceAll(';', '\t')}`, 'utf16le')],
  ['a.xls', '<table><tr><th>Serviço<th>Preço<tr><td>Revis&atilde;o<td>89,90<tr><td>Óleo<td>45,00</table>'],
])('reads a list saved as %s (%#)', async (name, bytes) => {
  expect(await textOf(name, bytes)).toBe('| Serviço | Preço |\n| Revisão | 89,90 |\n| Óleo | 45,00 |');
});

it('reads what a page shows, without struck prices, and joins a header of two rows', async () => {
  const html = `<h1>Kit</h1><p>De <del>R$ 90</del> por R$ 49<sup>90</sup></p><p hidden>Cupom</p>
    <p class="has-old-price"><b class="old-price">R$ 30</b><i style="text-decoration: line-through">25</i> R$ 20</p>
    <script>a()</script>
    <table><tr><th rowspan=2>Peça<th colspan=2>Preço<tr><th>Pix<th>Cartão<tr><td>Aro<td>10<td>12</table>`;
  expect(await textOf('a.html', html)).toBe(
    '# Kit\n\nDe por R$ 49 90\n\nR$ 20\n\n| Peça | Preço Pix | Preço Cartão |\n| Aro | 10 | 12 |',
  );
});

it('counts the pages of a PDF that have no text', async () => {
  expect(await read('a.pdf', writePdf([['Abrimos às 8h.'], []]))).toEqual({
    text: 'Abrimos às 8h.',
    pageCount: 2,
    unreadPages: 1,
  });
});

function swollen() {
  const archive = xlsx.CFB.read(file('manual.docx'), { type: 'buffer' });
  xlsx.CFB.utils.cfb_add(archive, '/word/media/a.bin', Buffer.alloc(2 ** 21));
  return xlsx.CFB.write(archive, { fileType: 'zip', type: 'buffer', compression: true });
}

it.each([
  ['scan.pdf', 'SCANNED', undefined],
  ['locked.pdf', 'LOCKED', undefined],
  ['locked.xlsx', 'LOCKED', undefined],
  ['cut.pdf', 'CORRUPT', file('manual.pdf').subarray(0, 9000)],
  ['swollen.docx', 'TOO_HEAVY', swollen()],
  ['long.txt', 'TOO_LONG', 'palavra '.repeat(13_000)],
  ['blank.txt', 'EMPTY', ' \r\n'],
  ['foto.png', 'KIND', picture()],
  ['carta.doc', 'KIND', '{\\rtf1\\ansi Oi}'],
])('says of %s that it is %s', async (name, fault, bytes) => {
  await expect(read(name, bytes)).rejects.toThrow(`ERR_DOCUMENT_${fault}`);
});
