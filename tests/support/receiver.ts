import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Another system's server, which keeps what it is sent until the test ends. Set `answer` to make it fail. */
export async function startReceiver() {
  const receiver = { url: '', requests: [], answer: (response) => response.end() };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      receiver.requests.push({ headers: request.headers, body });
      receiver.answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`;
  return receiver;
}
