import { api, urlOf } from '@balcao/contracts';
import { useLanguage } from '../../../client/index.ts';

/** Makes a button download the sample spreadsheet. */
export const useSampleLink = () => ({
  href: urlOf(api.contactLists.sample, { query: { language: useLanguage() } }),
  download: true,
});
