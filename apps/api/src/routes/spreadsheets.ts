import type { api, Translated } from '@balcao/contracts';
import {
  exportContacts,
  exportRefusals,
  findImport,
  importAddressBook,
  importContacts,
  listRunningImports,
  reportOn,
} from '@balcao/core';
import type { Request } from 'express';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { sendCsv } from '../http/sendCsv.ts';
import { onlyFile } from '../http/uploads.ts';

const CONTACTS: Translated = { pt: 'contatos', en: 'contacts', es: 'contactos' };
const REFUSALS: Translated = { pt: 'linhas-recusadas', en: 'refused-rows', es: 'filas-rechazadas' };

/** A file that was sent the wrong way must not start an import of the address book. An empty `{}` is no body. */
const hasBody = (request: Request) =>
  Boolean(request.is('multipart')) || Number(request.get('Content-Length')) > '{}'.length;

export const spreadsheets: Handlers<typeof api.spreadsheets> = {
  async importContacts({ actor, files, request }) {
    const run = await (hasBody(request) ? importContacts(actor, onlyFile(files)) : importAddressBook(actor));
    return reportOn(run, languageOf(request));
  },
  async exportContacts({ actor, query, request, response }) {
    const { language = languageOf(request) } = query;
    await sendCsv(response, CONTACTS[language], await exportContacts(actor, language));
  },
  listRunning: ({ actor }) => listRunningImports(actor),
  showImport: async ({ actor, params, request }) =>
    reportOn(await findImport(actor, params.id), languageOf(request)),
  async exportRefusals({ actor, params, query, request, response }) {
    const { language = languageOf(request) } = query;
    await sendCsv(response, REFUSALS[language], exportRefusals(await findImport(actor, params.id), language));
  },
};
