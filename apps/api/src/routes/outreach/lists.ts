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
import type { Handlers } from '../../invoke/handlers.ts';
import { onlyFile, resourceHandlers, savingWithFiles } from '../resource.ts';

const SAMPLE: Translated = { pt: 'planilha-exemplo', en: 'sample-sheet', es: 'hoja-de-ejemplo' };

export const contactLists: Handlers<typeof api.contactLists> = {
  ...resourceHandlers(contactListService),
  listAll: ({ actor }) => contactListService.listAll(actor),
  sample({ query, language: preferred, response }) {
    const { language = preferred } = query;
    response.attachment(`${SAMPLE[language]}.xlsx`).send(writeSampleSheet(language));
  },
  upload: async ({ actor, params, body, files, language }) =>
    reportOn(await importItems(actor, params.id, onlyFile(files), body), language),
};

export const contactListItems: Handlers<typeof api.contactListItems> = {
  ...resourceHandlers(contactListItemService),
  list: ({ actor, query }) => listItems(actor, query),
};

export const fileLists: Handlers<typeof api.fileLists> = {
  ...resourceHandlers(fileListService),
  ...savingWithFiles(fileListService, ({ actor, body, files }, { id, options }) => {
    const taking = options.filter((_, place) => body.options?.[place]?.takesFile).map((option) => option.id);
    return files.length > 0 ? attachOptionFiles(actor, id, files, { id: taking }) : undefined;
  }),
  attach: ({ actor, params, body, files }) => attachOptionFiles(actor, params.id, files, body),
};
