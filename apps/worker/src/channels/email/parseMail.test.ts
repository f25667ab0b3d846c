import { expect, it } from 'vitest';
import { parseMail } from './parseMail.ts';

const textOf = async (source) => (await parseMail(Buffer.from(source))).text.trim();
const HTML = 'Content-Type: text/html; charset=utf-8\r\n\r\n';

it("keeps a table's cells apart, and shows no picture's address", async () => {
  const rows = '<tr><th>Peça<th>Preço<tr><td>Pneu<td>2<td>300<tr><td><td>Óleo<td>';
  expect(await textOf(`${HTML}<table>${rows}</table><img src="http://x.test/a.png" alt="moto">`)).toBe(
    'Peça | Preço\nPneu | 2 | 300\nÓleo',
  );
});

it('keeps the words of an HTML part beside a footer in plain text', async () => {
  const parts = [`${HTML}<p>Quero a moto</p>`, 'Content-Type: text/plain\r\n\r\nVerificado'];
  const source = `Content-Type: multipart/mixed; boundary=b\r\n\r\n${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--`;
  expect(await textOf(source)).toMatch(/Quero a moto\s+Verificado/);
});
