export { dashboardEndpoints as dashboard } from './dashboard/index.ts';
