import express, { type ErrorRequestHandler, type Router } from 'express';
import { CallError, type FakeWhatsApp } from '../whatsapp/index.ts';
import { phoneRoutes } from './phoneRoutes.ts';
import { whatsappRoutes } from './whatsappRoutes.ts';

export function createApp(
  whatsapp: FakeWhatsApp,
  otherChannels: Router,
  services: Router[],
  settings: Record<string, string>,
  databaseUrl?: string,
) {
  return express()
    .disable('x-powered-by')
    .use(express.json({ limit: '200mb' }))
    .get('/settings', (_request, response) => response.json(settings))
    .use(otherChannels)
    .use(whatsappRoutes(whatsapp))
    .use(services)
    .use(phoneRoutes(whatsapp, databaseUrl))
    .use(({ method, path }) => {
      throw new CallError(404, `There is no call ${method} ${path}`);
    })
    .use(answerError);
}

/** A refusal has a status, and so have the errors of Express's body parser. */
const answerError: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) => {
  if (!error.status) console.error('The sandbox failed to answer a call:', error);
  response.status(error.status ?? 500).json({ error: error.message });
};
