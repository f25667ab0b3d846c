import type { IconButtonProps } from '@mui/material';
import { ActionIcon } from '../ActionIcon.tsx';
import type { Action } from './actions.ts';

export function ActionButton({ action, ...props }: Omit<IconButtonProps, 'action'> & { action?: Action }) {
  return action && <ActionIcon label={action.label} icon={action.icon} onClick={action.run} {...props} />;
}
