import { conditionsIn, takesDays, valuesOf, type Condition, type Filter } from '@balcao/contracts';
import { useTexts } from '../useTexts.ts';
import type { OfferedField } from './FilterEditor.tsx';
import { texts } from './texts.ts';

/** Puts each part of a filter in a line, with the words of its editor. */
export function useFilterWords(offered: Record<string, OfferedField>): (filter: Filter) => string[] {
  const t = useTexts(texts);

  function wordsOf(condition: Condition): string {
    const { field, op } = condition;
    const { label = field, choices } = offered[field] ?? {};
    const values = valuesOf(condition).map((value) => {
      if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
      if (op === 'anniversary') return t(value as 'day');
      if (takesDays(op)) return `${value} ${t('days')}`;
      return (
        choices?.find(({ id }) => id === value)?.name ?? (typeof value === 'string' ? `“${value}”` : value)
      );
    });
    return values.length > 0 ? `${label} ${t(op)} ${values.join(', ')}` : `${label}: ${t(op)}`;
  }
  return ({ all }) =>
    all.map((part) =>
      conditionsIn({ all: [part] })
        .map(wordsOf)
        .join(` ${t('or')} `),
    );
}
