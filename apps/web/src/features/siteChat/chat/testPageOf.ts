import type { Language } from '@balcao/contracts';

export const testPageOf = (key: string, language: Language): string =>
  `/widget/test/${key}?language=${language}`;
