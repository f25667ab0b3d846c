import { clearAlerts, raiseAlert } from '../../accounts/alerts/index.ts';
import type { Campaign } from './Campaign.ts';

export const alertOfPause = ({ companyId, id, name }: Campaign): Promise<void> =>
  raiseAlert('campaignPaused', { companyId, subjectId: id, values: { name } });

export const clearPauseAlert = ({ companyId, id }: Campaign): Promise<void> =>
  clearAlerts(['campaignPaused'], { companyId, subjectId: id });
