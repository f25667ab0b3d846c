import { bare } from './choices.ts';
import { isSlipOf } from './sentences.ts';

const STAFF = [
  'atendente',
  'atendentes',
  'humano',
  'humana',
  'human',
  'agent',
  'agente',
  'asesor',
  'operator',
];
/** These mean a person to talk to only alone, or after "falar com". */
const ANYBODY =
  'pessoa(?! (fisica|juridica))|alguem|gente|vendedora?|consultora?|gerente|operadora?|person|someone|somebody|representative|persona|alguien';
const TALKING = new RegExp(
  `\\b(falar?|conversar|talk|speak|chat|hablar) (com|c|to|with|con) (\\w+ ){0,2}(${ANYBODY})\\b`,
);
const ALONE =
  /^((quero|preciso de|i want|i need|quiero) )?((uma|a|una) )?(pessoa|person|persona)( (real|de verdade))?( por favor| please)?$/;
const REFUSING =
  /^(?!.*\b(robo|bot|robot|maquina)\b).*\b(nao (quero|preciso|precisa)|sem|don t|dont|do not|no (quiero|necesito|need))\b/;
/** "Sou atendente de farmácia" answers a question about work. */
const ABOUT_ONESELF = /\b(sou|trabalho|vaga|cargo|i am|i m|work as|soy|trabajo)\b/;
const LONGEST = 300;

/** "Atendente", "quero falar com alguém", "atendete por favor". */
export const asksForPerson = (text: string): boolean =>
  text.length <= LONGEST &&
  text
    // An address or a link may hold any word.
    .replace(/\S*(@|:\/\/)\S*/g, '')
    .split(/[,.;!?\n]/)
    .map(bare)
    .filter((clause) => !REFUSING.test(clause))
    .some(
      (clause) =>
        TALKING.test(clause) ||
        ALONE.test(clause) ||
        (!ABOUT_ONESELF.test(clause) &&
          clause.split(' ').some((word) => STAFF.includes(word) || isSlipOf('atendente', word))),
    );
