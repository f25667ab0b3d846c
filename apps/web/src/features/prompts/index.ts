import { lazy } from 'react';

export const PromptsPage = lazy(() => import('./PromptsPage.tsx'));
export { useHasAssistant } from './useHasAssistant.ts';
export { mayUsePrompts, usePrompts } from './usePrompts.ts';
