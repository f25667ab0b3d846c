import { fillText, type Language } from '@balcao/contracts';
import { actionNames, nouns, verbs } from './wording.ts';
import type { Wording } from './words.ts';

/** An action such as `queues.remove` in words. One that only a later version knows stays as it is. */
export function describeAction(action: string, language: Language): string {
  const [group = '', name = ''] = action.split('.');
  const [verb, noun] = [(verbs as Wording)[name], (nouns as Wording)[group]];
  const composed = verb && noun && fillText(verb[language], { noun: noun[language] });
  return (actionNames as Wording)[action]?.[language] ?? composed ?? action;
}
