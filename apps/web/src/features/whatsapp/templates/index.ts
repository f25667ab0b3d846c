import { lazy } from 'react';

export const ReplyWindow = lazy(() => import('./ReplyWindow.tsx'));
export const TemplateField = lazy(() => import('./TemplateField.tsx'));
