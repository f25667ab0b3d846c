import type { Language } from '@balcao/contracts';

/** As the model is told them. */
export const languageNames: Record<Language, string> = {
  pt: 'Brazilian Portuguese',
  en: 'English',
  es: 'Spanish',
};
