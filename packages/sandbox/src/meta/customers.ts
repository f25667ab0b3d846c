// What Meta tells an app of the things that people do.

import { randomInt } from 'node:crypto';
import { CallError } from '../whatsapp/CallError.ts';
import { accountIn, newMid, notify, notifyOfChat, notifyOfEcho } from './accounts.ts';
import type { Call } from './calls.ts';
import { keepFile, storyUrl } from './files.ts';
import type { Account, Customer, State } from './state.ts';

const TYPES: Record<string, string> = {
  image: 'image',
  sticker: 'image',
  video: 'video',
  audio: 'audio',
  voice: 'audio',
};

export const usernameOf = (id: string, { name = `cliente ${id}` }: Customer = {}) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\s+/g, '.')
    .replace(/[^\w.]/g, '');

export function remember(state: State, account: Account, id: string, { name, ...more }: Customer) {
  const known = state.customers(account).get(id);
  state.customers(account).set(id, { ...known, ...more, name: name ?? known?.name });
}

export function send(state: State, call: Call<'send'>) {
  const { from, name, text, media, story, ad, quotes, presses, id: mid = newMid() } = call;
  const account = accountIn(state, call);
  const timestamp = call.sentAt ? Date.parse(call.sentAt) : Date.now();
  const file = media && { bytes: Buffer.from(media.base64, 'base64'), mimetype: media.mimetype };
  const attachments = [
    file && {
      type: TYPES[media.kind] ?? 'file',
      payload: { url: keepFile(state, account, file, media.fileName) },
    },
    story === 'mention' && { type: 'story_mention', payload: { url: storyUrl(state.url) } },
  ].filter(Boolean);

  const message = {
    mid,
    text,
    ...(presses && pressed(state, call, presses)),
    ...(attachments.length > 0 && { attachments }),
    ...(quotes && { reply_to: { mid: quotes } }),
    ...(story === 'reply' && { reply_to: { story: { id: '1', url: storyUrl(state.url) } } }),
    ...(ad && {
      referral: {
        source: 'ADS',
        type: 'OPEN_THREAD',
        ad_id: ad.id,
        ads_context_data: { ad_title: ad.title },
      },
    }),
  };
  const wroteAt = Math.max(timestamp, state.customers(account).get(from)?.wroteAt ?? 0);
  remember(state, account, from, { name, wroteAt });
  notifyOfChat(state, account, 'messages', from, { timestamp, message });
  return { id: mid };
}

function pressed(state: State, { channel, from }: Call<'send'>, title: string) {
  const last = state.shownTo(channel, from).all().at(-1);
  const payload = last?.payloads?.[last.buttons?.indexOf(title) ?? -1];
  if (!payload) throw new CallError(404, `The last message has no quick reply "${title}"`);
  return { text: title, quick_reply: { payload } };
}

export function comment(state: State, call: Call<'comment'>) {
  const { from, name, text, id = String(randomInt(10 ** 13, 2 * 10 ** 14)) } = call;
  const account = accountIn(state, call);
  remember(state, account, from, { name });
  if (!call.id) state.comments.set(id, { from, at: Date.now() });
  const change =
    account.channel === 'instagram'
      ? {
          field: 'comments',
          value: { id, text, from: { id: from, username: usernameOf(from, { name }) }, media: { id: '1' } },
        }
      : {
          field: 'feed',
          value: {
            item: 'comment',
            verb: 'add',
            comment_id: id,
            post_id: '1',
            message: text,
            from: { id: from, name },
          },
        };
  notify(state, account, change.field, { changes: [change] });
  return { id };
}

export function type(state: State, call: Call<'type'>) {
  const { channel, from, text } = call;
  const account = accountIn(state, call);
  const id = newMid();
  state.shownTo(channel, from).set(id, { id, from: account.id, text, sentAt: new Date().toISOString() });
  notifyOfEcho(state, account, from, { mid: id, text });
  return { id };
}

export function react(state: State, call: Call<'react'>) {
  const { from, id: mid, emoji } = call;
  const reaction = emoji ? { mid, action: 'react', emoji } : { mid, action: 'unreact' };
  notifyOfChat(state, accountIn(state, call), 'message_reactions', from, { reaction });
}

export function edit(state: State, call: Call<'edit'>) {
  const { channel, from, id: mid, text } = call;
  const field = channel === 'instagram' ? 'message_edit' : 'message_edits';
  notifyOfChat(state, accountIn(state, call), field, from, { message_edit: { mid, text, num_edit: 1 } });
}

export function unsend(state: State, call: Call<'unsend'>) {
  notifyOfChat(state, accountIn(state, call), 'messages', call.from, {
    message: { mid: call.id, is_deleted: true },
  });
}

/** Instagram names the last message that was read, and Messenger its time. */
export function read(state: State, call: Call<'read'>) {
  const { channel, from, id: mid } = call;
  const account = accountIn(state, call);
  const shown = state.shownTo(channel, from).get(mid);
  if (!shown) throw new CallError(404, `${from} has no message ${mid}`);
  const watermark = Date.parse(shown.sentAt);
  if (channel === 'instagram')
    notifyOfChat(state, account, 'messaging_seen', from, { timestamp: watermark, read: { mid } });
  else notifyOfChat(state, account, 'message_reads', from, { read: { watermark } });
}
