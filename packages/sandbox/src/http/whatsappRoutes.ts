import { Router } from 'express';
import { CallError, calls, parse, type FakeWhatsApp } from '../whatsapp/index.ts';

export function whatsappRoutes(whatsapp: FakeWhatsApp) {
  const numberIn = (input: unknown) => parse(calls.byNumber, input).number;
  // Each method validates its own input.
  const actions: Record<string, (body: never) => unknown> = {
    pair: (body) => whatsapp.pair(body),
    version: (body) => whatsapp.setVersion(body),
    history: (body) => whatsapp.savePastChats(body),
    official: (body) => whatsapp.register(body),
    'official/webhook': (body) => whatsapp.setWebhook(body),
    'official/templates': (body) => whatsapp.saveTemplates(body),
    marketing: (body) => whatsapp.chooseMarketing(body),
    send: (body) => whatsapp.send(body),
    type: (body) => whatsapp.type(body),
    read: (body) => whatsapp.read(body),
    react: (body) => whatsapp.react(body),
    edit: (body) => whatsapp.edit(body),
    revoke: (body) => whatsapp.revoke(body),
    vote: (body) => whatsapp.vote(body),
    'event-answer': (body) => whatsapp.answerEvent(body),
    timer: (body) => whatsapp.setTimer(body),
    status: (body) => whatsapp.postStatus(body),
    notice: (body) => whatsapp.announce(body),
    call: (body) => whatsapp.call(body),
    typing: (body) => whatsapp.typing(body),
    groups: (body) => whatsapp.createGroup(body),
    picture: (body) => whatsapp.setPicture(body),
    'address-book': (body) => whatsapp.saveContacts(body),
    faults: (body) => whatsapp.setFaults(body),
    heal: (body) => whatsapp.heal(numberIn(body)),
    disconnect: (body) => whatsapp.disconnect(numberIn(body)),
    logout: (body) => whatsapp.logout(numberIn(body)),
  };
  const questions: Record<string, (query: never) => unknown> = {
    received: (query) => whatsapp.received(numberIn(query)),
    outgoing: (query) => whatsapp.outgoing(numberIn(query)),
    chat: (query) => whatsapp.chat(query),
    typing: (query) => whatsapp.typingSeen(query),
    official: () => whatsapp.officialNumbers(),
    devices: () => whatsapp.devices(),
  };

  const router = Router();
  for (const [name, act] of Object.entries(actions)) {
    router.post(`/${name}`, async ({ body }, response) => {
      if (!body) throw new CallError(400, 'Send a JSON body, with Content-Type: application/json');
      response.json((await act(body as never)) ?? {});
    });
  }
  for (const [name, answer] of Object.entries(questions)) {
    router.get(`/${name}`, ({ query }, response) => response.json(answer(query as never)));
  }
  router.get('/sw.js', (_request, response) => response.type('js').send(whatsapp.serviceWorkerScript()));
  return router.get('/media', async ({ query }, response) => {
    const { mimetype, bytes } = await whatsapp.media(query as never);
    // Only what a page plays or shows keeps its type: the sender chose it.
    const type = /^(image|audio|video)\/[\w.-]+(?=;|$)/.exec(mimetype)?.[0] ?? 'application/octet-stream';
    response.set({ 'Content-Type': type, 'X-Content-Type-Options': 'nosniff' }).send(bytes);
  });
}
