import { variableKey } from '@balcao/contracts';

const stemsOf = (text: string) => new Set(variableKey(text).match(/\b[a-z]{5}/g));

/** The text that shares the most words with another, if any shares as many as `least`. */
function nearest(texts: string[], other: string, least = 1): string | undefined {
  const wanted = stemsOf(other);
  const scores = texts.map((text) => stemsOf(text).intersection(wanted).size);
  return texts[scores.indexOf(Math.max(least, ...scores))];
}

/** A sentence of the passages in the instructions. */
export function quotePassage(instructions: string, question: string): string | undefined {
  const passages = JSON.parse(/^\[\{"source".*$/m.exec(instructions)?.[0] ?? '[]') as { text: string }[];
  const sentences = passages.flatMap(({ text }) => text.split(/(?<=[.!?]) |\n/));
  const statements = sentences.filter((sentence) => sentence.length > 25 && !sentence.endsWith('?'));
  return nearest(statements, question, /pre[cç]o|quanto|valor/i.test(question) ? 2 : 1);
}

/** For the tasks that are not an answer to a customer. */
export function cannedTask(instructions: string, last: string): string | undefined {
  if (instructions.startsWith('Rewrite')) return `${last} (revisão simulada)`;
  if (instructions.startsWith('Check')) return 'OK';
  if (instructions.startsWith('Classify'))
    return nearest(instructions.match(/^\d+\. .*/gm) ?? [], last)?.split('.')[0] ?? '0';
  if (instructions.startsWith('Extract'))
    return JSON.stringify({ email: /\S+@\S+\w/.exec(last)?.[0] ?? null });
  return undefined;
}
