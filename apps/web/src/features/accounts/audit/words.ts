import type { Translated } from '@balcao/contracts';

export type Wording = Record<string, Translated | undefined>;

export const words = (pt: string, en: string, es: string): Translated => ({ pt, en, es });
