import { Router } from 'express';
import { z } from 'zod';
import { CallError, parse } from '../whatsapp/index.ts';
import type { FakeChannel, FakeService } from './fakeService.ts';

const naming = z.object({ channel: z.string().default('whatsapp') });

/** Takes the calls of `/send` and `/received` that name a channel. The others go on to WhatsApp. */
export function channelRoutes(services: FakeService[]): Router {
  const channels = new Map(services.flatMap((service) => Object.entries(service.channels)));

  function channelIn(input: unknown): FakeChannel | undefined {
    const { channel } = parse(naming, input ?? {});
    if (channel === 'whatsapp' || channels.has(channel)) return channels.get(channel);
    throw new CallError(400, `channel: Use one of whatsapp, ${[...channels.keys()].join(', ')}`);
  }

  return Router()
    .post('/send', async ({ body }, response, next) => {
      const channel = channelIn(body);
      if (channel) response.json(await channel.send(body));
      else next();
    })
    .get('/received', ({ query }, response, next) => {
      const channel = channelIn(query);
      if (channel) response.json(channel.received(parse(z.object({ number: z.string() }), query).number));
      else next();
    })
    .use(services.map(({ routes }) => routes));
}
