export * from './board.ts';
export * from './ticketTags.ts';
