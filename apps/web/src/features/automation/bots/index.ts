import { lazy } from 'react';

export const MenuDialog = lazy(() => import('./menu/MenuDialog.tsx'));
export const SimulatorDialog = lazy(() => import('./simulator/SimulatorDialog.tsx'));
export const ResponderFields = lazy(() => import('./ResponderFields.tsx'));
export const SimulatedCustomer = lazy(() => import('./simulator/SimulatedCustomer.tsx'));
