import type { SocialChannel } from '@balcao/contracts';
import { z } from 'zod';
import { AppError } from '../../infra/errors/index.ts';

/** One thing out of a webhook. All but a comment are as Meta wrote them. */
export type SocialUpdate = { accountId: string } & (
  { list: 'messaging' | 'standby'; item: unknown; keepsFiles?: boolean } | { list: 'comments'; item: Comment }
);

interface Comment {
  id: string;
  text: string;
  from: { id: string; name?: string; username?: string };
}

/** Meta batches up to 1,000. Reading a body of a million empty ones would hold up the whole process. */
const MOST_ITEMS = 5000;

const CHANNELS = new Map<unknown, SocialChannel>([
  ['instagram', 'instagram'],
  ['page', 'messenger'],
]);

const id = z.union([z.string().max(200), z.number().transform(String)]);
const items = z.array(z.unknown()).catch([]);
const from = z.object({ id, name: z.string().optional(), username: z.string().optional() });

const comment = z.union([
  z
    .object({ field: z.literal('comments'), value: z.object({ id, from, text: z.string() }) })
    .transform(({ value }) => value),
  z
    .object({
      field: z.literal('feed'),
      value: z.object({
        item: z.literal('comment'),
        verb: z.literal('add'),
        comment_id: id,
        from,
        message: z.string(),
      }),
    })
    .transform(({ value }) => ({ id: value.comment_id, from: value.from, text: value.message })),
]);

// Whatever is malformed reads as empty, so that it cannot cost its neighbours in a batch.
const envelope = z.object({ object: z.string(), entry: items }).catch({ object: '', entry: [] });
const entry = z.looseObject({ id, messaging: items, standby: items, changes: items });

/** Takes a webhook apart, since each update belongs to one account and is stored, recognised and retried by itself. */
export function socialUpdatesIn(webhook: unknown) {
  const { object, entry: all } = envelope.parse(webhook);
  const entries = all.slice(0, MOST_ITEMS).flatMap((each) => entry.safeParse(each).data ?? []);
  const count = entries.reduce(
    (sum, each) => sum + each.messaging.length + each.standby.length + each.changes.length,
    0,
  );
  if (Math.max(all.length, count) > MOST_ITEMS) throw new AppError('ERR_MALFORMED_REQUEST');
  return {
    channel: CHANNELS.get(object),
    accountIds: [...new Set(entries.map((each) => each.id))],
    updates: entries.flatMap(updatesOf),
  };
}

function updatesOf(each: z.output<typeof entry>): SocialUpdate[] {
  const accountId = each.id;
  // A comment comes among the changes, or on the entry itself.
  const comments = [each, ...each.changes].flatMap((change) => comment.safeParse(change).data ?? []);
  return [
    ...(['messaging', 'standby'] as const).flatMap((list) =>
      each[list].map((item) => ({ accountId, list, item })),
    ),
    ...comments
      .filter((item) => item.from.id !== accountId)
      .map((item) => ({ accountId, list: 'comments' as const, item })),
  ];
}
