import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { siteChatSettingsOf, siteChatWithKey, sourcesOf, storableText } from '@balcao/core';
import compression from 'compression';
import express, { Router } from 'express';

/** Serves the site chat's loader, its frame and its test page. These alone are open to other sites. */
export function widget(): Router {
  const root = dirname(fileURLToPath(import.meta.resolve('@balcao/widget/widget.js')));
  return Router()
    .use('/api/site-chats', (request, response, next) => {
      // No cookie plays a part in these calls, and each checks the calling site by itself.
      response.set({ 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': 'Content-Type' });
      if (request.method === 'OPTIONS') response.set('Access-Control-Max-Age', '7200').status(204).end();
      else next();
    })
    .use(['/widget.js', '/widget'], compression())
    .get('/widget.js', (_request, response) => {
      response
        .set('Cross-Origin-Resource-Policy', 'cross-origin')
        .sendFile('widget.js', { root, maxAge: '1h' });
    })
    .use(
      '/widget/assets',
      express.static(join(root, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
    )
    .get('/widget/chat/:key', async ({ params }, response) => {
      const { sites } = siteChatSettingsOf(await siteChatWithKey(storableText(params.key)));
      const ancestors = ["frame-ancestors 'self'", ...sourcesOf(sites)].join(' ');
      response.removeHeader('X-Frame-Options');
      response
        .set({
          'Content-Security-Policy': `default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; ${ancestors}`,
          'Cross-Origin-Resource-Policy': 'cross-origin',
          'Cache-Control': 'no-store',
        })
        .sendFile('chat.html', { root, lastModified: false, etag: false });
    })
    .get('/widget/test/:key', (_request, response) => {
      response
        .set({
          'Content-Security-Policy': "default-src 'self'; frame-ancestors 'none'",
          'Cache-Control': 'no-cache',
        })
        .sendFile('test.html', { root });
    });
}
