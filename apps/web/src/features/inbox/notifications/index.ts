export { NotificationsButton } from './NotificationsButton.tsx';
export { ringOnce } from './ringOnce.ts';
export { useTicketNotifications } from './useTicketNotifications.ts';
export { VolumeButton } from './VolumeButton.tsx';
