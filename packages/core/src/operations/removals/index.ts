export * from './previewRemoval.ts';
