import type { Choice } from '@balcao/contracts';

/** Without case, accents, emoji, WhatsApp's marks or punctuation. */
export const bare = (text: string): string =>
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
