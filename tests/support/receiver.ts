import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Another system's server, which keeps what it is sent until the test ends. Set `answer` to make it fail. */
export async function startReceiver() {
  const receiver = { url: '', requests: [], answer: (response) => response.end() };
  const server = createServer((request, response) => {
    void buffer(request).then((bytes) => {
      receiver.requests.push({ headers: request.headers, body: bytes.toString(), bytes });
      receiver.answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`;
  return receiver;
}
