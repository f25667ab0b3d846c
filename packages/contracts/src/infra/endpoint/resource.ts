import { z } from 'zod';
import type { Permission, PlanFlag } from '../access/index.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { byId, confirmation, pageNumber, searchParam } from './fields.ts';

export const RESOURCE_PAGE_SIZE = 20;

/** A list that answers with a bare array goes on, by `pageNumber`, only after this many rows. */
export const LONG_PAGE_SIZE = 250;

export const longListQuery = z.object({
  pageNumber: pageNumber.describe(`A page of fewer than ${LONG_PAGE_SIZE} rows is the last.`),
});
export type LongListQuery = z.output<typeof longListQuery>;

export const listQuery = z.object({ searchParam, pageNumber });
export type ListQuery = z.output<typeof listQuery>;

export interface Page<Row> {
  rows: Row[];
  count: number;
  hasMore: boolean;
}

interface ResourceDefinition<Name, Row, Draft, ListKey> {
  /** Names the socket event, the record inside it, and the kind of its ids. */
  name: Name;
  path: string;
  /** The field that holds a page of rows. Without it the list is a bare array, in long pages. */
  listKey: ListKey;
  record: Row;
  /** What a form sends. No defaults here: an update would write them over stored values. */
  draft: Draft;
  read: Permission;
  manage: Permission;
  /** Only companies whose plan has this may use it. */
  planFlag?: PlanFlag;
  /** A create or an update may bring files, which are saved with the record or not at all. */
  upload?: Endpoint['upload'];
  /** Its records belong to no company, and its events go to all of them. */
  isPlatformWide?: boolean;
}

/** A searchable, live list. */
export interface Listing {
  name: string;
  listKey: string | null;
  /** Its bare array holds a short page, to be followed only when the reader scrolls on. */
  isPaged?: boolean;
  record: z.ZodObject;
  endpoints: { list: Endpoint };
}

/** A searchable, live list of records that people create, edit and delete. */
export interface Resource<
  Row extends z.ZodObject = z.ZodObject,
  Draft extends z.ZodObject = z.ZodObject,
> extends ResourceDefinition<string, Row, Draft, string | null> {
  endpoints: Record<'list' | 'show' | 'create' | 'update' | 'remove', Endpoint>;
  event: z.ZodType;
}

const field = <Key extends string, Schema extends z.ZodType>(key: Key, schema: Schema) =>
  ({ [key]: schema }) as Record<Key, Schema>;

const pageOf = <Key extends string, Row extends z.ZodType>(key: Key, record: Row) =>
  z.object({ ...field(key, z.array(record)), count: z.int(), hasMore: z.boolean() });

type ListOf<Key, Row extends z.ZodType> = Key extends string
  ? ReturnType<typeof pageOf<Key, Row>>
  : z.ZodArray<Row>;

export function resource<
  Name extends string,
  Row extends z.ZodObject,
  Shape extends z.ZodRawShape,
  ListKey extends string | null,
>(definition: ResourceDefinition<Name, Row, z.ZodObject<Shape>, ListKey>) {
  const { name, path, listKey, record, draft, read, manage, planFlag, upload } = definition;
  const toRead = { access: read, planFlag };
  const toManage = { access: manage, planFlag };
  const one = { path: `${path}/{id}`, params: byId(name) };
  const list = (listKey === null ? z.array(record) : pageOf(listKey, record)) as ListOf<ListKey, Row>;
  return {
    ...definition,
    endpoints: {
      list: endpoint({
        summary: `List every ${name}, ${listKey === null ? LONG_PAGE_SIZE : RESOURCE_PAGE_SIZE} to a page`,
        method: 'GET',
        path,
        ...toRead,
        query: listQuery,
        output: list,
      }),
      show: endpoint({ summary: `Read one ${name}`, method: 'GET', ...one, ...toRead, output: record }),
      create: endpoint({
        summary: `Create one ${name}`,
        method: 'POST',
        path,
        ...toManage,
        body: draft,
        upload,
        output: record,
      }),
      update: endpoint({
        summary: `Change the given fields of one ${name}`,
        method: 'PUT',
        ...one,
        ...toManage,
        body: draft.partial(),
        upload,
        output: record,
      }),
      remove: endpoint({
        summary: `Delete one ${name}`,
        method: 'DELETE',
        ...one,
        ...toManage,
        output: confirmation,
      }),
    },
    event: z.union([
      z.object({ action: z.enum(['create', 'update']), ...field(name, record) }),
      z.object({ action: z.literal('delete'), ...field(`${name}Id` as const, z.int()) }),
    ]),
  };
}

/** A page as the list endpoint answers it. */
export const writePage = ({ listKey }: Resource, { rows, ...totals }: Page<unknown>): unknown =>
  listKey === null ? rows : { [listKey]: rows, ...totals };

/** The list endpoint's answer as a page, whichever of the two shapes it has. */
export function readPage<R extends Listing>(
  { listKey, isPaged = false }: R,
  answer: unknown,
): Page<z.output<R['record']>> {
  type Rows = z.output<R['record']>[];
  if (listKey === null) {
    const { length } = answer as Rows;
    return { rows: answer as Rows, count: length, hasMore: isPaged && length === RESOURCE_PAGE_SIZE };
  }
  const { [listKey]: rows, count, hasMore } = answer as Record<string, unknown>;
  return { rows: rows as Rows, count: Number(count), hasMore: Boolean(hasMore) };
}

/** For the draft of a resource that has one file. */
export const removeMedia = z.boolean().optional().describe('Takes its file away.');
