import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import { query, sql } from '../../infra/database/index.ts';
import { cleanFileName, endingOf, fileStore, keyOf, UNKNOWN_TYPE } from '../../infra/files/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import type { Conventions } from './conventions.ts';

const COPIED_AT_ONCE = 8;
const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP'];

export interface FilePlace {
  folder?: string;
  name?: string;
  isShared?: boolean;
}

export interface OldFile {
  location: string;
  companyId: number;
  path: string;
  name: string;
  mimeType: string;
  size: number;
  isShared: boolean;
  /** Known once it is stored. */
  id?: number;
  toJSON(): number | undefined;
}

export type OldFolder = Awaited<ReturnType<typeof openOldFolder>>;

/** The old install's files, which are only read. With no folder, every file is missing. */
export async function openOldFolder(
  folder: string | undefined,
  layout: Conventions['folder'],
  { isDryRun }: { isDryRun: boolean },
) {
  const root = folder && (await realpath(folder).catch(() => ''));
  if (folder !== undefined && !(root && (await stat(root)).isDirectory()))
    throw new Error(`${folder} is not a folder. Give the old install's ${layout.name} folder.`);

  /** Customers chose some of these names, so none may lead out of the folder. */
  async function locate(candidates: string[]) {
    for (const candidate of root ? new Set(candidates) : []) {
      const location = await realpath(join(root ?? '', candidate)).catch((error: NodeJS.ErrnoException) => {
        if (!ABSENT.includes(error.code ?? '')) throw error;
      });
      const found = location?.startsWith(root + sep) && (await stat(location));
      if (location && found && found.isFile()) return { location, size: found.size };
    }
    return undefined;
  }

  return {
    async find(
      named: string,
      { companyId, formerCompanyId }: { companyId: number; formerCompanyId: number },
      { folder: inner, name: label, isShared = false }: FilePlace,
    ): Promise<OldFile | undefined> {
      const found = await locate(layout.pathsOf(named, { formerCompanyId, folder: inner }));
      if (!found) return undefined;
      const name = cleanFileName(label || named);
      // The same on every run, so that one which is resumed writes over what it left, and records share a file.
      const unique = digest('imported file', JSON.stringify([companyId, found.location, name, isShared]));
      const file: OldFile = {
        ...found,
        companyId,
        name,
        isShared,
        path: Buffer.from(unique, 'base64url').toString('hex', 0, 16) + endingOf(name),
        mimeType: await typeOf(found.location),
        toJSON: () => file.id,
      };
      return file;
    },

    /** Copies the bytes, and gives each file its id. */
    async store(files: OldFile[]): Promise<void> {
      if (files.length === 0) return;
      const distinct = [...new Map(files.map((file) => [file.path, file])).values()];
      const waiting = distinct.values();
      async function copy() {
        for (const file of waiting) await fileStore().write(keyOf(file), createReadStream(file.location));
      }
      if (!isDryRun) await Promise.all(Array.from({ length: COPIED_AT_ONCE }, copy));

      const described = JSON.stringify(distinct.map(({ toJSON: _, ...file }) => file));
      const stored = await query<{ id: number; path: string }>(sql`
        INSERT INTO files (company_id, path, name, mime_type, size, is_shared, created_at, updated_at)
        SELECT *, ${now()}::timestamptz, ${now()}::timestamptz FROM json_to_recordset(${described})
          AS file ("companyId" bigint, path text, name text, "mimeType" text, size bigint, "isShared" boolean)
        ON CONFLICT (path) DO UPDATE SET size = excluded.size RETURNING id, path`);
      const ids = new Map(stored.map(({ id, path }) => [path, id]));
      for (const file of files) file.id = ids.get(file.path);
    },
  };
}

async function typeOf(location: string): Promise<string> {
  const sniffed = await fileTypeFromFile(location).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall) throw error;
  });
  return sniffed?.mime.split(';')[0] ?? UNKNOWN_TYPE;
}
