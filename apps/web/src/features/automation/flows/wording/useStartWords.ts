import type { FlowStart } from '@balcao/contracts';
import { useCallback } from 'react';
import { useTexts } from '../../../../ui/index.ts';
import { nameIn } from '../../actions/index.ts';
import { startNames, texts } from './texts.ts';
import { useStartChoices } from './useStartChoices.ts';

/** Each of a flow's starts in a few words, or how it starts with none. */
export function useStartWords(): (starts: FlowStart[]) => string[] {
  const t = useTexts(texts);
  const nameOf = useTexts(startNames);
  const choices = useStartChoices();

  return useCallback(
    (starts) => {
      function detailOf(start: FlowStart) {
        if (start.kind === 'agent') return '';
        if (start.kind === 'ad') return start.ad;
        if (start.kind === 'keyword') return start.words.filter(Boolean).join(', ');
        const { field, rows } = choices[start.kind];
        return nameIn(rows, start[field as keyof FlowStart], t('gone'));
      }
      if (starts.length === 0) return [t('noStart')];
      return starts.map((start) => [nameOf(start.kind), detailOf(start)].filter(Boolean).join(': '));
    },
    [t, nameOf, choices],
  );
}
