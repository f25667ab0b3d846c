import { promisify } from 'node:util';
import type { Endpoint } from '@balcao/contracts';
import {
  AppError,
  config,
  discardFile,
  fileTooLarge,
  storeFile,
  type Actor,
  type StoredFile,
} from '@balcao/core';
import type { Request, Response } from 'express';
import multer, { MulterError } from 'multer';
import { atUploadPace } from './uploadPace.ts';

type Upload = NonNullable<Endpoint['upload']>;

/** Streams a multipart request's files into the store, adding each to `files`. Gives its other fields. */
export async function readUpload(
  actor: Actor,
  upload: Upload,
  files: StoredFile[],
  request: Request,
  response: Response,
): Promise<unknown> {
  const { MAX_JSON_BYTES, MAX_SHEET_BYTES, MAX_UPLOAD_BYTES } = config();
  const limit = Math.min(
    MAX_UPLOAD_BYTES,
    upload.isSpreadsheet ? MAX_SHEET_BYTES : (upload.maxBytes ?? Infinity),
  );
  // Refused before any of it is read, when its length already tells.
  if (Number(request.get('Content-Length')) > limit * upload.most + MAX_JSON_BYTES) throw fileTooLarge(limit);

  const storing: Promise<StoredFile>[] = [];
  // The parser reports a failure only once it has read the rest of the request.
  const failure = Promise.withResolvers<never>();
  const parser = multer({
    defParamCharset: 'utf8',
    limits: {
      files: upload.most + 1,
      fields: 50,
      fieldArrayIndexLimit: 50,
      fieldNestingDepth: 4,
      fieldSize: MAX_JSON_BYTES,
    },
    storage: {
      _handleFile(_request, { stream, originalname, mimetype }, done) {
        if (storing.length === upload.most) {
          const refusal = tooManyFiles(upload);
          failure.reject(refusal);
          return done(refusal);
        }
        // Destroyed, the stream's own error would hide the reason why we stopped reading it.
        const bytes = atUploadPace(actor, stream.iterator({ destroyOnReturn: false }));
        const stored = storeFile(
          actor,
          bytes,
          { name: originalname, mimeType: mimetype },
          { isUpload: true },
        );
        storing.push(stored);
        stored.then(() => done(null, {}), done);
        stored.catch(failure.reject);
      },
      _removeFile: (_request, _file, done) => done(null),
    },
  }).array(upload.field);

  try {
    await Promise.race([promisify(parser)(request, response), failure.promise]);
  } catch (error) {
    // A file that was cut off may never finish, so the answer does not wait for them.
    for (const stored of storing) stored.then(discardFile).catch(() => {});
    throw asRefusal(error, upload);
  }
  files.push(...(await Promise.all(storing)));
  const empty = files.find(({ size }) => size === 0);
  if (empty) throw new AppError('ERR_FILE_EMPTY', { values: { name: empty.name }, field: upload.field });
  return withPlainLineBreaks(fieldsOf(request));
}

/** A form has only texts, so a record with flags and numbers travels as JSON in one field. */
function fieldsOf({ body }: { body: { json?: unknown } }): unknown {
  try {
    return typeof body.json === 'string' ? JSON.parse(body.json) : body;
  } catch {
    throw new AppError('ERR_MALFORMED_REQUEST');
  }
}

/** Browsers write every line break of a form's text as CR LF. */
const withPlainLineBreaks = (fields: unknown): unknown =>
  JSON.parse(JSON.stringify(fields), (_name, value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value,
  );

const tooManyFiles = ({ field, most }: Upload) =>
  new AppError('ERR_TOO_MANY_FILES', { values: { limit: most, field } });

function asRefusal(error: unknown, upload: Upload): unknown {
  if (error instanceof MulterError && /FILE/.test(error.code)) return tooManyFiles(upload);
  // Ours, the disk's or the database's. Whatever else the parser throws is about the request.
  const isOurs =
    error instanceof AppError || (error instanceof Error && ('syscall' in error || 'parent' in error));
  return isOurs ? error : new AppError('ERR_MALFORMED_REQUEST');
}
