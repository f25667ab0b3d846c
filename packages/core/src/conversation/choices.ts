export interface Choice {
  option: string;
  title: string;
}

/** Without case, accents, emoji, WhatsApp's marks or punctuation. */
const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim()
    .replace(/^(opcao|option|opcion|numero) (?=\d+$)/, '')
    .replace(/^0+(?=\d+$)/, '');

export const isKey = (text: string, key: string): boolean => bare(text) === key;

/** The choice named by its number, its title, or both as the menu wrote them. */
export function choiceIn<One extends Choice>(choices: One[], text: string): One | undefined {
  const given = bare(text);
  if (given === '') return choices.find(({ title }) => title === text.trim());
  return (
    choices.find(({ option }) => option === given) ??
    choices.find(({ option, title }) => [bare(title), `${option} ${bare(title)}`].includes(given))
  );
}

export const listed = (choices: Choice[]): string =>
  choices.map(({ option, title }) => `*${option}* - ${title}`).join('\n');

const LISTED = /^\*(\d+|#)\* - (.+)$/;

/** Takes apart a text that ends in `listed` choices, for a channel that can show them as buttons. */
export function readMenu(text: string): { heading: string; choices: Choice[] } | undefined {
  const lines = text.split('\n');
  const start = lines.findLastIndex((line) => line !== '' && !LISTED.test(line)) + 1;
  const choices = lines.slice(start).flatMap((line) => {
    const [, option, title] = LISTED.exec(line) ?? [];
    return option && title ? [{ option, title }] : [];
  });
  return choices.length > 0 ? { heading: lines.slice(0, start).join('\n'), choices } : undefined;
}

/** What pressing its button says. With the title, a button of an earlier menu cannot choose in this one. */
export const buttonAnswerOf = ({ option, title }: Choice): string =>
  ['0', '#'].includes(option) ? option : `${option} - ${title}`;
