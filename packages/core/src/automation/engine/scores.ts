import { bare } from './choices.ts';
import type { BotState } from './state.ts';
import { wording } from './wording.ts';

export const SCORES = [1, 2, 3] as const;

/** Longest first, since "Muito satisfeito" holds "Satisfeito". */
const NAMES = SCORES.flatMap((score) =>
  Object.values(wording[`score${score}`]).map((title) => ({ score, name: ` ${bare(title)} ` })),
).toSorted((a, b) => b.name.length - a.name.length);

const THANKS =
  `obrigado obrigada obrigadao brigado brigada obg valeu vlw agradeco grato grata ok beleza blz certo otimo
  perfeito show top tchau thanks thank thx great bye gracias vale perfecto chao adios`.split(/\s+/);
/** With the thanks, the words of a remark that asks for nothing. */
const REMARKS = new Set([
  ...THANKS,
  ...`muito mto pelo pela por o a e de eu que tudo atendimento atencao ajuda bom boa dia tarde noite ate mais abraco
  excelente ruim pessimo nota minha dou estrela estrelas you very much so for the your help service good bad score muchas
  muy mil la el todo atencion ayuda buena mala`.split(/\s+/),
]);
const THANKFUL_SIGN = /[👍🙏👏🤝❤😊]/u;
const SCORE_THEN_MORE = /^\s*(?:nota\s+([123])[\s,.!-]+|([123])\s*[,!-]\s*)\p{L}/iu;

const wordsOf = (text: string) => text.split(' ').filter(Boolean);

/** The score in a message that says nothing else that needs an answer: "3", "3 obrigado", "Muito satisfeito, valeu!". */
export function scoreIn(text: string): number | undefined {
  const given = ` ${bare(text)} `;
  const named = NAMES.find(({ name }) => given.includes(name));
  const rest = wordsOf(named ? given.replace(named.name, ' ') : given).filter((word) => !REMARKS.has(word));
  const said = new Set([...rest, ...(named ? [String(named.score)] : [])]);
  return said.size === 1 && !text.includes('?') ? SCORES.find((score) => said.has(String(score))) : undefined;
}

function isThanks(text: string): boolean {
  const words = wordsOf(bare(text));
  const isThankful = THANKFUL_SIGN.test(text) || words.some((word) => THANKS.includes(word));
  return isThankful && !text.includes('?') && words.every((word) => REMARKS.has(word));
}

const isAsking = ({ stage, surveyUntil }: BotState, now: number) => stage === 'survey' && now < surveyUntil;

/** Whether a message answers the survey, and so belongs in the resolved ticket and opens no other. */
export const isScore = (state: BotState, text: string, now: number): boolean =>
  isAsking(state, now) && scoreIn(text) !== undefined;

/** So do thanks, before the score or after it. */
export const isThanksInSurvey = ({ thanksUntil }: BotState, text: string, now: number): boolean =>
  now < thanksUntil && isThanks(text);

/** The score of "1, a moto voltou com o mesmo defeito", which needs a ticket too. */
export function scoreBeforeMore(state: BotState, text: string, now: number): number | undefined {
  const [, named, alone] = (isAsking(state, now) && SCORE_THEN_MORE.exec(text)) || [];
  return Number(named ?? alone) || undefined;
}
