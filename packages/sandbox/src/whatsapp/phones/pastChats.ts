import { hash } from 'node:crypto';
import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import type { PastChat, StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { compose } from './compose.ts';
import { phoneOf } from './directory.ts';
import { encode } from './history.ts';

type GivenChat = Call<'history'>['chats'][number];

export const isGroup = (chat: Pick<PastChat, 'with'>) => chat.with.endsWith('@g.us');

export async function savePastChats(world: World, { number, chats }: Call<'history'>) {
  for (const chat of chats) {
    const known = world.pastChats(number).get(chat.with);
    const all = [...(known?.messages ?? []), ...(await composeAll(world, number, chat))];
    const messages = [...new Map(all.map((message) => [message.id, message])).values()];
    world.pastChats(number).set(chat.with, { ...chat, name: chat.name ?? known?.name, messages });
  }
}

async function composeAll(world: World, company: string, chat: GivenChat): Promise<StoredMessage[]> {
  const repeats = new Map<string, number>();
  const messages: StoredMessage[] = [];
  for (const { fromMe, author, ...given } of chat.messages) {
    if (isGroup(chat) && !fromMe && !author) throw new CallError(400, 'author: Required in a group');
    const parties = { company, customer: author ?? chat.with };
    const sentAt = Date.parse(given.sentAt);
    // The same call gives the same ids, as a phone's messages keep theirs.
    const traits = [company, chat.with, fromMe, sentAt, given.text].join();
    repeats.set(traits, (repeats.get(traits) ?? 0) + 1);
    const id = given.id ?? hash('md5', `${traits} ${repeats.get(traits)}`).toUpperCase();
    const content = encode(await compose(world, parties, given));
    messages.push({ ...parties, id, content, sentAt, fromCustomer: !fromMe, status: 'read' });
  }
  return messages;
}

/** All that a company's phone holds: what it was given, and what was said while it was linked before. */
export function chatsOn(world: World, company: string): PastChat[] {
  const chats = new Map(
    world
      .pastChats(company)
      .all()
      .map((chat) => [chat.with, chat]),
  );
  for (const customer of phoneOf(world, company).timesPaired > 1 ? world.phones.keys() : []) {
    const said = world
      .messages(customer)
      .all()
      .filter(
        (message) => message.company === company && !message.amends && !message.deleted && !message.group,
      );
    const chat = chats.get(customer) ?? {
      with: customer,
      name: phoneOf(world, customer).name,
      unread: 0,
      messages: [],
    };
    if (said.length > 0) chats.set(customer, { ...chat, messages: [...chat.messages, ...said] });
  }
  return [...chats.values()];
}
