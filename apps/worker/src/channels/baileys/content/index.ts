export { changeIn, timerSetBy } from './changes.ts';
export { contentOf, contextOf, timerOf } from './contentOf.ts';
export { mediaPartOf } from './media.ts';
export { timeOf } from './readers.ts';
export { sealedChangeIn } from './sealed.ts';
