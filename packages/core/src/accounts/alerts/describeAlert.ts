import {
  describeFailure,
  fillText,
  type Language,
  type StoredFailure,
  type TextValues,
} from '@balcao/contracts';
import { alertKinds, type AlertKind } from './kinds.ts';

export interface Details {
  /** Fill the placeholders of the kind's wording. */
  values?: TextValues;
  failure?: StoredFailure;
}

export function describeAlert(kind: AlertKind, { values, failure }: Details, language: Language) {
  const { title, text, link, isWatched } = alertKinds[kind];
  const why = failure ? `${describeFailure(failure, language)}\n` : '';
  return {
    title: fillText(title[language], values),
    text: why + fillText(text[language], values),
    link,
    isDismissible: !isWatched,
  };
}
