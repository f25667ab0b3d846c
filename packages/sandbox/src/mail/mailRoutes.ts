import { Router } from 'express';
import { z } from 'zod';
import { CallError } from '../whatsapp/index.ts';
import { mailFaults, type MailServer } from './mailServer.ts';

const faultRequest = z.object({ fault: z.enum(mailFaults).optional() });

export const mailRoutes = (mail: MailServer) =>
  Router()
    .get('/mail', ({ query: { to } }, response) => {
      response.json(mail.received(typeof to === 'string' ? to : undefined));
    })
    .post('/mail/faults', (request, response) => {
      const { data, error } = faultRequest.safeParse(request.body ?? {});
      if (error) throw new CallError(400, z.prettifyError(error));
      mail.setFault(data.fault);
      response.json({});
    });
