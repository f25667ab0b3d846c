import { createHmac } from 'node:crypto';
import { once, type EventEmitter } from 'node:events';
import type { SocialChannel } from '@balcao/contracts';
import express, { Router, type Request } from 'express';
import { newToken } from './accounts.ts';
import { usernameOf } from './customers.ts';
import { answerError, BAD_REQUEST, GraphError } from './GraphError.ts';
import { sendToCustomer, takeAction } from './sending.ts';
import type { Account, State } from './state.ts';

export const VERSION = 'v26.0';

const BOTH = 'messages message_reactions messaging_postbacks standby';
const FIELDS = {
  instagram: `${BOTH} messaging_seen messaging_referral message_edit comments`.split(' '),
  messenger:
    `${BOTH} message_echoes message_reads message_deliveries messaging_referrals message_edits feed`.split(
      ' ',
    ),
};

/** A multipart call has its objects as JSON. */
async function bodyOf(request: Request): Promise<Record<string, unknown>> {
  if (!request.is('multipart')) return request.body as Record<string, unknown>;
  const headers = { 'Content-Type': request.get('Content-Type') ?? '' };
  const form = await new Response(request.body as Uint8Array<ArrayBuffer>, { headers }).formData();
  return Object.fromEntries(
    [...form].map(([name, value]) => [
      name,
      typeof value === 'string' && value.startsWith('{') ? JSON.parse(value) : value,
    ]),
  );
}

function subscribe({ channel, faults: { lacks = [] } }: Account, fields: string[]): string[] {
  const unknown = fields.find((field) => !FIELDS[channel].includes(field));
  if (unknown) throw new GraphError(BAD_REQUEST, `Param subscribed_fields has no value ${unknown}`);
  const wantsComments = fields.includes('comments') || fields.includes('feed');
  if (lacks.includes('messages') || (wantsComments && lacks.includes('comments')))
    throw new GraphError(200, 'The token lacks a permission that one of the fields needs');
  return fields;
}

/** graph.instagram.com, or the Messenger Platform's part of graph.facebook.com. `events` tells of sends and of new faults. */
export function graphRoutes(state: State, channel: SocialChannel, events: EventEmitter) {
  function signedIn({ query, headers }: Request): Account {
    const token =
      typeof query.access_token === 'string' ? query.access_token : headers.authorization?.slice(7);
    const account = state.accounts
      .all()
      .find((each) => each.channel === channel && each.tokens.includes(token ?? ''));
    if (!account || !token) throw new GraphError(190, 'Invalid OAuth access token');
    const proof = createHmac('sha256', account.appSecret).update(token).digest('hex');
    if ((query.appsecret_proof ?? proof) !== proof)
      throw new GraphError(BAD_REQUEST, 'Invalid appsecret_proof provided in the API argument');
    const [code, subcode] = account.faults.accountError ?? [];
    if (code) throw new GraphError(code, undefined, subcode);
    return account;
  }

  const graph = Router()
    .get('/me', (request, response) => {
      const { id, name } = signedIn(request);
      response.json(channel === 'instagram' ? { id: `2${id}`, user_id: id, username: name } : { id, name });
    })
    .all('/me/subscribed_apps', (request, response) => {
      const account = signedIn(request);
      const { subscribed_fields: fields } = request.query;
      const subscribedFields = typeof fields === 'string' ? subscribe(account, fields.split(',')) : [];
      if (request.method === 'GET')
        return void response.json({ data: [{ subscribed_fields: account.subscribedFields }] });
      state.accounts.set(account.id, { ...account, subscribedFields });
      response.json({ success: true });
    })
    .post('/me/messages', express.raw({ type: 'multipart', limit: '100mb' }), async (request, response) => {
      const account = signedIn(request);
      const body = await bodyOf(request);
      if (body.sender_action) return void response.json(takeAction(state, account, body));

      const answer = await sendToCustomer(state, account, body);
      events.emit('change');
      if (state.accounts.get(account.id)?.faults.answer === 'held')
        await once(events, `faults ${account.id}`);
      if (account.faults.answer === 'lost') request.socket.destroy();
      else response.json(answer);
    })
    .get('/:id', (request, response) => {
      const account = signedIn(request);
      const { id } = request.params;
      const customer = state.customers(account).get(id);
      if (!customer?.wroteAt || account.faults.lacks?.includes('profiles'))
        throw new GraphError(230, 'User consent is required to access user profile');
      const [first = '', ...others] = (customer.name ?? `Cliente ${id}`).split(' ');
      response.json(
        channel === 'instagram'
          ? { id, name: customer.name, username: usernameOf(id, customer) }
          : { id, first_name: first, last_name: others.join(' ') },
      );
    });

  return Router()
    .use(`/${VERSION}`, graph)
    .get('/refresh_access_token', (request, response) => {
      const account = signedIn(request);
      if (request.query.grant_type !== 'ig_refresh_token' || account.faults.lacks?.includes('renewal'))
        throw new GraphError(10, 'Application does not have permission for this action');
      const token = newToken(channel);
      state.accounts.set(account.id, { ...account, tokens: [...account.tokens, token] });
      response.json({ access_token: token, token_type: 'bearer', expires_in: 60 * 86_400 });
    })
    .use(answerError);
}
