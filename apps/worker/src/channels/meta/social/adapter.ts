import { Readable } from 'node:stream';
import {
  isSocialAccountInUse,
  log,
  PermanentSendError,
  readSocialAccount,
  type Channel,
  type ChannelAdapter,
  type ChannelContext,
  type SocialUpdate,
} from '@balcao/core';
import { z } from 'zod';
import { graphCaller } from '../graph.ts';
import { newOwnId } from '../ids.ts';
import { startSession } from '../session.ts';
import { checkAccount } from './checkAccount.ts';
import { download } from './download.ts';
import { verdictOn } from './errors.ts';
import { midOf } from './ids.ts';
import type { Network, SocialGraph } from './network.ts';
import { readUpdate } from './parseUpdate.ts';
import { send, sendAction } from './sending.ts';

export const socialAdapter = (network: Network): ChannelAdapter => ({
  start: (context) => startChannel(network, context),
  parse: (payload) => readUpdate(network.name, JSON.parse(payload.toString()) as SocialUpdate),
  newMessageId: newOwnId,
});

function startChannel(network: Network, context: ChannelContext): Channel {
  const { lease } = context;
  const { renewToken } = network;
  let secrets = { accessToken: '', appSecret: '' };

  const graph: SocialGraph = {
    lease,
    call: (...call) =>
      graphCaller({
        url: network.url,
        token: secrets.accessToken,
        appSecret: network.takesProof ? secrets.appSecret : undefined,
        verdictOn,
      })(...call),
  };
  const { withGraph, isOnline, stop } = startSession(context, {
    async open() {
      secrets = await readSocialAccount(lease);
      return graph;
    },
    check: () => checkAccount(network, graph),
  });

  /** Webhooks that nobody takes make Meta turn off the app's, for its other accounts too. */
  async function unsubscribeIfUnused(): Promise<void> {
    const { id } = await network.readAccount(graph.call);
    if (!(await isSocialAccountInUse(lease, id)))
      await graph.call('me/subscribed_apps', z.unknown(), { method: 'DELETE' });
  }

  return {
    isOnline,
    send: (to, outbound) => withGraph(() => send(network, graph, to, outbound)),
    fetchMedia: ({ raw }) => download(network, String(raw)),

    async fetchProfile({ account }) {
      if (account?.channel !== network.name) return {};
      try {
        const { pictureUrl, ...words } = await withGraph(({ call }) => network.readProfile(call, account.id));
        // A picture that cannot be had must not cost the name.
        const picture =
          pictureUrl && (await Array.fromAsync(download(network, pictureUrl)).catch(() => undefined));
        return { ...words, ...(picture && { picture: Readable.from(picture) }) };
      } catch (error) {
        // Such as for somebody who has not consented.
        if (error instanceof PermanentSendError) return {};
        throw error;
      }
    },

    async markRead(chat, messages) {
      if (messages.some(({ channelId }) => midOf(channelId)))
        await withGraph(() => sendAction(graph, chat, 'mark_seen'));
    },

    async showActivity(chat, activity) {
      // It ends by itself, or with the message.
      if (activity === 'typing' || activity === 'recording')
        await withGraph(() => sendAction(graph, chat, 'typing_on'));
    },

    ...(renewToken && {
      async renewToken() {
        const renewed = await withGraph(({ call }) => renewToken(call, secrets.accessToken));
        secrets.accessToken = renewed.token;
        return renewed;
      },
    }),

    async stop({ unlink }) {
      const wasOnline = isOnline();
      await stop();
      if (unlink && wasOnline)
        await unsubscribeIfUnused().catch((err: unknown) =>
          log.warn({ err, connectionId: lease.connectionId }, 'An account is still subscribed at Meta'),
        );
    },
  };
}
