import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import express, { type Response, Router } from 'express';
import type { FakeWhatsApp } from '../whatsapp/index.ts';
import { qrCodesOnDisplay } from './qrCodesOnDisplay.ts';

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('@balcao/sandbox/package.json'));
const POLICY = "default-src 'self'; img-src 'self' data:";
const BURST_MS = 80;

/** The phone page, and the calls that only it needs. */
export function phoneRoutes(whatsapp: FakeWhatsApp, databaseUrl?: string) {
  const setHeaders = (response: Response) => response.setHeader('Content-Security-Policy', POLICY);
  return Router()
    .get('/qr-codes', async (_request, response) => {
      response.json(await qrCodesOnDisplay(whatsapp, databaseUrl));
    })
    .get('/changes', (_request, response) => streamChanges(whatsapp, response))
    .use(express.static(join(PACKAGE_FOLDER, 'phone/public'), { setHeaders }))
    .use(express.static(join(PACKAGE_FOLDER, 'dist/phone')));
}

/** Server-sent events: one on connecting, then one for each burst of changes. */
function streamChanges(whatsapp: FakeWhatsApp, response: Response) {
  let timer: NodeJS.Timeout | undefined;
  const announce = () => {
    timer = undefined;
    response.write('retry: 1000\ndata: change\n\n');
  };
  const onChange = () => (timer ??= setTimeout(announce, BURST_MS));
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  announce();
  whatsapp.events.on('change', onChange);
  response.on('close', () => {
    clearTimeout(timer);
    whatsapp.events.off('change', onChange);
  });
}
