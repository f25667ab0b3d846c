import { fillText, type TextValues, type Translated } from '@balcao/contracts';
import { useCallback } from 'react';
import { useLanguage } from '../client/index.ts';

/** A feature's wording. Declared with `satisfies Texts`, a missing key or language does not compile. */
export type Texts<Key extends string = string> = Record<Key, Translated>;

export function useTexts<Key extends string>(texts: Texts<Key>) {
  const language = useLanguage();
  return useCallback(
    (key: Key, values?: TextValues) => fillText(texts[key][language], values),
    [texts, language],
  );
}
