export * from './Tag.ts';
export * from './tagService.ts';
