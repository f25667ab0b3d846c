import {
  api,
  campaignTextsOf,
  filledVariants,
  type Campaign,
  type campaignDraft,
  type CampaignTexts,
} from '@balcao/contracts';
import type { z } from 'zod';
import type { ChosenFile } from '../../../../ui/index.ts';

export type CampaignValues = z.input<typeof campaignDraft> & { attachment?: ChosenFile };

export const valuesOf = (
  campaign: Campaign | undefined,
  fieldValue: (instant: string) => string,
): CampaignValues => ({
  ...campaignTextsOf(campaign),
  name: campaign?.name ?? '',
  confirmation: campaign?.confirmation ?? false,
  template: campaign?.template ?? null,
  scheduledAt: campaign?.scheduledAt ? fieldValue(campaign.scheduledAt) : '',
  whatsappId: campaign?.whatsappId ?? null,
  contactListId: campaign?.contactListId ?? null,
  tagListId: campaign?.tagListId ?? null,
  segmentIds: campaign?.segmentIds ?? [],
  excludedSegmentIds: campaign?.excludedSegmentIds ?? [],
  fileListId: campaign?.fileListId ?? null,
  attachment: campaign?.mediaName ?? null,
});

export type Draft = z.input<typeof api.campaigns.preview.body>;

/** Whom it goes to and when, with every text whose variables could hold someone back. */
export function audienceOf(
  campaign: Draft & Pick<CampaignValues, keyof CampaignTexts> & { template?: { values?: object } | null },
): Draft {
  const {
    whatsappId,
    contactListId,
    tagListId,
    segmentIds,
    excludedSegmentIds,
    scheduledAt,
    confirmation,
    template,
  } = campaign;
  const otherTexts = [
    ...(Object.values(template?.values ?? {}) as string[]),
    ...(confirmation && !template ? filledVariants(campaign, 'confirmationMessage') : []),
    ...(confirmation || !template ? filledVariants(campaign, 'message') : []),
  ];
  return {
    whatsappId,
    contactListId,
    tagListId,
    segmentIds,
    excludedSegmentIds,
    scheduledAt,
    confirmation,
    otherTexts,
  };
}
