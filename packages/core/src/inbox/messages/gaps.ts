// Two characters that Unicode keeps for a program's own use mark where a variable had no value.

/** The words around it are closed up: "Boa noite, !" becomes "Boa noite!". */
export const GAP = '\uFDD1';
/** Its sentence goes with it. */
export const CUT = '\uFDD2';

const BEFORE_A_NAME =
  /(,|\bms\}\}|\b(oi|ol[aá]|hi|hello|hola|dear|prezad[oa]|bom dia|boa tarde|boa noite|vind[oa]|obrigad[oa]))[ *_]*$/i;
const MENU_LINE = /^\W{0,3}\d+\W{1,4}\s/;
const LOOKED_BACK = 120;

/** Whether its sentence still reads without it, as where somebody is addressed. A menu keeps its option in any case. */
export function mayBeLeftOut(text: string, index: number, length: number): boolean {
  const before = text.slice(Math.max(index - LOOKED_BACK, 0), index).replace(/.*\n/s, '');
  return before === '' ? text[index + length] === ',' : BEFORE_A_NAME.test(before) || MENU_LINE.test(before);
}

export function closeGaps(text: string): string {
  if (!text.includes(GAP) && !text.includes(CUT)) return text;
  return text
    .split(/(?<=[.!?] )|(?=\n)/)
    .map((sentence) => (sentence.includes(CUT) ? sentence.replace(/[^\n]+/, '') : sentence))
    .join('')
    .replace(/([*_~])\uFDD1\1/g, GAP)
    .replace(
      /(^|[.!?] )\uFDD1[,.!?:]? ?(\p{Ll}?)/gmu,
      (_, end: string, next: string) => end + next.toUpperCase(),
    )
    .replace(/,? ?\uFDD1(?=[,.!?:;)]|$)| \uFDD1(?= )|\uFDD1/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
