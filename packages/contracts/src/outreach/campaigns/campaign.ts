import { z } from 'zod';
import { templateChoice } from '../../channels/templates/index.ts';
import { named } from '../../inbox/timeline/index.ts';
import {
  clearableText,
  companyTime,
  formName,
  idOf,
  instant,
  MAX_MESSAGE_LENGTH,
  nullableIdOf,
  resource,
} from '../../infra/endpoint/index.ts';

const campaignStatuses = ['INATIVA', 'PROGRAMADA', 'EM_ANDAMENTO', 'CANCELADA', 'FINALIZADA'] as const;
export type CampaignStatus = (typeof campaignStatuses)[number];

export const variants = [1, 2, 3, 4, 5] as const;
export type TextKind = 'message' | 'confirmationMessage';
export type CampaignTexts = Record<`${TextKind}${(typeof variants)[number]}`, string>;

export const campaignTextNames = variants.flatMap((n) => [`message${n}`, `confirmationMessage${n}`] as const);

const textFields = <Schema>(schema: Schema) =>
  Object.fromEntries(campaignTextNames.map((name) => [name, schema])) as Record<keyof CampaignTexts, Schema>;

/** All ten texts, with an empty one for each that `source` lacks. */
export const campaignTextsOf = (source: Partial<CampaignTexts> = {}) =>
  Object.fromEntries(campaignTextNames.map((name) => [name, source[name] ?? ''])) as CampaignTexts;

export const filledVariants = (
  texts: Partial<Record<keyof CampaignTexts, string | null>>,
  kind: TextKind,
): string[] => variants.map((n) => texts[`${kind}${n}`]?.trim() ?? '').filter(Boolean);

/** How far back a campaign may be timed, for a clock that is a little off. */
export const LATE_START_MS = 5 * 60_000;
/** For how long a yes to the confirmation brings the message. */
export const CONFIRMATION_MS = 3 * 86_400_000;

const pauseReasons = ['refusals', 'template', 'variable', 'late'] as const;
export type PauseReason = (typeof pauseReasons)[number];

const startTime = z
  .union([z.literal([null, '']), companyTime])
  .describe('Up to 5 minutes ago starts it at once. An earlier time is refused.');

const segmentIds = z.array(idOf('segment')).max(20).optional();

export const campaignDraft = z.object({
  name: formName,
  ...textFields(clearableText(MAX_MESSAGE_LENGTH).optional()),
  confirmation: z.boolean().optional(),
  template: templateChoice
    .nullish()
    .describe(
      'On an official connection, it goes in place of the first text: the confirmation, or else the message.',
    ),
  scheduledAt: startTime.optional(),
  whatsappId: nullableIdOf('whatsapp').optional(),
  contactListId: nullableIdOf('contactList').optional(),
  tagListId: nullableIdOf('tag').optional().describe('Takes the place of `contactListId`.'),
  segmentIds: segmentIds.describe('Whoever is in any of them. They take the place of the list and the tag.'),
  segmentId: nullableIdOf('segment').optional().describe('For `segmentIds` of one.'),
  excludedSegmentIds: segmentIds.describe('Whoever is in any of them is left out, of a list too.'),
  fileListId: nullableIdOf('fileList').optional(),
});
export type CampaignDraft = z.output<typeof campaignDraft>;

export const campaigns = resource({
  name: 'campaign',
  path: '/campaigns',
  listKey: 'records',
  read: 'campaigns.manage',
  manage: 'campaigns.manage',
  planFlag: 'useCampaigns',
  record: z
    .object({
      id: z.int(),
      companyId: z.int(),
      name: z.string(),
      ...textFields(z.string()),
      status: z.enum(campaignStatuses),
      isPaused: z.boolean().describe('It is CANCELADA for `pauseReason`, and not by an admin.'),
      pauseReason: z.enum(pauseReasons).nullable(),
      isHeld: z.boolean().describe('It came from a backup, and sends nothing until an admin releases it.'),
      confirmation: z.boolean(),
      template: templateChoice.nullable(),
      scheduledAt: instant.nullable(),
      startedAt: instant.nullable().describe('When its audience was fixed.'),
      completedAt: instant.nullable(),
      whatsappId: z.int().nullable(),
      contactListId: z.int().nullable(),
      tagListId: z.int().nullable(),
      segmentIds: z.array(z.int()),
      segmentId: z.int().nullable().describe('The first of them.'),
      excludedSegmentIds: z.array(z.int()),
      fileListId: z.int().nullable(),
      whatsapp: named,
      contactList: named,
      tag: named,
      mediaPath: z.string().nullable(),
      mediaName: z.string().nullable(),
    })
    .meta({ id: 'Campaign' }),
  draft: campaignDraft,
});
export type Campaign = z.output<typeof campaigns.record>;
