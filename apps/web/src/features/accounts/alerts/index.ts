export { AlertsButton } from './AlertsButton.tsx';
export { useAdminAlerts } from './useAdminAlerts.ts';
