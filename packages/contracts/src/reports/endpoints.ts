export { dashboardEndpoints as dashboard } from './dashboard/index.ts';
export { supervisionEndpoints as supervision } from './supervision/index.ts';
export { weeklySummaryEndpoints as weeklySummary } from './weeklySummary/index.ts';
