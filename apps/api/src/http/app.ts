import { AppError, config, metaMediaSources } from '@balcao/core';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Invoke } from '../invoke/invoke.ts';
import { mcp } from '../mcp/index.ts';
import { answerError } from './answerError.ts';
import { apiReference } from './apiReference.ts';
import { metrics } from './metrics.ts';
import { requestId } from './requestId.ts';
import { routerOf } from './router.ts';
import { widget } from './siteChat/index.ts';
import { webApp } from './webApp.ts';

/** Stories and posts are shown from there, and never stored. */
const fromMeta = () => metaMediaSources().join(' ');

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      // Each company's panels are at addresses of its own, which may be on its local network.
      frameSrc: ['https:', 'http:'],
      objectSrc: ["'none'"],
      imgSrc: ["'self'", 'data:', 'blob:', fromMeta],
      mediaSrc: ["'self'", 'blob:', fromMeta],
      // MUI writes its styles into the page.
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  // Browsers complain of these two on an install that is reached over plain HTTP.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: { includeSubDomains: false },
});

export async function createApp(invoke: Invoke): Promise<Express> {
  return express()
    .set('trust proxy', config().TRUST_PROXY)
    .set('etag', false)
    .use(requestId)
    .use(securityHeaders)
    .use(await metrics())
    .use(widget())
    .use('/api/docs', apiReference())
    .all('/api/mcp', mcp(invoke))
    .use('/api', routerOf(invoke))
    .use(webApp())
    .use(() => {
      throw new AppError('ERR_NO_ROUTE_FOUND');
    })
    .use(answerError);
}
