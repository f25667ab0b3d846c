// Sizes follow from a step alone, so a flow is laid out and drawn without being measured first.
import { exitsOf, type FlowGraph, type FlowStep } from '@balcao/contracts';

export type Point = FlowStep['position'];
export type Box = Point & { width: number; height: number };

/** The start's id among the steps', none of which begins this way. */
export const START = '_start';

export const SIZES = { width: 224, header: 36, line: 18, padding: 8, exit: 28, gapX: 72, gapY: 48 };
const LETTERS_IN_A_LINE = 30;

/** How many lines its summary gets. */
export function linesOf(step: FlowStep): number {
  if (step.type === 'message' || step.type === 'choice' || step.type === 'question')
    return Math.min(Math.ceil((step.text.length + 1) / LETTERS_IN_A_LINE), 3);
  return ['condition', 'request', 'action', 'handOver'].includes(step.type) ? 2 : 1;
}

export const startLinesOf = ({ starts }: FlowGraph): number => Math.max(starts.length, 1);

/** From the top of a step to that of one of its exits. */
export const topOfExit = (lines: number, place: number): number =>
  SIZES.header + lines * SIZES.line + SIZES.padding + place * SIZES.exit;

const boxAt = (position: Point, lines: number, exits: number): Box => ({
  ...position,
  width: SIZES.width,
  height: topOfExit(lines, exits),
});

export const boxOf = (step: FlowStep): Box => boxAt(step.position, linesOf(step), exitsOf(step).length);

/** Of the start and of every step, by id. */
export const boxesOf = (graph: FlowGraph): Map<string, Box> =>
  new Map([
    [START, boxAt(graph.startPosition, startLinesOf(graph), 1)],
    ...graph.steps.map((step) => [step.id, boxOf(step)] as const),
  ]);

export function boundsOf(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width &&
  b.x < a.x + a.width &&
  a.y < b.y + b.height + SIZES.gapY &&
  b.y < a.y + a.height + SIZES.gapY;

/** Where the box is, or the first place below it that covers no step. */
export function freePlaceFor(wanted: Box, graph: FlowGraph): Point {
  const box = { ...wanted };
  for (const other of [...boxesOf(graph).values()].toSorted((a, b) => a.y - b.y))
    if (overlap(box, other)) box.y = other.y + other.height + SIZES.gapY;
  return { x: Math.round(box.x), y: Math.round(box.y) };
}
