import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient, verifyWebhook } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

// Do this once, and keep the secret.
const { secret } = await balcao.webhooks.create({
  body: { url: process.env.WEBHOOK_URL!, topics: ['message.received'] },
});

createServer((request, response) => {
  text(request)
    .then((body) => {
      const event = verifyWebhook(secret, body, request.headers);
      if (event.type === 'message.received') console.log(event.data.message.body);
      response.end();
    })
    .catch(() => response.writeHead(400).end());
}).listen(Number(process.env.PORT ?? 8080), () => console.log('Listening'));
