import { Router } from 'express';
import { z } from 'zod';
import { parse } from '../whatsapp/index.ts';
import { fakeDialogflow } from './fakeDialogflow.ts';
import { fakeN8n } from './fakeN8n.ts';
import { fakeOrders } from './fakeOrders.ts';
import { fakeTypebot } from './fakeTypebot.ts';
import { faults } from './service.ts';

const faultCall = z.object({
  service: z.enum(['dialogflow', 'n8n', 'typebot']),
  fault: z.enum(faults).nullable(),
});

/** They live below the sandbox's own address, which stays the same from one start of the demo to the next. */
export function fakeIntegrations(host: string) {
  const services = {
    dialogflow: fakeDialogflow(`http://${host}/dialogflow`),
    n8n: fakeN8n(`http://${host}/n8n`),
    typebot: fakeTypebot(`http://${host}/typebot`),
  };
  const routes = Router().post('/integrations/fault', ({ body }, response) => {
    const { service, fault } = parse(faultCall, body);
    services[service].fault = fault;
    response.json({});
  });
  for (const [name, service] of Object.entries(services)) routes.use(`/${name}`, service.routes);

  routes.use(fakeOrders());

  const { url } = services.dialogflow;
  const settings = { DIALOGFLOW_URL: url, DIALOGFLOW_TOKEN_URL: `${url}/token`, OUTBOUND_ALLOW_HOSTS: host };
  return { ...services, routes, settings };
}
