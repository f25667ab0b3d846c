import type { api, Translated } from '@balcao/contracts';
import {
  attachOptionFiles,
  contactListItemService,
  contactListService,
  fileListService,
  importItems,
  listItems,
  reportOn,
  writeSampleSheet,
} from '@balcao/core';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { onlyFile } from '../http/uploads.ts';
import { resourceHandlers } from './resource.ts';

const SAMPLE: Translated = { pt: 'planilha-exemplo', en: 'sample-sheet', es: 'hoja-de-ejemplo' };

export const contactLists: Handlers<typeof api.contactLists> = {
  ...resourceHandlers(contactListService),
  listAll: ({ actor }) => contactListService.listAll(actor),
  sample({ query, request, response }) {
    const { language = languageOf(request) } = query;
    response.attachment(`${SAMPLE[language]}.xlsx`).send(writeSampleSheet(language));
  },
  upload: async ({ actor, params, files, request }) =>
    reportOn(await importItems(actor, params.id, onlyFile(files)), languageOf(request)),
};

export const contactListItems: Handlers<typeof api.contactListItems> = {
  ...resourceHandlers(contactListItemService),
  list: ({ actor, query }) => listItems(actor, query),
};

export const fileLists: Handlers<typeof api.fileLists> = {
  ...resourceHandlers(fileListService),
  attach: ({ actor, params, body, files }) => attachOptionFiles(actor, params.id, files, body),
};
