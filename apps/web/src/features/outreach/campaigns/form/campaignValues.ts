import { campaignTextsOf, type Campaign, type campaignDraft } from '@balcao/contracts';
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
  fileListId: campaign?.fileListId ?? null,
  attachment: campaign?.mediaName ?? null,
});
