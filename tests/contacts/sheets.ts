import * as xlsx from 'xlsx';
import { until } from '../support/given.ts';

export const csv = (...lines: string[]) => Buffer.from(lines.join('\r\n'));

/** A workbook with one sheet for each list of rows. */
export function workbook(bookType, ...sheets) {
  const book = xlsx.utils.book_new();
  for (const rows of sheets) xlsx.utils.book_append_sheet(book, xlsx.utils.aoa_to_sheet(rows));
  return Buffer.from(xlsx.write(book, { type: 'buffer', bookType, compression: true }));
}

export const longCsv = (rows: number) =>
  csv('nome;numero', Array.from({ length: rows }, (_, n) => `Pessoa ${n};${5531970000001 + n}`).join('\r\n'));

/** The name says nothing: the content must tell the format. */
export const upload = (caller, bytes) =>
  caller.upload('/contacts/import', 'file', [{ name: 'planilha', bytes }]);

export const reportOf = (caller, { id }) =>
  until(async () => {
    const report = await caller.get(`/imports/${id}`);
    return report.status !== 'running' && report;
  });

/** The report of an import that has ended, or the refusal of its file. */
export async function importSheet(caller, bytes) {
  const { body } = await upload(caller, bytes);
  return body.status === 'running' ? reportOf(caller, body) : body;
}

export async function contactsOf(caller) {
  const all = await Promise.all(
    (await caller.get('/contacts/list')).map(({ id }) => caller.get(`/contacts/${id}`)),
  );
  return all.map(({ name, number, email, extraInfo }) => ({ name, number, email, extraInfo }));
}

/** Takes each label's type, or its choices. Gives the fields by label. */
export async function addFields(admin, types) {
  const fields = {};
  for (const [label, type] of Object.entries(types))
    fields[label] = await admin.post(
      '/contact-fields',
      Array.isArray(type) ? { label, type: 'choice', choices: type } : { label, type },
    );
  return fields;
}

/** The status, and all the words of the answer. */
export async function refusalOf(caller, method, path, body?) {
  const { status, text } = await caller.attempt(method, path, body);
  return `${status} ${text}`;
}
