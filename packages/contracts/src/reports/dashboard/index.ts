export * from './conversations.ts';
export * from './endpoints.ts';
export * from './figureNames.ts';
export * from './figures.ts';
