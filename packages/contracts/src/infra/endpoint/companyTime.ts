import { z } from 'zod';

const isoTime = z.iso.datetime({ local: true, offset: true });
const withSeconds = (text: string) => text.replace(/(T\d\d:\d\d)(?=$|[Z+-])/, '$1:00');

/** An instant that a caller sends. Core's `readCompanyTime` places one that has no offset. */
export const companyTime = z
  .string()
  .trim()
  .overwrite((text) => withSeconds(text.replace(' ', 'T')))
  .refine((text) => /^(19|2\d)/.test(text) && isoTime.safeParse(text).success)
  .describe("ISO 8601, or `YYYY-MM-DD HH:mm:ss`. Without an offset, it is in the company's time zone.")
  .meta({ examples: ['2099-01-01T12:00'] });
