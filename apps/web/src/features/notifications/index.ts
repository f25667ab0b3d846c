export { BarPopover } from './BarPopover.tsx';
export { CountingButton } from './CountingButton.tsx';
export { NotificationsButton } from './NotificationsButton.tsx';
export { ringOnce } from './ringOnce.ts';
export { useAlerts } from './useAlerts.ts';
export { VolumeButton } from './VolumeButton.tsx';
