export { mayUsePrompts, usePrompts } from './usePrompts.ts';
