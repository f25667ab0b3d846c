import { describeNotification } from '@balcao/contracts';
import { featuresInUse } from '../../accounts/companies/index.ts';
import { readNotification, type NotificationView } from '../../inbox/notifications/index.ts';
import { sql } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { pushTo } from './pushAbout.ts';

export async function scheduleNotificationPush({ companyId, id, userId }: NotificationView): Promise<void> {
  if ((await featuresInUse(companyId)).push)
    await scheduleJob({ companyId }, pushNotification, { id, userId });
}

export const pushNotification = defineJob<{ id: number; userId: number }>({
  kind: 'external',
  name: 'pushNotification',
  atOnce: 4,
  perCompany: 2,
  tries: 1,
  run: (_actor, { id, userId }, signal) =>
    pushTo(
      sql`session_id IN (SELECT id FROM sessions WHERE user_id = ${userId})`,
      async (user, language) => {
        const unread = await readNotification(user, id);
        return unread && !unread.isRead ? describeNotification(unread, language) : undefined;
      },
      signal,
    ),
});
