import type { DownReason } from '@balcao/contracts';
import { claimSocialAccount, storeSocialAccount, type SessionState } from '@balcao/core';
import { z } from 'zod';
import { GraphError } from '../errors.ts';
import type { Network, SocialGraph } from './network.ts';

const RESTRICTED = 368;

const down = (downReason: DownReason): SessionState => ({ status: 'DISCONNECTED', downReason });

const isRefusal = (error: unknown): error is GraphError =>
  error instanceof GraphError && !error.verdict.isPassing && !error.isUnknownOutcome;

/** Finds the token's account, and subscribes the app to its webhooks. Throws if Meta gives no verdict. */
export async function checkAccount(network: Network, graph: SocialGraph): Promise<SessionState> {
  let suspect: DownReason = 'badAccountId';
  try {
    const { id, name } = await network.readAccount(graph.call);
    const conflict = await claimSocialAccount(graph.lease, id);
    if (conflict) return down(conflict);

    suspect = 'noPermission';
    await storeSocialAccount(graph.lease, { subscribedFields: await subscribe(graph, network.fields) });
    return { status: 'CONNECTED', accountName: name };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    await storeSocialAccount(graph.lease, { subscribedFields: [] });
    return down(error.verdict.downReason ?? (error.code === RESTRICTED ? 'restricted' : suspect));
  }
}

async function subscribe(graph: SocialGraph, groups: string[][]): Promise<string[]> {
  const fields = groups.flat();
  try {
    await graph.call('me/subscribed_apps', z.unknown(), {
      method: 'POST',
      query: { subscribed_fields: fields.join() },
    });
    return fields;
  } catch (error) {
    if (groups.length === 1 || !isRefusal(error)) throw error;
    return subscribe(graph, groups.slice(0, -1));
  }
}
