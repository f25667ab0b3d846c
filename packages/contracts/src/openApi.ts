import { z } from 'zod';
import { eventNames, familyOf } from './developers/index.ts';
import { eventCatalogue, type EventName } from './eventCatalogue.ts';
import { download, headersOf, type Endpoint } from './infra/endpoint/index.ts';
import { errorBody } from './infra/errors/index.ts';
import { permissionForKeys } from './keyAccess.ts';
import { listEndpoints } from './listEndpoints.ts';
import { VERSION } from './operations/system/index.ts';
import { webhookBodyOf } from './webhookCatalogue.ts';
import { exampleOf } from './webhookExamples.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** A record with a fixed set of keys is an object, and generators of clients need its properties listed. */
function nameKeys({ jsonSchema: schema }: { jsonSchema: JsonSchema }): void {
  const { propertyNames, required, additionalProperties: value } = schema;
  if (!propertyNames || !required || !value) return;
  schema.properties = Object.fromEntries(required.map((key) => [key, value]));
  delete schema.propertyNames;
  delete schema.additionalProperties;
}

/** Converts schemas, and gathers the named ones that they refer to. */
function createSchemaWriter() {
  const named: Record<string, unknown> = {};
  const write = (schema: z.ZodType, io: 'input' | 'output'): JsonSchema => {
    const json = JSON.stringify(z.toJSONSchema(z.object({ value: schema }), { io, override: nameKeys }));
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

function securityOf(endpoint: Endpoint) {
  const { access } = endpoint;
  if (access === 'public') return { security: [] };
  const forKeys = permissionForKeys(endpoint);
  const scheme = access === 'connectionToken' ? 'connectionToken' : 'accessToken';
  return {
    description: forKeys ? `An API key needs \`${forKeys}\`.` : 'No API key may call this.',
    security: [{ [scheme]: [] }, ...(forKeys ? [{ apiKey: [] }] : [])],
    ...(access !== 'connectionToken' && { 'x-permission': access }),
    'x-key-permission': forKeys,
  };
}

function bodiesOf({ body, upload, takesForms }: Endpoint, write: WriteSchema) {
  const fields = body && write(body, 'input');
  const files = upload && { [upload.field]: write(z.array(z.file()).max(upload.most), 'input') };
  const form = { ...fields, type: 'object', properties: { ...fields?.properties, ...files } };
  return {
    ...(fields && asJson(fields)),
    ...(takesForms && { 'application/x-www-form-urlencoded': { schema: fields } }),
    ...(files && { 'multipart/form-data': { schema: form } }),
  };
}

const operationOf = (endpoint: Endpoint, write: WriteSchema) => ({
  summary: endpoint.summary,
  ...securityOf(endpoint),
  parameters: [
    ...parametersOf('path', endpoint.params, write),
    ...parametersOf('query', endpoint.query, write),
    ...parametersOf('header', headersOf(endpoint), write),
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

const signatureHeaders = z.object({
  'webhook-id': z.string().describe('The same in every attempt, so that a repeat can be skipped.'),
  'webhook-timestamp': z.string(),
  'webhook-signature': z.string().describe('As in the Standard Webhooks specification.'),
});

function webhookOf(name: EventName, { named, write }: ReturnType<typeof createSchemaWriter>) {
  const schema = write(webhookBodyOf(name), 'output');
  const topics = [name, familyOf(name) ?? []].flat().map((topic) => `\`${topic}\``);
  return {
    operationId: `webhook.${name}`,
    tags: ['webhooks'],
    summary: eventCatalogue[name].description,
    description: `Sent to a webhook whose \`topics\` have ${topics.join(' or ')}.`,
    security: [],
    parameters: parametersOf('header', signatureHeaders, write),
    requestBody: {
      required: true,
      content: { 'application/json': { schema, example: exampleOf(name, schema, named) } },
    },
    responses: {
      '2XX': { description: 'Delivered' },
      410: { description: 'Turns the webhook off' },
      default: { description: 'It is tried again' },
    },
  };
}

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
    webhooks: Object.fromEntries(
      eventNames.map((name) => [name, { post: webhookOf(name, { named, write }) }]),
    ),
    components: {
      schemas: named,
      securitySchemes: {
        accessToken: { type: 'http', scheme: 'bearer', description: 'From `POST /auth/login`.' },
        apiKey: {
          type: 'http',
          scheme: 'bearer',
          description:
            'From `POST /api-keys`. Its answers have `RateLimit-Limit`, `RateLimit-Remaining` and `RateLimit-Reset`.',
        },
        connectionToken: { type: 'http', scheme: 'bearer', description: "A connection's `token`." },
      },
    },
  };
}
