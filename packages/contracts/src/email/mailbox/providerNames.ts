export const mailProviderNames = [
  'google',
  'microsoft',
  'yahoo',
  'zoho',
  'hostinger',
  'locaweb',
  'titan',
  'uol',
  'other',
] as const;
export type MailProviderName = (typeof mailProviderNames)[number];
