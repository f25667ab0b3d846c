import { openApiDocument } from '@balcao/contracts';

const { paths, components } = openApiDocument();

let serial = 0;

/** The kind of record that a field's id refers to, if it does. */
function kindOf(schema) {
  return schema['x-refers-to'] ?? schema.anyOf?.map(kindOf).find(Boolean);
}

const refers = (schema) => JSON.stringify(schema).includes('x-refers-to');

/** A valid value for a schema. Examples are varied, since many fields must be unique. */
function sample(schema, idOf, path) {
  if (schema.$ref) return sample(components.schemas[schema.$ref.split('/').at(-1)], idOf, path);
  const kind = kindOf(schema);
  if (kind) return idOf(kind, path);
  if (schema.examples)
    return String(schema.examples[0])
      .replace('@', `${++serial}@`)
      .replace(/^(\+55.*-)\d{4}$/, (_, start) => start + (1000 + ++serial))
      .replace(/^#.*/, `#${200_000 + ++serial}`);
  if (schema.anyOf ?? schema.oneOf) return sample((schema.anyOf ?? schema.oneOf)[0], idOf, path);
  if (schema.enum ?? schema.const) return schema.enum?.[0] ?? schema.const;
  switch ([schema.type].flat()[0]) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([name, field]) => schema.required?.includes(name) || refers(field) || field.anyOf?.[0].examples,
      );
      return Object.fromEntries(
        fields.map(([name, field]) => [name, sample(field, idOf, `${path}.${name}`)]),
      );
    }
    case 'array':
      return Array.from({ length: schema.minItems ?? Number(refers(schema)) }, () =>
        sample(schema.items, idOf, path),
      );
    case 'string':
      return schema.format === 'date-time' ? '2099-01-01T12:00:00Z' : `Texto ${++serial}`;
    case 'boolean':
      return true;
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    default:
      throw new Error(`Give ${path} an example in its contract`);
  }
}

/**
 * A valid call of an endpoint, made from the OpenAPI document alone: its required fields, and every field
 * that refers to a record. `idOf(kind, field)` chooses those records.
 */
export function requestFor({ method, path }, idOf) {
  const { parameters, requestBody } = paths[path][method.toLowerCase()];
  const query = new URLSearchParams();
  let url = path;
  for (const { name, in: place, required, schema } of parameters) {
    if (!required && !(schema && refers(schema))) continue;
    const value = sample(schema, idOf, `${place}.${name}`);
    if (place === 'path') url = url.replace(`{${name}}`, value);
    else query.set(name, value);
  }
  const json = requestBody?.content['application/json'];
  const body = json && sample(json.schema, idOf, 'body');
  return [method, query.size > 0 ? `${url}?${query.toString()}` : url, body];
}

/** The fields of an endpoint that refer to a record, of any kind but those `ignored`. */
export function referencesOf(endpoint, ignored = []) {
  const fields = [];
  requestFor(endpoint, (kind, field) => ignored.includes(kind) || fields.push(field));
  return fields;
}
