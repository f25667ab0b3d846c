import { api, exitsOf, type Flow, type FlowGraph, type StepCount } from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Position, type Node } from '@xyflow/react';
import { useMemo, useState } from 'react';
import { call } from '../../../../client/index.ts';
import type { Problem } from '../builder/useProblems.ts';
import { idOfExit, joinsOf } from '../graph/edits.ts';
import { boxesOf, linesOf, SIZES, START, startLinesOf, topOfExit, type Box } from '../graph/geometry.ts';
import type { NodeKind } from '../wording/stepIcons.ts';
import type { StepWords } from '../wording/useStepWords.ts';
import type { CanvasEdge } from './JoinEdge.tsx';

type StepView = {
  kind: NodeKind;
  title: string;
  summary: string;
  lines: number;
  exits: { exit: string; label: string; isJoined: boolean }[];
  problem?: Problem;
  count?: StepCount;
  isLit: boolean;
};
export type CanvasNode = Node<StepView>;

export interface Shown {
  flow: Flow;
  problems: Problem[];
  words: StepWords;
  path?: string[];
}

const COUNTS_MS = 30_000;

/** The nodes and edges that draw a graph. */
export function useElements(graph: FlowGraph, selected: string[], { flow, problems, words, path }: Shown) {
  const [keep] = useState(() => ({ nodes: keeper<CanvasNode>(), edges: keeper<CanvasEdge>() }));
  const { data: counts } = useQuery({
    queryKey: ['flowCounts', flow.id],
    queryFn: flow.version ? () => call(api.flows.countSteps, { params: { id: flow.id } }) : skipToken,
    refetchInterval: COUNTS_MS,
  });

  return useMemo(() => {
    const [boxes, joins] = [boxesOf(graph), joinsOf(graph)];
    const [joined, chosen, lit] = [new Set(joins.map(idOfExit)), new Set(selected), new Set(path)];
    const worst = new Map(problems.toReversed().map((problem) => [problem.stepId, problem]));
    const counted = new Map(counts?.map((count) => [count.stepId, count]));

    function nodeOf(
      id: string,
      view: Pick<StepView, 'kind' | 'title' | 'summary' | 'lines'>,
      labels: [string, string][],
    ) {
      const exits = labels.map(([exit, label]) => ({
        exit,
        label,
        isJoined: joined.has(idOfExit({ stepId: id, exit })),
      }));
      const data = { ...view, exits, problem: worst.get(id), count: counted.get(id), isLit: lit.has(id) };
      return { ...placed(boxes.get(id) as Box, data), id, data, selected: chosen.has(id) };
    }
    const start = {
      title: words.start,
      summary: words.ofStarts(graph.starts).join('\n'),
      lines: startLinesOf(graph),
    };
    const nodes = [
      nodeOf(START, { kind: 'start', ...start }, [['next', words.next]]),
      ...graph.steps.map((step, place) =>
        nodeOf(
          step.id,
          {
            kind: step.type,
            title: words.titleOf(step, place),
            summary: words.summaryOf(step),
            lines: linesOf(step),
          },
          exitsOf(step).map((exit) => [exit, words.ofExit(step, exit)]),
        ),
      ),
    ];
    const drops = new Map(
      nodes.flatMap(({ id: stepId, handles }) =>
        handles.map(({ id, y }) => [idOfExit({ stepId, exit: id ?? '' }), y] as const),
      ),
    );
    const edges = joins.map((join): CanvasEdge => {
      const id = idOfExit(join);
      return {
        id,
        source: join.stepId,
        sourceHandle: join.exit,
        target: join.target,
        type: 'join',
        data: { drop: drops.get(id) ?? 0 },
        selected: chosen.has(id),
        className: lit.has(id) ? 'lit' : undefined,
        // The step's panel says where each exit leads.
        domAttributes: { 'aria-hidden': true },
      };
    });
    return { nodes: keep.nodes(nodes), edges: keep.edges(edges) };
  }, [graph, selected, problems, words, path, counts, keep]);
}

function placed({ x, y, width, height }: Box, { title, summary, lines, exits, problem }: StepView) {
  const handles: NonNullable<CanvasNode['handles']> = [
    { type: 'target', position: Position.Left, x: 0, y: SIZES.header / 2 },
    ...exits.map(({ exit }, place) => ({
      id: exit,
      type: 'source' as const,
      position: Position.Right,
      x: width,
      y: topOfExit(lines, place + 0.5),
    })),
  ];
  const ariaLabel = [title, summary.slice(0, 200), problem?.text].filter(Boolean).join('. ');
  return { type: 'step', position: { x, y }, width, height, measured: { width, height }, handles, ariaLabel };
}

/** Gives back last time's object for each item that has not changed, which is then not drawn again. */
function keeper<Item>() {
  let known = new Map<string, Item>();
  return (items: Item[]): Item[] => {
    const before = known;
    known = new Map(
      items
        .map((item) => JSON.stringify(item))
        .map((text, place) => [text, before.get(text) ?? (items[place] as Item)]),
    );
    return [...known.values()];
  };
}
