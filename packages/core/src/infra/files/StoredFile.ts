import type { Readable } from 'node:stream';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord, sql, type Sql } from '../database/index.ts';
import { fileStore } from './fileStore.ts';
import type { ByteRange } from './store.ts';

const URL_PREFIX = '/api/public/';

/** A file's bytes never change, so several records may share it. It goes when the last of them does. */
@Table({ tableName: 'files' })
export class StoredFile extends CompanyRecord<StoredFile> {
  @Column(DataType.TEXT) declare path: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare mimeType: string;
  @Column(DataType.BIGINT) declare size: number;
  /** SHA-256 of its bytes. Null for one stored by 6.0.0. */
  @Column(DataType.TEXT) declare digest: string | null;
  /** Open to the whole company, not only to those who see a ticket that holds it. */
  @Column(DataType.BOOLEAN) declare isShared: boolean;
}

export type Located = Pick<StoredFile, 'companyId' | 'path'>;

export const keyOf = ({ companyId, path }: Located): string => `${companyId}/${path.slice(0, 2)}/${path}`;

export const readFile = (file: Located, range?: ByteRange): Promise<Readable> =>
  fileStore().read(keyOf(file), range);

export const urlOfFile = ({ path }: Located): string => URL_PREFIX + path;

export const urlOfFileId = (id: Sql): Sql =>
  sql`(SELECT ${URL_PREFIX} || path FROM files WHERE files.id = ${id})`;

/** Opens an upload to the whole company. It writes every time, since a transaction may run again with the same instance. */
export async function shareFile({ id, name }: StoredFile): Promise<void> {
  await StoredFile.update({ isShared: true, name: name.replaceAll(' ', '_') }, { where: { id } });
}

/** What tells a repeated upload from another. Stored digests of requests depend on this form. */
export const fingerprintsOf = (files: StoredFile[]) => files.map(({ name, digest }) => [name, digest]);
