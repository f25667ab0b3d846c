const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** Spellings of one sound that are more than a letter apart. */
const ALIKE = [
  ['ss', 'c'],
  ['ss', 'z'],
  ['ch', 'x'],
  ['qu', 'k'],
  ['qu', 'c'],
  ['ll', 'y'],
  ['ph', 'f'],
] as const;

/** A shorter word is one slip away from too many others. */
const MAY_BE_MISTYPED = /^[a-z]{5,20}$/;

/** What a word may have been meant as: with one letter missed, added, wrong or out of place, or one sound misspelt. */
export function respellingsOf(word: string): string[] {
  if (!MAY_BE_MISTYPED.test(word)) return [];
  const found = new Set<string>();
  for (let place = 0; place <= word.length; place++) {
    const [before, rest] = [word.slice(0, place), word.slice(place)];
    found.add(before + rest.slice(1));
    found.add(before + rest.charAt(1) + rest.charAt(0) + rest.slice(2));
    for (const letter of LETTERS) found.add(before + letter + rest).add(before + letter + rest.slice(1));
    for (const [one, other] of ALIKE) {
      if (rest.startsWith(one)) found.add(before + other + rest.slice(one.length));
      if (rest.startsWith(other)) found.add(before + one + rest.slice(other.length));
    }
  }
  found.delete(word);
  return [...found];
}
