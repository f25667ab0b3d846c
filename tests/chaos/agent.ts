import { socketEvents } from '@balcao/contracts';
import { io } from 'socket.io-client';

/** An agent's browser: it hears of messages on its socket, and reads again only after a reconnection or a gap. */
export function connectAgent({ apis }, { admin, asAdmin, conversations, probes, elsewhere }) {
  const threads = new Map(
    [...conversations, ...probes, ...elsewhere].map(({ ticket }) => [ticket.id, new Map()]),
  );
  const keep = (message) => threads.get(message.ticketId)?.set(message.id, message);
  let reading = Promise.resolve();
  let isReadingDue = false;
  let attempts = 0;
  let isClosed = false;
  let socket;

  async function readAll() {
    isReadingDue = false;
    for (const id of threads.keys()) {
      for (let cursor = ''; cursor !== null && !isClosed;) {
        const { body } = await asAdmin((caller) =>
          caller.attempt('GET', `/messages/${id}?pageSize=200&cursor=${cursor}`),
        );
        body.messages.forEach(keep);
        cursor = body.nextCursor;
      }
    }
  }

  function catchUp() {
    if (!isReadingDue) reading = reading.then(readAll);
    isReadingDue = true;
  }

  function connect() {
    if (isClosed) return;
    const options = {
      auth: { token: admin.token },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    };
    socket = io(apis[attempts++ % apis.length].url, options);
    socket.on(socketEvents.ready, catchUp).on(socketEvents.gap, catchUp);
    socket.onAny((name, event) => name.endsWith('appMessage') && keep(event.message));
    for (const loss of ['disconnect', 'connect_error']) socket.on(loss, () => setTimeout(connect, 300));
  }

  connect();
  return {
    /** In the thread's order. */
    textsIn: (ticket, fromMe: boolean) =>
      [...threads.get(ticket.id).values()]
        .filter((message) => message.fromMe === fromMe)
        .toSorted((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id - b.id)
        .map(({ body }) => body),
    caughtUp: () => reading,
    close() {
      isClosed = true;
      socket.close();
      return reading;
    },
  };
}
