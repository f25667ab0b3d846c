import { createHmac } from 'node:crypto';
import express, { Router, type Request } from 'express';
import { z } from 'zod';
import type { World } from '../state/world.ts';
import { saveAccount } from './accounts.ts';
import { conversionsCall } from './conversions.ts';
import { upload } from './files.ts';
import { answerError, BAD_REQUEST, GraphError, read } from '../../meta/GraphError.ts';
import { messageCall, readCall } from './messageCall.ts';
import { markAsRead, sendToCustomer } from './sending.ts';

export const GRAPH_PATH = '/graph/v26.0';

const LONGEST_PAGE = 50;
const UNAVAILABLE = 2;

const blockCall = z.object({ block_users: z.array(z.object({ user: z.string() })) });

const unknownObject = (id: unknown) =>
  new GraphError(
    BAD_REQUEST,
    `Object with ID '${String(id)}' does not exist, or cannot be loaded due to missing permissions`,
  );

/** The part of Meta's Graph API that the WhatsApp Cloud API is. */
export function graphRoutes(world: World, origin: string) {
  const numbersOf = (id: string) =>
    world.officialNumbers.all().filter(({ businessAccountId }) => businessAccountId === id);

  function signedIn(request: Request) {
    const account = world.metaAccounts
      .all()
      .find(({ apiKey }) => request.get('Authorization') === `Bearer ${apiKey}`);
    if (!account) throw new GraphError(190, 'Invalid OAuth access token');
    const proof = createHmac('sha256', account.appSecret).update(account.apiKey).digest('hex');
    if ((request.query.appsecret_proof ?? proof) !== proof)
      throw new GraphError(BAD_REQUEST, 'Invalid appsecret_proof provided in the API argument');
    for (const { number } of numbersOf(account.businessAccountId)) {
      const { offline, accountError } = world.faults.get(number) ?? {};
      if (offline || accountError) throw new GraphError(accountError ?? UNAVAILABLE);
    }
    return account;
  }

  function accountIn(request: Request) {
    const account = signedIn(request);
    if (account.businessAccountId !== request.params.id) throw unknownObject(request.params.id);
    return account;
  }

  function numberIn(request: Request) {
    const found = numbersOf(signedIn(request).businessAccountId).find(
      ({ phoneNumberId }) => phoneNumberId === request.params.id,
    );
    if (!found) throw unknownObject(request.params.id);
    return found.number;
  }

  const conversions = new Map<string, object[]>();

  const graph = Router()
    .post('/:id/events', (request, response) => {
      signedIn(request);
      const { data } = read(conversionsCall, request.body);
      conversions.set(request.params.id, [...(conversions.get(request.params.id) ?? []), ...data]);
      response.json({ events_received: data.length, messages: [] });
    })
    // Not Meta's: it shows what a dataset has been told.
    .get('/:id/events', ({ params }, response) => void response.json(conversions.get(params.id) ?? []))
    .post('/:id/messages', async (request, response) => {
      const number = numberIn(request);
      const receipt = readCall.safeParse(request.body).data;
      const answer = await world.store.transaction<object>(() =>
        receipt
          ? markAsRead(world, number, receipt.message_id)
          : sendToCustomer(world, number, read(messageCall, request.body)),
      );
      if (world.faults.get(number)?.withholdAcks) request.socket.destroy();
      else response.json(answer);
    })
    .post('/:id/media', express.raw({ type: 'multipart', limit: '120mb' }), async (request, response) => {
      numberIn(request);
      const headers = { 'Content-Type': request.get('Content-Type') ?? '' };
      const form = await new Response(request.body as Uint8Array<ArrayBuffer>, { headers }).formData();
      const { file } = read(
        z.object({ messaging_product: z.literal('whatsapp'), file: z.file() }),
        Object.fromEntries(form),
      );
      const bytes = new Uint8Array(await file.arrayBuffer());
      response.json(await world.store.transaction(() => upload(world, { bytes, mimetype: file.type })));
    })
    .all('/:id/block_users', async (request, response) => {
      const blocked = world.blocked(numberIn(request));
      await world.store.transaction(() => {
        for (const { user } of read(blockCall, request.body).block_users) {
          if (request.method === 'POST') blocked.set(user, user);
          else blocked.delete(user);
        }
      });
      response.json({ messaging_product: 'whatsapp' });
    })
    .get('/:id/phone_numbers', (request, response) => {
      response.json({
        data: numbersOf(accountIn(request).businessAccountId).map(({ phoneNumberId }) => ({
          id: phoneNumberId,
        })),
      });
    })
    .post('/:id/subscribed_apps', async (request, response) => {
      await world.store.transaction(() => saveAccount(world, { ...accountIn(request), isSubscribed: true }));
      response.json({ success: true });
    })
    .get('/:id/message_templates', (request, response) => {
      const { templates } = accountIn(request);
      const start = Number(request.query.after ?? 0);
      const end = start + Math.min(Number(request.query.limit ?? 25), LONGEST_PAGE);
      const next = end < templates.length ? `${origin}${GRAPH_PATH}${request.path}?after=${end}` : undefined;
      response.json({ data: templates.slice(start, end), paging: { cursors: { after: String(end) }, next } });
    })
    .get('/:id/content', (request, response) => {
      signedIn(request);
      const file = world.metaFiles.get(request.params.id);
      const fault = world.faults.get(file?.customer ?? '')?.media;
      if (fault === 'cut') request.socket.destroy();
      else if (typeof fault === 'number') response.sendStatus(fault);
      else if (!file) response.sendStatus(404);
      else response.type('application/octet-stream').send(Buffer.from(file.bytes));
    })
    .get('/:id', (request, response) => {
      const { id } = request.params;
      const { dailyLimit } = signedIn(request);
      const file = world.metaFiles.get(id);
      response.json(
        file
          ? {
              id,
              url: `${origin}${GRAPH_PATH}/${id}/content`,
              mime_type: file.mimetype,
              file_size: file.bytes.length,
            }
          : {
              id,
              display_phone_number: `+${numberIn(request)}`,
              status: 'CONNECTED',
              whatsapp_business_manager_messaging_limit: `TIER_${String(dailyLimit).replace(/000$/, 'K')}`,
            },
      );
    })
    .use(answerError);
  return Router().use(GRAPH_PATH, graph);
}
