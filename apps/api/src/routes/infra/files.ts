import type { api } from '@balcao/contracts';
import { config, findSignedFile, findVisibleFile } from '@balcao/core';
import { sendFile } from '../../http/sendFile.ts';
import type { Handlers } from '../../invoke/handlers.ts';

export const files: Handlers<typeof api.files> = {
  read: async ({ actor, params, query, response }) =>
    sendFile(response, await findVisibleFile(actor, params.path), query),
  readSigned: async ({ params, query, response }) =>
    sendFile(response, await findSignedFile(params.path, query), {}),
  limits: () => ({
    uploadBytes: config().MAX_UPLOAD_BYTES,
    sheetBytes: config().MAX_SHEET_BYTES,
    messageLength: config().MAX_MESSAGE_LENGTH,
  }),
};
