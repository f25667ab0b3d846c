// Each keeps the steps that it does not change, so that only the others are drawn again.
import { exitsOf, targetOf, type FlowGraph, type FlowStep } from '@balcao/contracts';
import { newId } from './blankStep.ts';
import { boundsOf, boxesOf, boxOf, freePlaceFor, SIZES, START, type Point } from './geometry.ts';

export interface Exit {
  stepId: string;
  exit: string;
}

export const idOfExit = ({ stepId, exit }: Exit): string => `${stepId}:${exit}`;

/** Every exit that leads to a step. */
export function joinsOf(graph: FlowGraph): (Exit & { target: string })[] {
  const ids = new Set(graph.steps.map(({ id }) => id));
  return [
    { stepId: START, exit: 'next', target: graph.firstStepId },
    ...graph.steps.flatMap((step) =>
      exitsOf(step).map((exit) => ({ stepId: step.id, exit, target: targetOf(step, exit) })),
    ),
  ].flatMap(({ target, ...exit }) => (target && ids.has(target) ? { ...exit, target } : []));
}

/** An exit that the change takes away loses its join. */
export function changeStep(graph: FlowGraph, id: string, change: (step: FlowStep) => FlowStep): FlowGraph {
  const steps = graph.steps.map((step) => {
    if (step.id !== id) return step;
    const changed = change(step);
    const exits = exitsOf(changed);
    const next = Object.entries(changed.next).filter(([exit]) => exits.includes(exit));
    return { ...changed, next: Object.fromEntries(next) };
  });
  return { ...graph, steps };
}

/** With no target, the exit leads nowhere. */
export function join(graph: FlowGraph, { stepId, exit }: Exit, target: string | null): FlowGraph {
  if (stepId === START) return { ...graph, firstStepId: target };
  return changeStep(graph, stepId, (step) => {
    const { [exit]: _, ...others } = step.next;
    return { ...step, next: target ? { ...others, [exit]: target } : others };
  });
}

/** After an exit, and before whatever that led to. Unless told where, it goes to the exit's right. */
export function addStep(
  graph: FlowGraph,
  blank: FlowStep,
  { from, at }: { from?: Exit; at?: Point },
): FlowGraph {
  const source = boxesOf(graph).get(from?.stepId ?? START) ?? boxOf(blank);
  const wanted = at ?? { x: source.x + source.width + SIZES.gapX, y: source.y };
  const step = { ...blank, position: freePlaceFor({ ...boxOf(blank), ...wanted }, graph) };
  const added = { ...graph, steps: [...graph.steps, step] };
  if (!from) return added;

  const former = joinsOf(graph).find((joined) => idOfExit(joined) === idOfExit(from))?.target;
  const [exit] = exitsOf(step);
  const joined = join(added, from, step.id);
  return former && exit ? join(joined, { stepId: step.id, exit }, former) : joined;
}

/** Takes out steps and joins by their ids, and the joins that led to those steps. */
export function remove(graph: FlowGraph, ids: string[]): FlowGraph {
  const gone = new Set(ids);
  const parted = joinsOf(graph)
    .filter((joined) => gone.has(joined.target) || gone.has(idOfExit(joined)))
    .reduce((changed, exit) => join(changed, exit, null), graph);
  return { ...parted, steps: parted.steps.filter(({ id }) => !gone.has(id)) };
}

export function move(graph: FlowGraph, places: Map<string, Point>): FlowGraph {
  const rounded = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y) });
  return {
    ...graph,
    startPosition: rounded(places.get(START) ?? graph.startPosition),
    steps: graph.steps.map((step) => {
      const place = places.get(step.id);
      return place ? { ...step, position: rounded(place) } : step;
    }),
  };
}

/** New steps for a graph, joined to each other as these are, and to nothing else. */
export function copiesFor(graph: FlowGraph, steps: FlowStep[], at?: Point): FlowStep[] {
  const ids = new Map(steps.map(({ id }) => [id, newId()]));
  const bounds = boundsOf(steps.map(boxOf));
  const corner = freePlaceFor({ ...bounds, ...at }, graph);
  return steps.map((step) => ({
    ...step,
    id: ids.get(step.id) ?? step.id,
    position: { x: step.position.x - bounds.x + corner.x, y: step.position.y - bounds.y + corner.y },
    next: Object.fromEntries(
      Object.entries(step.next).flatMap(([exit, target]) =>
        ids.has(target) ? [[exit, ids.get(target)]] : [],
      ),
    ) as FlowStep['next'],
  }));
}
