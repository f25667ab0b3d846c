import { emptyGraph, flowGraph, type FlowGraph, type FlowStep, type StepType } from '@balcao/contracts';
import { expect, it } from 'vitest';
import { blankStep } from './blankStep.ts';
import { addStep, changeStep, copiesFor, joinsOf, remove } from './edits.ts';
import { boxesOf, START } from './geometry.ts';
import { layOut, withPlaces } from './layOut.ts';

const after = (graph: FlowGraph, [stepId, exit]: [string, string], id: string, type: StepType = 'message') =>
  addStep(graph, { ...blankStep(type), id }, { from: { stepId, exit } });

const asked = after(emptyGraph, [START, 'next'], 'ask', 'condition');
const forked = after(after(asked, ['ask', 'yes'], 'good'), ['ask', 'no'], 'bad');

const joins = (graph: FlowGraph) =>
  joinsOf(graph).map(({ stepId, exit, target }) => `${stepId} ${exit} ${target}`);

function expectNoOverlap(graph: FlowGraph) {
  const boxes = [...boxesOf(flowGraph.parse(graph)).values()];
  for (const [place, a] of boxes.entries())
    expect(
      boxes
        .slice(place + 1)
        .filter(
          (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        ),
    ).toEqual([]);
}

it('puts a new step between an exit and what it led to, on a free place', () => {
  const graph = after(forked, ['ask', 'yes'], 'pause', 'wait');
  expect(joins(graph)).toEqual([`${START} next ask`, 'ask yes pause', 'ask no bad', 'pause next good']);
  expectNoOverlap(graph);
});

it('leaves no join to a step that is deleted, nor from an exit that is gone', () => {
  expect(remove(forked, ['good']).steps[0]?.next).toEqual({ no: 'bad' });
  expect(remove(forked, ['ask:no']).steps[0]?.next).toEqual({ yes: 'good' });
  expect(remove(forked, ['ask']).firstStepId).toBeNull();
  const changed = changeStep(forked, 'ask', (step) => ({ ...step, type: 'hours', queueId: null }));
  expect(changed.steps[0]?.next).toEqual({});
});

it('joins copies to each other, and not to the steps that stayed behind', () => {
  const copies = copiesFor(forked, forked.steps.slice(0, 2));
  expect(copies[0]?.next).toEqual({ yes: copies[1]?.id });
  expectNoOverlap({ ...forked, steps: [...forked.steps, ...copies] });
});

it('lays out a flow that has no places, in the order of its exits, and leaves any other alone', () => {
  const steps = forked.steps.toReversed().map((step): FlowStep => ({ ...step, position: { x: 0, y: 0 } }));
  const graph = withPlaces({ ...forked, steps });
  const [bad, good, ask] = graph.steps.map(({ position }) => position);
  expect(good?.y).toBeLessThan(bad?.y ?? 0);
  expect(ask?.x).toBeLessThan(good?.x ?? 0);
  expectNoOverlap(graph);
  expect(withPlaces(forked)).toBe(forked);
});

it('lays out circles and steps that nothing reaches', () => {
  const circling = changeStep(forked, 'bad', (step) => ({ ...step, next: { next: 'ask' } }));
  const lone = { ...blankStep('question'), id: 'lone', next: { invalid: 'lone' } };
  expectNoOverlap(layOut({ ...circling, steps: [...circling.steps, lone] }));
});
