export * from './baileys/index.ts';
export * from './cloudApi/index.ts';
export * from './numberTests/index.ts';
