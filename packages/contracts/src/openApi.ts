import { z } from 'zod';
import { download, type Endpoint } from './infra/endpoint/index.ts';
import { errorBody } from './infra/errors/index.ts';
import { listEndpoints } from './listEndpoints.ts';
import { VERSION } from './operations/system/index.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Converts schemas, and gathers the named ones that they refer to. */
function createSchemaWriter() {
  const named: Record<string, unknown> = {};
  const write = (schema: z.ZodType, io: 'input' | 'output'): JsonSchema => {
    const json = JSON.stringify(z.toJSONSchema(z.object({ value: schema }), { io }));
    // What may be left out of a request is still in the answer, so the two cannot share a name.
    const suffix = io === 'input' ? 'Input' : '';
    const { $defs = {}, properties } = JSON.parse(
      json.replaceAll(/"#\/\$defs\/(\w+)"/g, `"#/components/schemas/$1${suffix}"`),
    ) as JsonSchema;
    for (const [name, definition] of Object.entries($defs)) named[name + suffix] = definition;
    return properties?.value as JsonSchema;
  };
  return { named, write };
}

type WriteSchema = ReturnType<typeof createSchemaWriter>['write'];

const asJson = (schema: JsonSchema) => ({ 'application/json': { schema } });

function parametersOf(
  place: 'path' | 'query' | 'header',
  fields: z.ZodObject | undefined,
  write: WriteSchema,
) {
  const { properties = {}, required = [] } = fields ? write(fields, 'input') : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    ...(typeof schema === 'object' && schema.type === 'array' ? { content: asJson(schema) } : { schema }),
  }));
}

function securityOf({ access }: Endpoint) {
  if (access === 'public') return { security: [] };
  if (access === 'connectionToken') return { security: [{ connectionToken: [] }] };
  return { security: [{ accessToken: [] }], 'x-permission': access };
}

function bodiesOf({ body, upload }: Endpoint, write: WriteSchema) {
  const fields = body && write(body, 'input');
  const files = upload && { [upload.field]: write(z.array(z.file()).max(upload.most), 'input') };
  const form = { ...fields, type: 'object', properties: { ...fields?.properties, ...files } };
  return { ...(fields && asJson(fields)), ...(files && { 'multipart/form-data': { schema: form } }) };
}

const operationOf = (endpoint: Endpoint, write: WriteSchema) => ({
  summary: endpoint.summary,
  ...securityOf(endpoint),
  parameters: [
    ...parametersOf('path', endpoint.params, write),
    ...parametersOf('query', endpoint.query, write),
    ...parametersOf('header', endpoint.headers, write),
  ],
  ...((endpoint.body ?? endpoint.upload) && {
    requestBody: { required: true, content: bodiesOf(endpoint, write) },
  }),
  responses: {
    200: {
      description: 'Success',
      content: endpoint.output === download ? { '*/*': {} } : asJson(write(endpoint.output, 'output')),
    },
    default: { description: 'Error', content: asJson(write(errorBody, 'output')) },
  },
});

export function openApiDocument() {
  const { named, write } = createSchemaWriter();
  const paths: Record<string, Record<string, unknown>> = {};
  for (const { group, name, endpoint } of listEndpoints()) {
    const operations = (paths[endpoint.path] ??= {});
    operations[endpoint.method.toLowerCase()] = {
      operationId: name,
      tags: [group],
      ...operationOf(endpoint, write),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Balcão', version: VERSION },
    servers: [{ url: '/api' }],
    paths,
    components: {
      schemas: named,
      securitySchemes: {
        accessToken: { type: 'http', scheme: 'bearer', description: 'From `POST /auth/login`.' },
        connectionToken: { type: 'http', scheme: 'bearer', description: "A connection's `token`." },
      },
    },
  };
}
