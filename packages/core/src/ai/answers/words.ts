// Rough readings of a text, by its words alone.
import { bare } from '../../automation/index.ts';

/** Of courtesy and grammar, and of talk about the talk itself. */
const EMPTY = new Set(
  `ola oie opa alo bom boa dia tarde noite tudo bem otimo claro certo beleza blz obrigado obrigada valeu tchau ate logo mais por favor
  voce voces vcs como esta estou estao vai que qual quais quem com para pra uma umas uns dos das nos nas isso esse essa este meu minha seu sua tem
  pode podem posso podemos poderia ajudar ajuda ajudo aqui alguem nome chama robo duvida duvidas pergunta perguntar tirar fazer quero queria gostaria
  preciso saber entendi entendeu sou hoje tambem muito prazer diga dizer
  hello hey good morning afternoon evening thanks thank you your how are the and what who can could may help there here anyone name bot question ask
  have has this that for with please sure fine great well doing today need want would like know bye
  hola buen buenos buenas dias tardes noches gracias todo bien estas estoy tal puede puedes puedo ayudar ayuda ayudarte alguien nombre duda pregunta
  una los las del con quiero necesito usted hoy soy adios`.split(/\s+/),
);
const ASKING =
  /^(qual|quais|quanto|quanta|quando|onde|como|por ?que|tem|voces|vcs|aceita|(gostaria de|queria|quero) saber|what|which|when|where|how|why|do|does|can|is|cual|cuanto|cuando|donde|tienen)[sm]?\b/;
const STEM = 5;
const LEAST_SUPPORT = 1 / 3;

const stemsOf = (text: string): string[] =>
  bare(text)
    .split(' ')
    .filter(
      (word) => (word.length > 2 || /\d/.test(word)) && !EMPTY.has(word) && !/^(oi+e*|k+|(rs)+)$/.test(word),
    )
    .map((word) => word.slice(0, STEM));

/** How many words say something. None do in "oi, tudo bem? pode me ajudar?". */
export const weightOf = (text: string): number => stemsOf(text).length;

export const isQuestion = (text: string): boolean =>
  text
    .split(/(?<=[.,!?\n])/)
    .some((clause) => weightOf(clause) > 0 && (clause.endsWith('?') || ASKING.test(bare(clause))));

/** Whether the facts have a fair share of the words that the answer states. Asking back states nothing. */
export function drawsOn(answer: string, facts: string[]): boolean {
  const stated = answer
    .split(/(?<=[.!?\n])/)
    .flatMap((sentence) => (sentence.endsWith('?') ? [] : stemsOf(sentence)));
  const known = new Set(facts.flatMap(stemsOf));
  return stated.filter((stem) => known.has(stem)).length >= stated.length * LEAST_SUPPORT;
}
