export { useActions, type Action } from './actions.ts';
export { ActionButton } from './ActionButton.tsx';
export { ActionMenu } from './ActionMenu.tsx';
export { Commands } from './Commands.tsx';
export { PauseShortcuts } from './useShortcuts.ts';
