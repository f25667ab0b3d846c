import {
  blocksPublishing,
  fillText,
  problemsOf,
  problemWording,
  type FlowDraft,
  type FlowGraph,
  type FlowProblem,
} from '@balcao/contracts';
import { useDeferredValue, useMemo } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { useContactFields } from '../../../contacts/fields/index.ts';
import { START } from '../graph/geometry.ts';

export interface Problem {
  stepId: string;
  text: string;
  blocks: boolean;
}

const keyOf = ({ stepId, code }: FlowProblem) => `${stepId} ${code}`;

/** Those that the browser can tell, at once, and those that only the server knew at the last save. The worst come first. */
export function useProblems(latest: FlowGraph, stored: FlowDraft): Problem[] {
  const language = useLanguage();
  const { data: fields } = useContactFields();
  const graph = useDeferredValue(latest);

  const fromServer = useMemo(() => {
    const known = new Set(fields && problemsOf(stored.graph, fields).map(keyOf));
    return stored.problems.filter((problem) => !known.has(keyOf(problem)));
  }, [stored, fields]);

  return useMemo(() => {
    const ids = new Set([null, ...graph.steps.map(({ id }) => id)]);
    const all = [...(fields ? problemsOf(graph, fields) : []), ...fromServer].filter(({ stepId }) =>
      ids.has(stepId),
    );
    return [...new Map(all.map((problem) => [`${keyOf(problem)} ${problem.name}`, problem])).values()]
      .map((problem) => ({
        stepId: problem.stepId ?? START,
        text: fillText(problemWording[problem.code][language], { name: problem.name ?? '' }),
        blocks: blocksPublishing(problem),
      }))
      .toSorted((a, b) => Number(b.blocks) - Number(a.blocks));
  }, [graph, fields, fromServer, language]);
}
