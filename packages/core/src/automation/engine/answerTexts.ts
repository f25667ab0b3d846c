import { readFieldValue, type FieldValue } from '@balcao/contracts';
import { bare } from './choices.ts';
import type { AnswerField, Said } from './flowRun.ts';
import { choiceAskedIn, choiceMentionedIn, isSmallTalk, NEGATION } from './sentences.ts';

const LONGEST_TEXT = 2000;
const LONGEST_NAME = 60;

const LEAD_IN =
  /^(?:(?:oi|ol[aá]|hi|hello|hola|bom dia|boa tarde|boa noite)[\s,.!]+)*(?:eu |yo )?(?:meu nome [eé]|me chamo|moro (?:em|n[oa])|sou d[eoa]|sou(?: [oa])?|estou em|my name is|i live in|i(?:'| a)m from|me llamo|mi nombre es|vivo en|soy de|soy)\s+/iu;
const CORRECTION =
  /^(?:\*(?![^*]*\*)|(?:ops|opa|n[aã]o(?=,)|quer dizer|digo|ali[aá]s|na verdade|corrigindo|sorry|i mean|perd[oó]n)[\s,.!:]+)+\s*(?:[eé] )?/iu;
/** A question that may well be answered with another. */
const INVITES_QUESTIONS =
  /duvida|pergunta|ajud|assunto|mensagem|motivo|coment|question|help|message|comment|duda|pregunta|ayud|mensaje/;
/** Customers leave out the question mark. */
const NO_ANSWER =
  /^((e|mas) )?(quanto|qual|quais|como|quando|onde|por ?que|pra que|what|how|why|cuanto|cual|donde)\b|\b(nao (entendi|sei|vou|quero (informar|dizer|falar|responder))|prefiro nao|rather not|don t (know|understand)|no (entiendo|entendi|se))\b/;
const DECLINING =
  /^((eu|i|yo) )?((nao|n|no|dont|don t) (tenho|uso|quero|vou|have|tengo|quiero)|prefiro nao|(d |would )?rather not|pular?|skip|cancelar?|deixa pra la)\b/;

/** "Não tenho e-mail", "pular". */
export const declines = (text: string): boolean => DECLINING.test(bare(text));

/** A field that holds the name of a person or a place. */
const PROPER_NAME = /\b(name|nome|nombre|cidade|city|ciudad|bairro|estado|pais)\b/;
const IN_NO_NAME =
  /\b(quero|queria|gostaria|preciso|tenho|tem|pode|vou|voces?|vcs?|preco|orcamento|cliente|sim|depois|want|need|price|quiero|necesito|precio)\b/;

function isName(text: string, { key }: AnswerField): boolean {
  const spelling = key === 'name' ? /^[\p{L}\p{M}' .-]+$/u : /^[\p{L}\p{M}'’ .,/()-]+$/u;
  const words = bare(text);
  return (
    text.length <= LONGEST_NAME && spelling.test(text) && !IN_NO_NAME.test(words) && !NEGATION.test(words)
  );
}

/** What goes to a field is used from then on, so it is only what looks like an answer. */
export function textIn(said: Said[], field: AnswerField | null, question: string): FieldValue | undefined {
  const all = said
    .filter(({ text, isEarly }) => !isEarly && !isSmallTalk(text))
    .map(({ text }) => text.trim());
  const wantsName = field?.type === 'text' && PROPER_NAME.test(bare(`${field.key} ${field.label}`));
  if (!field || (field.type === 'text' && !wantsName && INVITES_QUESTIONS.test(bare(question))))
    return all.join('\n').slice(0, LONGEST_TEXT) || undefined;

  const corrected = all.slice(
    Math.max(
      0,
      all.findLastIndex((each) => CORRECTION.test(each)),
    ),
  );
  const text = corrected
    .map((each) => each.replace(CORRECTION, '').replace(LEAD_IN, ''))
    // "Campinas, e vocês?"
    .map((each) => (wantsName ? each.replace(/[,.!] [^,.!]{1,80}\?$/, '') : each))
    .filter((each) => !each.endsWith('?') && !NO_ANSWER.test(bare(each)))
    .map((each) =>
      each.replace(/[\s\p{Extended_Pictographic}\uFE0F]{1,20}$/u, '').replace(/(?<=\p{L}{3})[.!]{1,5}$/u, ''),
    )
    .filter((each) => !wantsName || isName(each, field))
    .join(' ');
  if (field.type !== 'choice') return text ? readFieldValue(field, text.slice(0, LONGEST_TEXT)) : undefined;
  const choices = field.choices.map((title) => ({ title, option: '' }));
  return (choiceAskedIn(choices, text) ?? choiceMentionedIn(choices, text))?.title;
}
