import { bare } from './choices.ts';
import { gistOf, isSlipOf } from './sentences.ts';

const STAFF = 'atendentes?|human[oa]?|agente?|asesor|operator|pessoa(?! (fisica|juridica))|person|persona';
/** These mean a person to talk to only after "falar com". */
const ANYBODY =
  'alguem|gente|vendedora?|consultora?|gerente|operadora?|someone|somebody|representative|alguien';
const TALKING = '\\b(falar?|conversar|talk|speak|chat|hablar) (com|c|to|with|con) ';
const WANTING =
  '\\b(quero|queria|preciso|chamar?|passa|transfere|cade|want|need|get|quiero|necesito) ((de|me|um|uma|o|a|an|un|una|pro|pra|para o|para um) ){0,2}';

const REQUESTS = [`${TALKING}(\\w+ ){0,2}(${STAFF}|${ANYBODY})\\b`, `${WANTING}(${STAFF})\\b`].map(
  (pattern) => new RegExp(pattern),
);
const ALONE = new RegExp(
  `^((um|uma|un|una|atendimento) )?(${STAFF})( (humano|real|verdade|agora|urgente))?$`,
);
const REFUSING =
  /^(?!.*\b(robo|bot|robot|maquina)\b).*\b(nao (quero|preciso|precisa)|sem|don t|dont|do not|no (quiero|necesito|need))\b/;
const LONGEST = 300;

const clausesOf = (text: string): string[] =>
  (text.length <= LONGEST ? text : '')
    // An address or a link may hold any word.
    .replace(/\S*(@|:\/\/)\S*/g, '')
    .split(/[,.;!?\n]/)
    .map((clause) =>
      bare(clause).replace(/\S+/g, (word) => (isSlipOf('atendente', word) ? 'atendente' : word)),
    )
    .filter((clause) => !REFUSING.test(clause));

/** "Atendente", "quero falar com alguém", "atendete por favor". */
export const asksForPerson = (text: string): boolean =>
  clausesOf(text).some(
    (clause) => ALONE.test(gistOf(clause)) || REQUESTS.some((request) => request.test(clause)),
  );

/** Also "falar com o financeiro", for where no menu could take the customer there. */
export const asksToTalk = (text: string): boolean =>
  asksForPerson(text) ||
  clausesOf(text).some((clause) => new RegExp(`${TALKING}(?!(meu|minha|my|mi) )`).test(clause));
