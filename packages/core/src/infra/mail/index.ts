export * from './queueMail.ts';
export * from './sendMail.ts';
export type { Letterhead } from './layOut.ts';
