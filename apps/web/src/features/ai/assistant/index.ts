export { assistantExtensions } from './extensions.tsx';
export { assistantKey } from './useHasAssistant.ts';
