export { BarPopover } from './BarPopover.tsx';
export { NotificationsButton } from './NotificationsButton.tsx';
export { useAlerts } from './useAlerts.ts';
export { VolumeButton } from './VolumeButton.tsx';
