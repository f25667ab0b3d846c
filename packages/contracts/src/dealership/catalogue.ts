import { z } from 'zod';
import {
  byId,
  confirmation,
  endpoint,
  instant,
  listQuery,
  pageNumber,
  type Endpoint,
} from '../endpoint/index.ts';

/** Everyone reads what is active. */
export const catalogueAccess = { read: 'directory:read', manage: 'dealership:manage' } as const;

export const stamped = { id: z.int(), companyId: z.int(), createdAt: instant, updatedAt: instant };

export const namedRecord = z.object({ id: z.int(), name: z.string() });

/** A `numeric` that is not money: text on the server, a JSON number on the wire. */
export const figure = z.string().transform(Number).pipe(z.number());

export const unlessPaged = listQuery.extend({
  pageNumber: pageNumber.unwrap().optional().describe('Without it, the whole list.'),
});

/** For a short list that selects read whole. */
export const wholeUnlessPaged = <List extends Endpoint>(
  list: List,
): Omit<List, 'query'> & { query: typeof unlessPaged } => ({
  ...list,
  query: unlessPaged,
});

/** The rows of a fee table. They are read, and announced, with the record that holds them. */
export function termEndpoints<Row extends z.ZodObject, Shape extends z.ZodRawShape>(
  name: string,
  path: string,
  record: Row,
  draft: z.ZodObject<Shape>,
) {
  const access = catalogueAccess.manage;
  const one = { path: `${path}/{id}`, params: byId(name), access };
  return {
    show: endpoint({ summary: `Read one ${name}`, method: 'GET', ...one, output: record }),
    create: endpoint({
      summary: `Create one ${name}`,
      method: 'POST',
      path,
      access,
      body: draft,
      output: record,
    }),
    update: endpoint({
      summary: `Change the given fields of one ${name}`,
      method: 'PUT',
      ...one,
      body: draft.partial(),
      output: record,
    }),
    remove: endpoint({ summary: `Delete one ${name}`, method: 'DELETE', ...one, output: confirmation }),
  };
}
