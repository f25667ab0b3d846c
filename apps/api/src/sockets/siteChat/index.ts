import { VISITOR_NAMESPACE, visitorEvents } from '@balcao/contracts';
import {
  accountOfVisitor,
  AppError,
  authenticateVisitor,
  config,
  hasVisitorWritten,
  HOUR,
  isAnonymous,
  log,
  networkOf,
  publishCustomerActivity,
  SECOND,
  visitorKeyOf,
  type Account,
  type Source,
} from '@balcao/core';
import proxyAddress from 'proxy-addr';
import type { Server, Socket } from 'socket.io';
import { admitting } from '../admitting.ts';

/** In this process. */
const MOST_SOCKETS = { ofVisitor: 20, ofAddress: 200, ofChat: 10_000 };
const TYPING_PAUSE = 2 * SECOND;

/** A signed-in user's token is checked again this often, by making their browser connect anew. */
const SIGNED_IN_LIFE = HOUR;

/** Gives the function that tells every visitor to read again. One who has never written has nothing to hear, and no socket. */
export function serveVisitors(io: Server): () => void {
  const visitors = io.of(VISITOR_NAMESPACE);
  const sizeOf = (room: string) => visitors.adapter.rooms.get(room)?.size ?? 0;

  async function admit(socket: Socket): Promise<void> {
    const token: unknown = socket.handshake.auth.token;
    const visitor = await authenticateVisitor(typeof token === 'string' ? token : '');
    if (!(await hasVisitorWritten(visitor))) throw new AppError('ERR_NO_TICKET_FOUND');
    const { companyId, id: connectionId } = visitor.connection;
    const account = accountOfVisitor(visitor);
    const address = proxyAddress(socket.request, (_address, hop) => hop < config().TRUST_PROXY);
    const rooms = new Map([
      [visitorKeyOf(account), MOST_SOCKETS.ofVisitor],
      [`chat ${connectionId}`, MOST_SOCKETS.ofChat],
    ]);
    if (isAnonymous(account)) rooms.set(`chat ${connectionId} ${networkOf(address)}`, MOST_SOCKETS.ofAddress);
    if ([...rooms].some(([room, most]) => sizeOf(room) >= most)) throw new AppError('ERR_TOO_MANY_SOCKETS');
    await socket.join([...rooms.keys()]);
    forgetRequest(socket);
    listen(socket, { companyId, connectionId }, account);
  }

  visitors.use(admitting(admit));
  return () => void visitors.local.emit(visitorEvents.gap);
}

/** Thousands of sockets wait for hours, and each would keep the request that opened it. */
function forgetRequest(socket: Socket): void {
  Object.assign(socket.conn, { request: null });
  Object.assign(socket.handshake, { auth: {}, headers: {}, query: {} });
}

/** Apart from `admit`, so that an idle socket holds on to no record. */
function listen(socket: Socket, source: Source, account: Account): void {
  let typedAt = -Infinity;
  socket.on(visitorEvents.typing, () => {
    if (performance.now() - typedAt < TYPING_PAUSE) return;
    typedAt = performance.now();
    publishCustomerActivity(source, { account }, 'typing').catch((err: unknown) =>
      log.debug({ err }, 'Typing was not shown'),
    );
  });
  if (isAnonymous(account)) return;
  const timer = setTimeout(() => socket.conn.close(), SIGNED_IN_LIFE).unref();
  socket.conn.once('close', () => clearTimeout(timer));
}
