import { accountsErrors } from './accounts/errors.ts';
import { aiErrors } from './ai/errors.ts';
import { automationErrors } from './automation/errors.ts';
import { channelsErrors } from './channels/errors.ts';
import { contactsErrors } from './contacts/errors.ts';
import { salesErrors } from './sales/errors.ts';
import { dealershipErrors } from './dealership/errors.ts';
import { developersErrors } from './developers/errors.ts';
import { hostingErrors } from './hosting/errors.ts';
import { inboxErrors } from './inbox/errors.ts';
import { infraErrors } from './infra/errors.ts';
import type { StoredFailure } from './infra/errors/index.ts';
import { fillText, type Language, type TextValues } from './infra/language/index.ts';
import { outreachErrors } from './outreach/errors.ts';
import { reportsErrors } from './reports/errors.ts';
import { emailErrors } from './email/errors.ts';
import { metaErrors } from './meta/errors.ts';
import { knowledgeErrors } from './knowledge/errors.ts';
import { siteChatErrors } from './siteChat/errors.ts';
import { teamErrors } from './team/errors.ts';
import { telegramErrors } from './telegram/errors.ts';
import { whatsappErrors } from './whatsapp/errors.ts';

/** Every error that the API answers with: its HTTP status and its wording. */
export const errorCatalogue = {
  ...infraErrors,
  ...accountsErrors,
  ...channelsErrors,
  ...contactsErrors,
  ...inboxErrors,
  ...whatsappErrors,
  ...emailErrors,
  ...metaErrors,
  ...siteChatErrors,
  ...telegramErrors,
  ...hostingErrors,
  ...automationErrors,
  ...knowledgeErrors,
  ...aiErrors,
  ...outreachErrors,
  ...developersErrors,
  ...reportsErrors,
  ...salesErrors,
  ...dealershipErrors,
  ...teamErrors,
};

export type ErrorCode = keyof typeof errorCatalogue;

export const isErrorCode = (code: string): code is ErrorCode => Object.hasOwn(errorCatalogue, code);

export const describeError = (code: ErrorCode, language: Language, values?: TextValues): string =>
  fillText(errorCatalogue[code][language], values);

export const describeFailure = ({ code, values }: StoredFailure, language: Language): string =>
  isErrorCode(code) ? describeError(code, language, values) : code;
