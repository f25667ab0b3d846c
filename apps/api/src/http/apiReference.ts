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

// Left to itself, it would send the document's address to Swagger's own validator.
const START = `SwaggerUIBundle({
  url: '/api/openapi.json', dom_id: '#reference', validatorUrl: null, deepLinking: true, filter: true, docExpansion: 'none',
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
