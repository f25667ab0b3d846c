import { createHash } from 'node:crypto';
import type { VisitorForm } from '@balcao/contracts';
import type { Connection } from '../../channels/connections/index.ts';
import type { Account } from '../../channels/transport/index.ts';

/** Who a session is for. It travels in the session's token, so that one who only looks costs no row. */
export interface Person extends VisitorForm {
  /** Random or, for a site's signed-in user, `user:` and the site's own id. */
  id: string;
  /** Which of the two the site vouches for. */
  verified?: ('email' | 'phone')[];
}

export interface Visitor extends Person {
  connection: Connection;
  /** Where their call came from. */
  ipAddress?: string;
}

export const USER_PREFIX = 'user:';

export const isAnonymous = ({ id }: { id: string }): boolean => !id.startsWith(USER_PREFIX);

export const accountOfVisitor = ({ connection, id }: Visitor): Account => ({
  channel: 'siteChat',
  scope: String(connection.id),
  id,
});

/** Names the room of a visitor's sockets, and is part of the id of each message written by or to them. */
export const visitorKeyOf = ({ scope, id }: Account): string =>
  createHash('sha256').update(`${scope} ${id}`).digest('base64url').slice(0, 24);

export const visitorMessageIdOf = (account: Account, ownId: string): string =>
  `site:${visitorKeyOf(account)}:${ownId}`;
