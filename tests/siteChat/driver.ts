import { createHmac, randomUUID } from 'node:crypto';
import { withoutMarks } from '@balcao/contracts';
import { connected, type Driver } from '../conformance/driver.ts';
import { callerOf } from '../support/caller.ts';

/** A token as a site's server makes it, written out so that it owes nothing to the product's library. */
export function userToken(secret: string, claims: object, alg = 'HS256') {
  const parts = [
    { alg, typ: 'JWT' },
    { exp: Math.floor(Date.now() / 1000) + 600, ...claims },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${alg === 'none' ? '' : createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

/** A browser with the chat open. `ask` may be one that insists through faults. */
export async function visitorOf(
  product,
  line,
  body = {},
  askerOf = (token) => (call) => call(callerOf(product.url, token)),
) {
  const session = await callerOf(product.url).post(`/site-chats/${line.siteChat.key}/session`, body);
  const asking = askerOf(session.token);
  async function ask(call) {
    const response = await asking(call);
    if (!response.ok) throw new Error(`${response.status} ${response.body.error}`);
    return response.body;
  }
  const messages = async (before = '') => {
    const page = await ask((caller) => caller.attempt('GET', `/site-chat/messages?before=${before}`));
    return page.hasMore ? [...(await messages(page.messages[0].id)), ...page.messages] : page.messages;
  };
  const theirs = async () => (await messages()).filter(({ clientId }) => !clientId);
  const upload = ({ name, type, bytes }, clientId = randomUUID()) =>
    ask((caller) =>
      caller
        .attempt('POST', `/site-chat/files?${new URLSearchParams({ clientId, name })}`)
        .type(type)
        .send(bytes),
    );

  async function send(text, { file, again: clientId = randomUUID(), ...more } = {}) {
    await ask((caller) => caller.attempt('POST', '/site-chat/messages', { clientId, text, ...more }));
    if (file) await upload(file);
    return clientId;
  }

  return {
    ...callerOf(product.url, session.token),
    session,
    send,
    upload,
    messages,
    inbox: async () => (await theirs()).flatMap(({ text }) => (text ? [withoutMarks(text)] : [])),
    files: async () =>
      Promise.all(
        (await theirs())
          .filter(({ file }) => file)
          .map(async ({ file }) => (await callerOf(product.url).download(file.url)).body),
      ),
    async press(title) {
      const { answer } = (await theirs()).at(-1).choices.find((choice) => choice.title === title);
      await send(answer, { isChoice: true });
    },
  };
}

export const siteChat = {
  name: 'the site chat',
  async connect(product, admin, fields) {
    const line = await connected(admin, { channel: 'siteChat', ...fields });
    return { line, customer: (name) => visitorOf(product, line, { form: { name } }) };
  },
} satisfies Driver;
