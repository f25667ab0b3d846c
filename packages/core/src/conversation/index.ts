// What the bot says and does, as pure functions. `bots` feeds them and carries out their actions.
export * from './converse.ts';
export * from './events.ts';
export * from './rules.ts';
export * from './state.ts';
export { MOST_REPLIES_AN_ANSWER, onlyListens } from './responder.ts';
export { isScore } from './closing.ts';
export { buttonAnswerOf, readMenu } from './choices.ts';
export { optionsLabel } from './wording.ts';
