import { z } from 'zod';
import { confirmation, endpoint } from '../../infra/endpoint/index.ts';

const base64UrlOf = (bytes: number, example: string) =>
  z
    .string()
    .regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`))
    .meta({ examples: [example] });

/** As the browser's `PushSubscription.toJSON()` gives it. */
const pushSubscription = z.object({
  endpoint: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .meta({ examples: ['https://push.invalid/subscription'] }),
  keys: z.object({ p256dh: base64UrlOf(65, 'B'.repeat(87)), auth: base64UrlOf(16, 'A'.repeat(22)) }),
});
export type PushAddress = z.output<typeof pushSubscription>;

export const pushEndpoints = {
  key: endpoint({
    summary: 'Read the key with which a browser subscribes to Web Push',
    method: 'GET',
    path: '/push/key',
    access: 'account.use',
    output: z.object({ publicKey: z.string() }),
  }),
  subscribe: endpoint({
    summary: "Have customers' messages pushed to this browser, until its session ends",
    method: 'PUT',
    path: '/push/subscription',
    access: 'account.use',
    body: pushSubscription,
    output: confirmation,
  }),
};
