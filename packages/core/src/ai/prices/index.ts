export * from './figures.ts';
export * from './unsourcedPrice.ts';
