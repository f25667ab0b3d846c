// Lists what a program written against `before` could no longer do against `after`.

const listOf = (value) => (value === undefined ? [] : [value].flat());

function optionsOf(schema, document) {
  if (schema.$ref) {
    const path = schema.$ref.split('/').slice(1);
    return optionsOf(
      path.reduce((part, name) => part[name], document),
      document,
    );
  }
  const { anyOf, oneOf, ...shared } = schema;
  const options = anyOf ?? oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ type })));
  return options ? options.flatMap((option) => optionsOf({ ...shared, ...option }, document)) : [schema];
}

/** A program sends what is `input`, so all that was accepted must still be. It reads the rest, so that must still be there. */
function schemaBreaks(before, after, { isInput = false, documents = [before, after], at = '', seen = [] }) {
  if (before.$ref && seen.includes(before.$ref)) return [];
  const context = { isInput, documents, seen: [...seen, before.$ref] };
  const [olds, news] = [optionsOf(before, documents[0]), optionsOf(after, documents[1])];
  const isNewlyNull =
    !isInput && [news, olds].map((list) => list.some(({ type }) => type === 'null')).join() === 'true,false';
  return [
    ...(isNewlyNull ? [`${at} may now be null`] : []),
    ...olds
      .filter(({ type }) => isInput || type !== 'null')
      .flatMap(
        (old) =>
          news.map((now) => optionBreaks(old, now, at, context)).toSorted((a, b) => a.length - b.length)[0],
      ),
  ];
}

function optionBreaks(old, now, at: string, context) {
  const { isInput } = context;
  if (old.type !== now.type && !(isInput && now.type === undefined))
    return [`${at} is no longer ${old.type}`];
  const [oldValues, newValues] = [old, now].map((schema) => schema.enum ?? listOf(schema.const));
  const [oldNeeds, newNeeds] = [old.required ?? [], now.required ?? []];
  const tighter = [
    ...['maximum', 'maxLength', 'maxItems'].filter((bound) => now[bound] < (old[bound] ?? Infinity)),
    ...['minimum', 'minLength', 'minItems'].filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
  ];
  return [
    ...oldValues
      .filter((value) => newValues.length > 0 && !newValues.includes(value))
      .map((value) => `${at} lost the value ${value}`),
    ...(isInput
      ? [
          ...newNeeds
            .filter((name) => !oldNeeds.includes(name))
            .map((name) => `${at}.${name} is now required`),
          ...tighter.map((bound) => `${at} has a tighter ${bound}`),
        ]
      : oldNeeds
          .filter((name) => !newNeeds.includes(name))
          .map((name) => `${at}.${name} may now be missing`)),
    ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
      now.properties?.[name]
        ? schemaBreaks(field, now.properties[name], { ...context, at: `${at}.${name}` })
        : [`${at}.${name} is gone`],
    ),
    ...(old.items ? schemaBreaks(old.items, now.items ?? {}, { ...context, at: `${at}[]` }) : []),
  ];
}

/** All that an operation takes, and all that it gives, each as one schema. */
function sidesOf({ parameters = [], requestBody, responses }) {
  const byType = (content = {}) => Object.entries(content).map(([type, { schema = {} }]) => [type, schema]);
  const nameOf = (parameter) => `${parameter.in} ${parameter.name}`;
  const given = parameters.map((parameter) => [nameOf(parameter), parameter.schema ?? {}]);
  const required = parameters.filter((one) => one.required).map(nameOf);
  return {
    request: { properties: Object.fromEntries([...given, ...byType(requestBody?.content)]), required },
    response: { properties: Object.fromEntries(byType(responses[200]?.content)) },
  };
}

export const openApiBreaks = (before, after) =>
  Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => {
      const [call, successor] = [`${method.toUpperCase()} ${path}`, after.paths[path]?.[method]];
      if (!successor) return [`${call} is gone`];
      const [old, now] = [sidesOf(operation), sidesOf(successor)];
      const documents = [before, after];
      return [
        ...schemaBreaks(old.request, now.request, { isInput: true, documents, at: `${call} request` }),
        ...schemaBreaks(old.response, now.response, { documents, at: `${call} response` }),
      ];
    }),
  );

export const surfaceBreaks = (before, after) => [
  ...Object.entries(before.events).flatMap(([topic, schema]) =>
    after.events[topic]
      ? schemaBreaks(schema, after.events[topic], { at: `event ${topic}` })
      : [`event ${topic} is gone`],
  ),
  ...Object.entries(before.names).flatMap(([kind, names]) =>
    names.filter((name) => !after.names[kind].includes(name)).map((name) => `${kind} ${name} is gone`),
  ),
];
