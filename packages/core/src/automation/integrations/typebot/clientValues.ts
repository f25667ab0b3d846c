import { z } from 'zod';
import { now } from '../../../infra/runtime/index.ts';

/** A variable that a flow leaves to its client. Those that it uses come as arguments, named by their ids. */
export const clientScript = z.object({
  content: z.string(),
  args: z.array(z.object({ id: z.string().min(1), value: z.unknown().optional() })).default([]),
  isCode: z.boolean().optional(),
});
type ClientScript = z.output<typeof clientScript>;

const LITERAL = /^(?:(-?\d+(?:\.\d+)?|true|false)|'([^'\\\n]*)'|"([^"\\\n]*)")$/;
const WORDS = /^[\p{L}\d ]+$/u;

/** What a browser would answer, for the scripts that can be told by reading them. None is ever run: it is a user's code. */
export function valueOf({ content, args, isCode }: ClientScript, timeZone: string): string | undefined {
  const mentions = (...parts: string[]) => parts.every((part) => content.includes(part));
  if (mentions('getHours()', "'morning'", "'afternoon'", "'evening'")) return momentOfTheDay(timeZone);
  if (mentions('navigator.userAgent', "'mobile'", "'tablet'", "'desktop'")) return 'mobile';

  const expression = content.trim().replace(/^return |;$/g, '');
  if (expression === 'Intl.DateTimeFormat().resolvedOptions().timeZone') return timeZone;
  const literal = LITERAL.exec(expression);
  if (literal) return literal[1] ?? literal[2] ?? literal[3];

  const values = new Map(args.map(({ id, value }) => [id, asText(value)]));
  if (isCode || !WORDS.test(expression)) return values.get(expression);
  return expression.replace(/\S+/g, (word) => values.get(word) ?? word);
}

/** Typebot's editor also names `night`, which its script never gives. */
function momentOfTheDay(timeZone: string): string {
  const hour = Number(now().toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  return hour < 12 ? 'morning' : hour < 18 ? 'afternoon' : 'evening';
}

const asText = (value: unknown) =>
  typeof value === 'string' ? value : value === null ? '' : (JSON.stringify(value) ?? '');
