import type { Choice } from '@balcao/contracts';
import { bare, choiceIn } from './choices.ts';

const GREETINGS =
  /\b(bom dia|boa (tarde|noite)|good (morning|afternoon|evening)|buen[oa]s (dias|tardes|noches))\b/g;
const POLITE = new Set(
  `oi ola eu quero queria gostaria preciso falar com o a os as de do da pro pra para setor opcao numero por favor pf pfv
  obrigado obrigada hi hello i d want would like need to talk speak with the department option number please thanks hola
  quiero quisiera necesito hablar con el la los las sector opcion gracias`.split(/\s+/),
);
/** In Portuguese, `no` is also "in the". */
export const NEGATION = /\b(nao|nem|nunca|nada|not|dont|don t|no (quiero|es|necesito))\b|^no\b/;
const LONGEST = 200;

const wordsOf = (text: string) => bare(text).replace(GREETINGS, '').split(' ').filter(Boolean);
export const gistOf = (text: string) =>
  wordsOf(text)
    .filter((word) => !POLITE.has(word))
    .join(' ');
const inSingular = (text: string) => ` ${wordsOf(text).join(' ')} `.replace(/(?<=\p{L}{3})s /gu, ' ');
const onlyOne = <One>(found: One[]) => (found.length === 1 ? found[0] : undefined);

const SMALL_TALK = /^(oi+e?|ola|opa|hey|tudo|td|bem|bom|ok|certo|blz|ta|e|ai|how|are|you|que|tal)$/;

/** "Oi, tudo bem?" and "obrigado" answer no question. */
export const isSmallTalk = (text: string): boolean =>
  wordsOf(text).every(
    (word) => SMALL_TALK.test(word) || /^(hi|hello|hola|obrigad[oa]|thanks|gracias)$/.test(word),
  );

/** The choice in a message that says nothing else, however polite or mistyped: "a 2, por favor", "finaceiro". */
export function choiceAskedIn<One extends Choice>(choices: One[], text: string): One | undefined {
  const exact = choiceIn(choices, text);
  const gist = exact || text.length > LONGEST ? '' : gistOf(text);
  if (!gist) return exact;
  return (
    onlyOne(choices.filter(({ title }) => gistOf(title) === gist)) ??
    choiceIn(choices, gist) ??
    onlyOne(choices.filter(({ title }) => isSlipOf(gistOf(title), gist))) ??
    onlyOne(choices.filter(({ title }) => isPartOf(gistOf(title), gist)))
  );
}

/** The one choice that a sentence names, unless it may be turning it down. */
export function choiceMentionedIn<One extends Choice>(choices: One[], text: string): One | undefined {
  if (text.length > LONGEST || NEGATION.test(bare(text))) return undefined;
  const sentence = inSingular(text);
  const named = choices
    .map((choice) => ({ choice, name: inSingular(choice.title) }))
    .filter(({ name }) => name.trim().length > 2 && sentence.includes(name));
  // "Peças usadas" is not also "Peças".
  const whole = named.filter((one) => !named.some((other) => other !== one && other.name.includes(one.name)));
  return onlyOne(whole)?.choice;
}

/** "Boleto" or "segunda via do boleto" for "2ª via de boleto". Every word typed must be in the title. */
function isPartOf(title: string, typed: string): boolean {
  const [known, given] = [title, typed].map((text) => bySound(inSingular(text)).trim().split(' '));
  const isKnown = (word: string) => known?.some((other) => other === word || isSlipOf(other, word));
  return /\p{L}{4}/u.test(typed) && !NEGATION.test(title) && Boolean(given?.every(isKnown));
}

/** Spellings that sound alike, as in "ofissina", become one. */
const bySound = (text: string) =>
  text
    .replace(/\bsegund[ao]\b/g, '2a')
    .replace(/ss|s?c(?=[ei])|z/g, 's')
    .replaceAll('ch', 'x');

/** One letter wrong, missing, added or swapped. In a short word or a number, that makes another. */
export function isSlipOf(title: string, typed: string): boolean {
  if (title.length < 5 || /\d/.test(title)) return false;
  let same = 0;
  while (same < title.length && title[same] === typed[same]) same++;
  const [one, other] = [title.slice(same), typed.slice(same)];
  const swapped = one.charAt(1) + one.charAt(0) + one.slice(2);
  return [one.slice(1), swapped].includes(other) || [one, one.slice(1)].includes(other.slice(1));
}
