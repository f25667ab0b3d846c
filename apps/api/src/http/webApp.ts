import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import express, { Router } from 'express';

/** Serves the built web app, and its one page for every address that it routes by itself. */
export function webApp(): Router {
  const root = dirname(fileURLToPath(import.meta.resolve('@balcao/web/index.html')));
  return Router()
    .use(compression())
    .use(
      '/assets',
      express.static(join(root, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
    )
    .use(express.static(root, { index: false }))
    .get('/{*route}', (request, response, next) => {
      // Programs look there for what we do not have, and would take the page for an answer.
      if (request.path.startsWith('/.well-known/')) return next();
      response.set('Cache-Control', 'no-cache').sendFile('index.html', { root });
    });
}
