import { lazy } from 'react';

export const CampaignsPage = lazy(() => import('./CampaignsPage.tsx'));
export const CampaignReportPage = lazy(() => import('./report/ReportPage.tsx'));
export const CampaignSettingsPage = lazy(() => import('./settings/CampaignSettingsPage.tsx'));
