/** The digit that follows `characters`, whose weights rise from 2 at the right and start again after `heaviest`. */
function checkDigit(characters: string, heaviest: number): number {
  const sum = characters
    .split('')
    .toReversed()
    .reduce(
      (total, character, place) => total + (character.charCodeAt(0) - 48) * (2 + (place % (heaviest - 1))),
      0,
    );
  return sum % 11 < 2 ? 0 : 11 - (sum % 11);
}

export const bareTaxId = (written: string): string => written.replace(/[\s./-]/g, '').toUpperCase();

/** Whether it is a CPF or a CNPJ, which may hold letters, with the right check digits. */
export function isTaxId(bare: string): boolean {
  if (!/^(\d{11}|[\dA-Z]{12}\d\d)$/.test(bare) || /^(.)\1+$/.test(bare)) return false;
  const heaviest = bare.length === 11 ? 11 : 9;
  return [-2, -1].every((end) => checkDigit(bare.slice(0, end), heaviest) === Number(bare.at(end)));
}
