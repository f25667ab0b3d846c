import { OPT_OUT_KEYWORDS } from '@balcao/contracts';

const NO =
  /^(n|no|nop|nope|nn|2)$|^no (quiero|me|gracias|thanks|thank)\b|\b(nao|nunca|jamais|dispenso|pare|parem|sem interesse|not|dont)\b/;
const YES =
  /^(s|ss|1|si|yes)$|^(sim+|ok|okay|quero|pode|claro|aceito|confirmo|manda|mande)( (sim|quero|pode|mandar|enviar|por favor|obrigad[oa]))*$/;

/** The words of a refusal that says nothing else. */
const REFUSING = new Set(
  `2 n nn no nop nope nao nunca jamais dispenso pare parem agora hoje por enquanto momento eu muito obrigado obrigada obg
  valeu quero tenho sem interesse favor mais de me mandar mande manda enviar envie precisa pode not dont now thanks thank
  you i want it interested gracias quiero ahora interesa`.split(/\s+/),
);

/** Lower-case words, without accents or punctuation. */
const wordsOf = (text: string) =>
  text
    .slice(0, 500)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Only a message that is nothing but the keyword: "vou sair agora" is not one. */
export function optOutKeywordIn(text: string): string | undefined {
  const words = wordsOf(text).toUpperCase();
  return OPT_OUT_KEYWORDS.find((keyword) => keyword === words);
}

/** A "no" anywhere wins, since a message unwanted costs more than one withheld. */
export function readAnswer(text: string): 'yes' | 'no' | 'unclear' {
  const words = wordsOf(text);
  if (NO.test(words) || /👎|❌/u.test(text)) return 'no';
  return YES.test(words) || (!words && /👍|✅/u.test(text)) ? 'yes' : 'unclear';
}

/** Nothing but a yes or a no. "Minha moto não liga" holds a no, and still needs serving. */
export function isBareAnswer(text: string): boolean {
  const answer = readAnswer(text);
  if (answer !== 'no') return answer === 'yes';
  return (wordsOf(text).match(/\S+/g) ?? []).every((word) => REFUSING.has(word));
}

export const isNumeral = (text: string): boolean => /^\d+$/.test(wordsOf(text));
