import { accessErrors } from './access.ts';
import { accountErrors } from './account.ts';
import { administrationErrors } from './administration.ts';
import { billingErrors } from './billing.ts';
import { campaignErrors } from './campaign.ts';
import { botErrors } from './bot.ts';
import { chatErrors } from './chat.ts';
import { cloudApiErrors } from './cloudApi.ts';
import { contactErrors } from './contact.ts';
import { conversationErrors } from './conversation.ts';
import { dashboardErrors } from './dashboard.ts';
import { dealershipErrors } from './dealership.ts';
import { externalErrors } from './external.ts';
import { foreseenErrors } from './foreseen.ts';
import { integrationErrors } from './integration.ts';
import { listErrors } from './list.ts';
import { notFoundErrors } from './notFound.ts';
import { outgoingErrors } from './outgoing.ts';
import { platformErrors } from './platform.ts';
import { promptErrors } from './prompt.ts';
import { requestErrors } from './request.ts';
import { scheduleErrors } from './schedule.ts';
import { whatsappErrors } from './whatsapp.ts';

/** Every error that the API answers with: its HTTP status and its wording. */
export const errorCatalogue = {
  ...foreseenErrors,
  ...requestErrors,
  ...accessErrors,
  ...accountErrors,
  ...notFoundErrors,
  ...administrationErrors,
  ...platformErrors,
  ...promptErrors,
  ...campaignErrors,
  ...botErrors,
  ...chatErrors,
  ...integrationErrors,
  ...listErrors,
  ...scheduleErrors,
  ...billingErrors,
  ...conversationErrors,
  ...dashboardErrors,
  ...dealershipErrors,
  ...externalErrors,
  ...whatsappErrors,
  ...cloudApiErrors,
  ...outgoingErrors,
  ...contactErrors,
};

export type ErrorCode = keyof typeof errorCatalogue;
