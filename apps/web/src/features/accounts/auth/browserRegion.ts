import { settingValues } from '@balcao/contracts';
import { currentLanguage } from '../../../client/index.ts';

/** What a new company takes from its founder's browser. */
export const browserRegion = () => ({
  timeZone: settingValues.shape.timeZone.safeParse(Intl.DateTimeFormat().resolvedOptions().timeZone).data,
  language: currentLanguage(),
});
