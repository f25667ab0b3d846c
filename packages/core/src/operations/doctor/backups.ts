import { keptRecipient } from '../backup/index.ts';
import { fine, warning, type Check } from './finding.ts';

export const checkBackupKey: Check = {
  remedy: 'Run `balcao backup-key`, and do as it says.',
  async look() {
    const recipient = await keptRecipient();
    return recipient
      ? fine(`Backups are encrypted for ${recipient}`)
      : warning('Nobody has kept it, so backups would be lost with this server', checkBackupKey.remedy);
  },
};
