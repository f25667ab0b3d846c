import { pickLanguage, type Language } from '@balcao/contracts';
import { browserStorage } from './browserStorage.ts';
import { createStore, useStore } from './store.ts';

const chosenLanguage = () => pickLanguage([browserStorage.get('language') ?? '']);
const language = createStore(chosenLanguage());

export const currentLanguage = language.get;
export const useLanguage = (): Language => useStore(language);

/** A choice made on this browser, for the sign-in page and for users with no language of their own. */
export function chooseLanguage(choice: Language): void {
  browserStorage.set('language', choice);
  language.set(choice);
}

export const applyUserLanguage = (own: Language | null): void => language.set(own ?? chosenLanguage());
