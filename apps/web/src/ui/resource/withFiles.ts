import type { ChosenFile } from '../form/FileField.tsx';

export interface Payload {
  body: object;
  upload?: { files: File[] };
}

/** A record and its files in one call, so that both are saved or neither. */
export const withFiles = (body: object, files: File[]): Payload =>
  files.length > 0 ? { body: { json: JSON.stringify(body) }, upload: { files } } : { body };

/** For a form whose `FileField`, if it has one, is named `attachment`. */
export function withAttachment({ attachment, ...body }: { attachment?: ChosenFile }): Payload {
  return withFiles(
    attachment === null ? { ...body, removeMedia: true } : body,
    attachment instanceof File ? [attachment] : [],
  );
}
