import { lazy } from 'react';

export const SegmentsPage = lazy(() => import('./SegmentsPage.tsx'));
export const SegmentDialog = lazy(() => import('./SegmentDialog.tsx'));
export const ContactFilter = lazy(() => import('./ContactFilter.tsx'));
export { useContactCount, useSegments } from './queries.ts';
export { useContactFilterFields } from './useContactFilterFields.ts';
