import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { endingIn } from './commands.ts';
import { fromMarkdown, markUp } from './richText.ts';

const seeded = { seed: 19 };

it('takes every bubble of # and a brace for a command, and no other', () => {
  void fc.assert(
    fc.property(fc.string(), (rest) => {
      expect(endingIn(`#{${rest}`)).toBeDefined();
      expect(endingIn(`Oi #{${rest}`)).toBeUndefined();
    }),
    seeded,
  );
  expect(endingIn(' # {"queueId": 3} ')).toEqual({ handOver: { queueId: 3 } });
  expect(endingIn('#{"queueId": -3}')).toHaveProperty('failure');
});

it('adds marks to a text, and changes nothing else in it', () => {
  const leaf = fc.record({
    text: fc.stringMatching(/^[a-c $&']*$/),
    bold: fc.boolean(),
    italic: fc.boolean(),
  });
  void fc.assert(
    fc.property(fc.array(leaf), (children) => {
      const bare = markUp([{ type: 'p', children }]).replace(/[*_]/g, '');
      expect(bare).toBe(children.map(({ text }) => text).join(''));
    }),
    seeded,
  );
});

it('reads Markdown, with its escapes', () => {
  expect(fromMarkdown('**Oi**\\! [Site](https://example.test/a)')).toBe(
    '*Oi*! Site (https://example.test/a)',
  );
  expect(endingIn(fromMarkdown('\\#{"stopBot":true}'))).toEqual({ handOver: {} });
});
