import { can } from '@balcao/contracts';
import { User } from '../../accounts/users/index.ts';
import { Contact, type ContactMerge } from '../../contacts/records/index.ts';
import type { TimelineReader } from '../../contacts/timeline/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { IS_TEAMS_TASK } from './Task.ts';

// What becomes of tasks when their owner leaves, or their contact is merged or exported.

/** What the team was counting on passes to whoever disables or deletes its owner. */
export async function handOverTasks({ actor, user }: { actor: UserActor; user: User }): Promise<void> {
  const passed = await query(sql`
    UPDATE tasks SET user_id = ${actor.userId} WHERE user_id = ${user.id} AND done_at IS NULL AND ${IS_TEAMS_TASK} RETURNING id`);
  if (passed.length > 0) askToRefetch(actor.companyId);
}

export async function mergeTasksOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE tasks SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

export async function exportTasksOf({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}): Promise<void> {
  const found = await query(
    sql`SELECT title, due_at, done_at, created_at FROM tasks WHERE contact_id = ${contact.id} ORDER BY id`,
  );
  if (found.length > 0) sections.tasks = found;
}

export const taskEvents = ({ actor, contactId }: TimelineReader) => ({
  task: sql`
    SELECT id, created_at, left(title, 200), '', CASE WHEN done_at IS NULL THEN 'open' ELSE 'done' END, (SELECT name FROM users WHERE id = user_id), NULL
    FROM tasks WHERE contact_id = ${contactId} AND ${can(actor, 'tasks.manage')}`,
});
