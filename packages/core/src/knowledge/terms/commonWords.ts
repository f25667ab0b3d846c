import type { Language } from '@balcao/contracts';

const setOf = (words: string) => new Set(words.split(/\s+/));

/**
 * Words that tell a text's language and nothing of its subject, without accents. None is searched for in any
 * language, so one that means something in another, such as "son" or "uno", is left out.
 */
export const commonWords: Record<Language, Set<string>> = {
  pt: setOf(`a o e as os um uma uns umas de do da dos das em no na nos nas num numa ao aos por pelo pela pelos pelas
    para pra pro com que qual quais quem quando onde como porque ou mas se ja nao sim eu me meu minha meus minhas te voce
    voces vc vcs ele ela eles elas lhe seu sua seus suas nosso nossa nossos nossas este esta estes estas esse essa esses
    essas isto isso aquele aquela deste desta desse dessa neste nesta nesse nessa ser sao foi foram sera serao seja estao
    estou ter tem tenho temos ha muito tambem entao gostaria queria quero oi ola obrigado obrigada favor`),
  en: setOf(`a i the an of to in on at by for from with and or but if not no yes is are was were be been am do does did
    have has had will would can could should it its this that these those there what which who when where how why me my
    you your we our they their he she his her as so than then about hi hello thanks please`),
  es: setOf(`a e o y el la los las un una unos unas de del al en por para con que cual cuales quien cuando donde como
    porque pero si se ya no yo me mi mis te tu tus usted ustedes ella ellos le les lo su sus nuestro nuestra este esta
    estos estas ese esa eso esto ser es fue sera estan estoy tiene tienen tengo hay muy tambien quiero quisiera hola
    gracias favor`),
};
