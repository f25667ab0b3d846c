import { randomBytes } from 'node:crypto';
import { Router, type RequestHandler } from 'express';
import type { FakeService, ServiceOptions } from '../channels/index.ts';
import { CallError } from '../whatsapp/index.ts';
import { DEMO_BOT_CUSTOMER, DEMO_BOT_TOKEN, newBot, Refusal, type FakeBot } from './bots.ts';
import { chatWith, customersOf } from './customers.ts';
import { methods } from './methods.ts';
import { readCall } from './readCall.ts';

export { DEMO_BOT_CUSTOMER, DEMO_BOT_TOKEN };

/** Telegram's Bot API, for private chats. It keeps everything in memory. */
export function startTelegram({ url, onChange }: ServiceOptions) {
  const demo = newBot(DEMO_BOT_TOKEN, 'duas_rodas_bot');
  chatWith(demo, DEMO_BOT_CUSTOMER);
  const bots = [demo];
  const withToken = (token: unknown) => bots.find((bot) => bot.token === token);

  function botOf(username = demo.username): FakeBot {
    const bot = bots.find((each) => each.username === username);
    if (!bot) throw new CallError(404, `There is no bot ${username}`);
    return bot;
  }

  const serve: RequestHandler = async (request, response) => {
    const bot = withToken(request.params.token);
    const method = String(request.params.method);
    const hungUp = new AbortController();
    response.on('close', () => hungUp.abort());
    if (bot?.faults.offline) return void request.socket.destroy();
    try {
      if (!bot) throw new Refusal(401, 'Unauthorized');
      if (!Object.hasOwn(methods, method)) throw new Refusal(404, 'Not Found');
      const result = await methods[method]?.(bot, {
        method,
        ...(await readCall(request)),
        signal: hungUp.signal,
      });
      if (method.startsWith('send')) onChange();
      if (bot.faults.withholdAcks && method.startsWith('send')) request.socket.destroy();
      else response.json({ ok: true, result });
    } catch (error) {
      if (hungUp.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const { code, message, parameters } = error;
      response.status(code).json({ ok: false, error_code: code, description: message, parameters });
    }
  };

  const customers = customersOf(botOf);
  const received = (customer: string) =>
    bots
      .flatMap(({ chats }) => chats.get(Number(customer))?.sent ?? [])
      .map(({ method: _method, fields: _fields, presses: _presses, ...shown }) => shown);

  return {
    channels: { telegram: { send: (message) => customers.send(message), received } },
    settings: { TELEGRAM_URL: `${url}/telegram` },
    routes: Router()
      .all('/telegram/bot:token/:method', serve)
      .get('/telegram/file/bot:token/documents/:id', ({ params }, response) => {
        const bytes = withToken(params.token)?.files.get(params.id);
        response.status(bytes ? 200 : 404).send(bytes);
      }),
    close() {},
    customers,
    /** As BotFather does. */
    addBot(): FakeBot {
      const id = 7_000_000_001 + bots.length;
      const bot = newBot(`${id}:${randomBytes(26).toString('base64url')}`, `loja${id}_bot`);
      bots.push(bot);
      return bot;
    },
  } satisfies FakeService & Record<string, unknown>;
}
