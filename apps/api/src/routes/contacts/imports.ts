import type { api, Translated } from '@balcao/contracts';
import {
  exportContacts,
  exportRefusals,
  findImport,
  importAddressBook,
  importContacts,
  listOwnImports,
  previewImport,
  reportOn,
  startUndo,
} from '@balcao/core';
import { sendCsv } from '../../http/sendCsv.ts';
import type { Handlers } from '../../invoke/handlers.ts';
import { onlyFile } from '../resource.ts';

const CONTACTS: Translated = { pt: 'contatos', en: 'contacts', es: 'contactos' };
const REFUSALS: Translated = { pt: 'linhas-recusadas', en: 'refused-rows', es: 'filas-rechazadas' };

export const spreadsheets: Handlers<typeof api.spreadsheets> = {
  async importContacts({ actor, body, files, hasContent, language }) {
    // A file that was sent the wrong way must not start an import of the address book.
    const run = await (hasContent ? importContacts(actor, onlyFile(files), body) : importAddressBook(actor));
    return reportOn(run, language);
  },
  async exportContacts({ actor, query, language: preferred, response }) {
    const { language = preferred, ...criteria } = query;
    await sendCsv(response, CONTACTS[language], await exportContacts(actor, criteria, language));
  },
  preview: ({ actor, body, files, language }) => previewImport(actor, onlyFile(files), body, language),
  undo: async ({ actor, params, language }) => reportOn(await startUndo(actor, params.id), language),
  listRunning: ({ actor, query }) => listOwnImports(actor, query.isRecent),
  showImport: async ({ actor, params, language }) => reportOn(await findImport(actor, params.id), language),
  async exportRefusals({ actor, params, query, language: preferred, response }) {
    const { language = preferred } = query;
    await sendCsv(response, REFUSALS[language], exportRefusals(await findImport(actor, params.id), language));
  },
};
