import type { Choice, Menu, MessageDetails } from '@balcao/contracts';
import { storable } from '../../infra/database/index.ts';

const writeChoice = ({ option, title }: Choice) => `*${option}* - ${title}`;

/** A text with its menu, as agents read it and as a channel with no buttons sends it. */
export function writeMenu(text: string, menu?: Menu): string {
  if (!menu) return text;
  const paragraphs = [text, ...menu.map((choices) => choices.map(writeChoice).join('\n'))];
  return paragraphs
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .join('\n\n');
}

/** What a message keeps of its menu, for a channel with buttons. `fill` puts in the variables. */
export function storedMenuOf(
  text: string,
  menu: Menu | undefined,
  fill: (text: string) => string,
): MessageDetails['menu'] {
  const { heading, choices } = menu?.flat().length
    ? filledMenu(text, menu, fill)
    : choicesTypedIn(fill(text).trim());
  if (choices.length === 0 || choices.some(({ title }) => !title || title.includes('\n'))) return undefined;
  return storable({
    heading,
    choices: choices.map((choice) => ({ title: choice.title, answer: buttonAnswerOf(choice) })),
  });
}

/** A title is filled within its line, where a variable with no value is left out and the choice stays. */
const filledMenu = (heading: string, menu: Menu, fill: (text: string) => string) => ({
  heading: fill(heading).trim(),
  choices: menu.flat().map(({ option, title }) => ({
    option,
    title: fill(writeChoice({ option, title })).slice(writeChoice({ option, title: '' }).length),
  })),
});

/** What pressing its button says. With the title, a button of an earlier menu cannot choose in this one. */
const buttonAnswerOf = ({ option, title }: Choice): string =>
  ['0', '#'].includes(option) ? option : `${option} - ${title}`;

const TYPED_CHOICE = /^\*(\d+|#)\* - (.+)$/;

/** The choices that an admin or an AI typed at the end of a text, in the form of a menu. They get buttons too. */
function choicesTypedIn(text: string): { heading: string; choices: Choice[] } {
  const lines = text.split('\n');
  const start = lines.findLastIndex((line) => line !== '' && !TYPED_CHOICE.test(line)) + 1;
  const choices = lines.slice(start).flatMap((line) => {
    const [, option, title] = TYPED_CHOICE.exec(line) ?? [];
    return option && title ? [{ option, title }] : [];
  });
  return { heading: lines.slice(0, start).join('\n'), choices };
}
