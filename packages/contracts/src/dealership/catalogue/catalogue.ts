import { z } from 'zod';
import { catalogueAccess } from '../../accounts/stores/index.ts';
import { byId, confirmation, endpoint } from '../../infra/endpoint/index.ts';

/** A `numeric` that is not money: text on the server, a JSON number on the wire. */
export const decimalOutput = z.string().transform(Number).pipe(z.number());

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
