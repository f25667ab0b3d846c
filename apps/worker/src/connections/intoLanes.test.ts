import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { intoLanes } from './intoLanes.ts';

const namesOf = ({ names }) => names;

it('keeps every item once and in order, and never splits two that share a name', async () => {
  const keepsConversationsWhole = fc.property(
    fc.array(fc.subarray(['a', 'b', 'c', 'd', 'e', 'f'], { maxLength: 2 })),
    (list) => {
      const items = list.map((names, index) => ({ names, index }));
      const lanes = intoLanes(items, namesOf);

      for (const lane of lanes) expect(lane).toEqual(items.filter((item) => lane.includes(item)));
      expect(lanes.flat()).toHaveLength(items.length);
      const names = lanes.flatMap((lane) => [...new Set(lane.flatMap(namesOf))]);
      expect(new Set(names).size).toBe(names.length);
    },
  );
  await fc.assert(keepsConversationsWhole, { seed: 1 });
});

it('runs unrelated conversations apart', () => {
  expect(intoLanes(['a', 'b', 'a'], (name) => [name])).toEqual([['a', 'a'], ['b']]);
});
