import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { startAi } from './ai/index.ts';
import { channelRoutes } from './channels/index.ts';
import { startMailboxes } from './email/index.ts';
import { createApp } from './http/app.ts';
import { identityProvider } from './identity/index.ts';
import { fakeIntegrations } from './integrations/index.ts';
import { mailRoutes, startMailServer } from './mail/index.ts';
import { startMeta } from './meta/index.ts';
import { paymentRoutes, startPayments } from './payments/index.ts';
import { siteRoutes } from './site/index.ts';
import { startTelegram } from './telegram/index.ts';
import { FakeWhatsApp, GRAPH_PATH } from './whatsapp/index.ts';

export interface SandboxOptions {
  port?: number;
  /** Without it, everything is kept in memory. */
  dataDir?: string;
  /** The product's database, where the phone page finds the QR codes on display. */
  databaseUrl?: string;
}

const stillStarting: RequestListener = (_request, response) => void response.writeHead(503).end();

export async function startSandbox({ port = 0, dataDir, databaseUrl }: SandboxOptions = {}) {
  const server = createServer(stillStarting);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const whatsapp = new FakeWhatsApp(`http://${host}`, dataDir);
  const mediaHost = await whatsapp.startMediaHost();
  const ai = await startAi();
  const mail = await startMailServer(() => whatsapp.events.emit('change'));
  const payments = await startPayments(() => whatsapp.events.emit('change'), dataDir);
  const integrations = fakeIntegrations(host);
  const identity = identityProvider(`http://${host}`);
  const options = { url: `http://${host}`, dataDir, onChange: () => void whatsapp.events.emit('change') };
  const fakes = {
    meta: await startMeta(options),
    email: await startMailboxes(options),
    telegram: startTelegram(options),
  };
  const channelServices = Object.values(fakes);
  /** The environment that points the product at this sandbox. */
  const settings = {
    WHATSAPP_URL: `ws://${host}/ws/chat`,
    WHATSAPP_ROOT_KEY: whatsapp.rootKey,
    WHATSAPP_MEDIA_CERTIFICATE: mediaHost.certificate,
    CLOUD_API_URL: `http://${host}${GRAPH_PATH}`,
    ...ai.settings,
    ...integrations.settings,
    ...mail.settings,
    ...payments.settings,
    ...Object.fromEntries(channelServices.flatMap((service) => Object.entries(service.settings))),
  };

  const services = [
    whatsapp.graphRoutes(),
    identity.routes,
    integrations.routes,
    mailRoutes(mail),
    paymentRoutes(payments),
    siteRoutes(),
  ];
  server
    .off('request', stillStarting)
    .on('request', createApp(whatsapp, channelRoutes(channelServices), services, settings, databaseUrl));
  const sockets = new WebSocketServer({ server, path: '/ws/chat' });
  sockets.on('connection', (socket) => whatsapp.accept(socket));

  async function close() {
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    ai.close();
    mediaHost.close();
    payments.close();
    await Promise.all([
      closed,
      whatsapp.close(),
      mail.close(),
      ...channelServices.map(async (service) => service.close()),
    ]);
  }

  return {
    url: `http://${host}`,
    settings,
    whatsapp,
    fakes,
    ai,
    identity,
    integrations,
    mail,
    payments,
    close,
  };
}

export type Sandbox = Awaited<ReturnType<typeof startSandbox>>;
