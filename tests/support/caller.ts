import { io } from 'socket.io-client';
import request from 'supertest';
import { onTestFinished } from 'vitest';

/** Somebody using the API. The verbs give the body and throw on a refusal; `attempt` gives the whole response. */
export function callerOf(url: string, token?: string) {
  const attempt = (method: string, path: string, body?: object) => {
    const call = request(url)[method.toLowerCase()](`/api${path}`);
    return (token ? call.auth(token, { type: 'bearer' }) : call).send(body);
  };
  const verb = (method: string) => async (path: string, body?: object) => {
    const response = await attempt(method, path, body);
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status} ${response.text}`);
    return response.body;
  };
  return {
    token,
    /** For later calls, once the clock has gone past the token's life. */
    useToken: (renewed: string) => void (token = renewed),
    attempt,
    get: verb('GET'),
    post: verb('POST'),
    put: verb('PUT'),
    delete: verb('DELETE'),
    /** A multipart call. Each of `files` is `{ name, bytes, type? }`. Gives the whole response. */
    upload(path: string, field: string, files, fields = {}) {
      const call = attempt('POST', path).field(fields);
      for (const { name, bytes, type } of files)
        call.attach(field, bytes, { filename: name, contentType: type });
      return call;
    },
    /** Gives the whole response, with the bytes as its body. */
    download: (address: string) => attempt('GET', address.replace(/^\/api/, '')).responseType('blob'),
    /** The status and error code of a call, as in `'403 ERR_NO_PERMISSION'` or `'200'`. */
    async outcome(method: string, path: string, body?: object) {
      const response = await attempt(method, path, body);
      return [response.status, response.body.error].filter(Boolean).join(' ');
    },
    listen: () => listen(url, { auth: { token } }),
  };
}

/** A socket that keeps all it hears, until the test ends. */
export async function listen(url: string, credentials: object, onEnd = onTestFinished) {
  const socket = io(url, { ...credentials, transports: ['websocket'], forceNew: true, reconnection: false });
  onEnd(() => void socket.close());
  const heard = [];
  await new Promise((resolve, reject) => socket.once('ready', resolve).once('connect_error', reject));
  socket.onAny((name, event) => heard.push({ name, event }));
  return {
    socket,
    heard,
    of: (topic: string) =>
      heard.filter(({ name }) => name.split('-').at(-1) === topic).map(({ event }) => event),
  };
}
