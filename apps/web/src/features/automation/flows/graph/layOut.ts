import type { FlowGraph } from '@balcao/contracts';
import { Graph, layout } from '@dagrejs/dagre';
import { joinsOf, move } from './edits.ts';
import { boxesOf, SIZES, type Box } from './geometry.ts';

/** From left to right, starting at the start. */
export function layOut(graph: FlowGraph): FlowGraph {
  const drawing = new Graph().setGraph({
    rankdir: 'LR',
    align: 'UL',
    ranksep: SIZES.gapX,
    nodesep: SIZES.gapY,
  });
  const boxes = boxesOf(graph);
  for (const [id, box] of boxes) drawing.setNode(id, box);
  const joins = joinsOf(graph).filter(({ stepId, target }) => stepId !== target);
  const arriving = Map.groupBy(joins, ({ target }) => target);
  // A step that only one exit leads to stays beside it.
  for (const { stepId, target } of joins)
    drawing.setEdge(stepId, target, { weight: arriving.get(target)?.length === 1 ? 4 : 1 });
  // Left to itself, it would put the steps in another order than the exits that lead to them.
  layout(drawing, { disableOptimalOrderHeuristic: true });

  const cornerOf = ({ x, y, width, height }: Box) => ({ x: x - width / 2, y: y - height / 2 });
  return move(graph, new Map([...boxes.keys()].map((id) => [id, cornerOf(drawing.node(id) as Box)])));
}

/** Recipes and converted menus come with no places. */
export const withPlaces = (graph: FlowGraph): FlowGraph =>
  graph.steps.length > 0 && graph.steps.every(({ position }) => position.x === 0 && position.y === 0)
    ? layOut(graph)
    : graph;
