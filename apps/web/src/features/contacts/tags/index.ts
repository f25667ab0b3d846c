export { TagEditor, type TagChange } from './TagEditor.tsx';
export { useAllTags } from './useAllTags.ts';
