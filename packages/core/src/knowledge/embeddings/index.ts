export { embedders, type Embedder } from './embedders.ts';
export * from './embedPassages.ts';
export * from './rankByMeaning.ts';
