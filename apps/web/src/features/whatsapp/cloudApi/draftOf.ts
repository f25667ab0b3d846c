import type { Connection } from '@balcao/contracts';

export const draftOf = (row: Partial<Connection>) => ({
  isOfficial: row.isOfficial ?? false,
  phoneNumberId: row.phoneNumberId ?? '',
  businessAccountId: row.businessAccountId ?? '',
  apiKey: '',
  appSecret: '',
  // Only for the form's hints.
  stored: {
    apiKey: row.hasApiKey,
    appSecret: row.hasAppSecret,
    phone: Boolean(row.number) && !row.isOfficial,
  },
});

export type OfficialValues = ReturnType<typeof draftOf>;
