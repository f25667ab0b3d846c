import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import express, { Router } from 'express';

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>API · Balcão</title>
  <link rel="icon" href="/favicon.svg" />
  <link rel="stylesheet" href="/api/docs/swagger-ui.css" />
  <main id="reference"></main>
  <script src="/api/docs/swagger-ui-bundle.js"></script>
  <script src="/api/docs/start.js"></script>
</html>`;

// To open one operation, Swagger converts all of the document that it is given, which freezes the page for seconds.
// So it is given that operation's path, or the schema that was opened, and the schemas that those refer to.
const ONLY_WHAT_IS_OPENED = `({ fn: { resolveSubtree } }) => ({
  fn: {
    resolveSubtree(document, place, options) {
      const [section, path, name] = place;
      const paths = section === 'paths' ? { [path]: document.paths[path] } : {};
      const schemas = {};
      const addNamedIn = (part) => {
        for (const [, named] of JSON.stringify(part).matchAll(/"#.components.schemas.([^"/]+)/g))
          if (!(named in schemas)) addNamedIn((schemas[named] = document.components.schemas[named]));
      };
      addNamedIn(path === 'schemas' ? '#/components/schemas/' + name : paths);
      return resolveSubtree({ ...document, paths, components: { ...document.components, schemas } }, place, options);
    },
  },
})`;

// Left to itself, it would send the document's address to Swagger's own validator.
const START = `SwaggerUIBundle({
  url: '/api/openapi.json', dom_id: '#reference', validatorUrl: null, deepLinking: true, filter: true, docExpansion: 'none',
  plugins: [${ONLY_WHAT_IS_OPENED}],
});`;

/** The OpenAPI document, to browse and try. All of it comes from this server. */
export function apiReference(): Router {
  const swagger = dirname(fileURLToPath(import.meta.resolve('swagger-ui-dist/package.json')));
  return Router()
    .use(compression())
    .get('/', (_request, response) => response.type('html').send(PAGE))
    .get('/start.js', (_request, response) => response.type('js').send(START))
    .get(['/swagger-ui.css', '/swagger-ui-bundle.js'], express.static(swagger, { maxAge: '1d' }));
}
