import type { ComponentType } from 'react';
import { createSlot } from '../../../ui/index.ts';
import type { Period } from '../../reports/dashboard/index.ts';

/** Panels at the foot of the sales report. */
export const salesReportSections = createSlot<ComponentType<{ period: Period }>>();
