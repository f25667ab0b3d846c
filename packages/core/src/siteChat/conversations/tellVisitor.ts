import { VISITOR_NAMESPACE, visitorEvents, visitorMessage } from '@balcao/contracts';
import type { Account } from '../../channels/transport/index.ts';
import type { MessageChange } from '../../inbox/messages/index.ts';
import { publishIn } from '../../infra/realtime/index.ts';
import { visitorKeyOf } from '../visitors/index.ts';
import { presentToVisitor } from './presentMessage.ts';

/** One of ours is the visitor's to see once it has left the outbox, which is when it gets an id with their key. */
export function tellVisitor({ message, ticket }: MessageChange): Promise<void> {
  const key = ticket.channel === 'siteChat' && /^site:(.+?):/.exec(message.channelId ?? '')?.[1];
  if (key)
    publishIn(VISITOR_NAMESPACE, key, visitorEvents.message, visitorMessage.parse(presentToVisitor(message)));
  return Promise.resolve();
}

export const showTypingToVisitor = (account: Account): void =>
  publishIn(VISITOR_NAMESPACE, visitorKeyOf(account), visitorEvents.typing);
