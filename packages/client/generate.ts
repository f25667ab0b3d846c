// Writes the OpenAPI document, and from it alone the client's types and routes.
import { mkdir, writeFile } from 'node:fs/promises';
import { openApiDocument } from '@balcao/contracts';
import openapiTS, {
  astToString,
  type OpenAPI3,
  type OperationObject,
  type RequestBodyObject,
  type SchemaObject,
} from 'openapi-typescript';

const json = JSON.stringify(openApiDocument(), null, 2);
const { paths = {} } = JSON.parse(json) as OpenAPI3;

function fileFieldOf({ requestBody }: OperationObject): string | undefined {
  const form = (requestBody as RequestBodyObject | undefined)?.content['multipart/form-data'] as
    { schema: { properties: Record<string, { items?: SchemaObject }> } } | undefined;
  return Object.entries(form?.schema.properties ?? {}).find(
    ([, { items }]) => items?.format === 'binary',
  )?.[0];
}

const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods as Record<string, OperationObject>).map(([method, operation]) => [
    operation.operationId,
    { method: method.toUpperCase(), path, fileField: fileFieldOf(operation) },
  ]),
);

const files = {
  'openapi.json': json,
  'schema.ts': astToString(await openapiTS(json, { defaultNonNullable: false })),
  'routes.ts': `export const routes = ${JSON.stringify(Object.fromEntries(routes), null, 2)};\n`,
};
const folder = new URL('generated/', import.meta.url);
await mkdir(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) await writeFile(new URL(name, folder), text);
