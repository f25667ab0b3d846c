import { z } from 'zod';
import { BASIC_ABILITIES, type ChannelContract } from '../../channels/connections/index.ts';
import { clearableInteger } from '../../infra/endpoint/index.ts';

const MOST_SITES = 50;

export const siteChatSettings = z.object({
  key: z.string().default('').describe('Public. It names the chat in the script tag.'),
  sites: z
    .array(z.string())
    .default([])
    .describe(
      'The hosts whose pages may show it, each with or without `www`. `*.example.com` takes every subdomain.',
    ),
  welcome: z.string().default('').describe('Shown before the first message.'),
  asksName: z.boolean().default(false),
  asksEmail: z.boolean().default(false),
  asksPhone: z.boolean().default(false),
  offersWhatsApp: z.boolean().default(true),
  dailyAiAnswers: z
    .int()
    .default(200)
    .describe('For all anonymous visitors together. Past it, people answer.'),
});
export type SiteChatSettings = z.output<typeof siteChatSettings>;

const siteList = z.array(z.string().max(300)).max(MOST_SITES);

const draft = z
  .object({
    sites: z.union([
      siteList,
      z
        .string()
        .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
        .pipe(siteList),
    ]),
    welcome: z.string().trim().max(300),
    asksName: z.boolean(),
    asksEmail: z.boolean(),
    asksPhone: z.boolean(),
    offersWhatsApp: z.boolean(),
    dailyAiAnswers: clearableInteger(0, 1_000_000).transform((count) => count ?? 0),
  })
  .partial();

/** A chat on the company's own site. Balcão is the far end too. */
export const siteChatContract = {
  name: 'siteChat' as const,
  abilities: { ...BASIC_ABILITIES, ownIds: true, editAndDelete: true, buttons: true },
  fields: {
    listed: {},
    shared: {},
    managed: { siteChat: siteChatSettings.optional() },
    draft: { siteChat: draft.optional() },
  },
} satisfies ChannelContract;
