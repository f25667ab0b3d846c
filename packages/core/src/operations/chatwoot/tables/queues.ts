import { query, sql } from '../../../infra/database/index.ts';
import { anyColor, freeName, Skip, type Mapping, type Source } from '../../moveIn/index.ts';
import { CHANNEL_TABLES, type Inboxes } from '../inboxKinds.ts';
import { memberOf } from '../joins.ts';
import { automaticTextOf, joinsForTexts } from './customerTexts.ts';
import { HOURS, hoursOf, keepZone } from './hours.ts';
import { SEE_INBOXES } from './roles.ts';

/** There an agent sees the conversations of their inboxes, and here those of their queues. */
export const inboxQueuesOf = (source: Source, inboxes: Inboxes): Mapping => ({
  table: 'inboxes',
  into: 'queues',
  needs: ['id', 'name', 'channel_type'],
  joins: { ...joinsForTexts(source), ...(source.has('working_hours') && { hours: HOURS }) },
  alsoReads: { tables: [...Object.values(CHANNEL_TABLES), 'working_hours'], columns: ['channel_id'] },
  isOneByOne: true,
  async convert(row) {
    const [name, kind] = [await freeName(row, 'queues'), row.text('channel_type').replace('Channel::', '')];
    if (!inboxes.get(row.count('id'))?.channel)
      row.change(
        `"${name}" is of a channel that Balcão lacks (${kind}), so its conversations can be read but not answered`,
      );
    else if (row.flag('enable_auto_assignment'))
      row.change(
        'it assigned conversations by itself. Turn that on in its queue once the waiting ones are sorted out',
      );
    const hasHours = row.flag('working_hours_enabled');
    if (hasHours) await keepZone(row);
    return {
      name,
      color: anyColor(),
      schedules: hasHours ? hoursOf(row) : [],
      out_of_hours_message: hasHours ? automaticTextOf(row, 'out_of_office_message') : '',
    };
  },
});

export const teams: Mapping = {
  table: 'teams',
  into: 'queues',
  needs: ['id', 'name'],
  isOneByOne: true,
  convert: async (row) => ({ name: await freeName(row, 'queues'), color: anyColor() }),
};

function membersOf(source: Source, table: string, column: string, groups: string): Mapping {
  const member = memberOf('t.user_id', `(SELECT account_id FROM ${groups} WHERE id = t.${column})`);
  const seesOnlyOwn = `
    SELECT NOT permissions && '{${SEE_INBOXES.join()}}' FROM custom_roles
    WHERE id = (SELECT custom_role_id FROM account_users WHERE id = ${member})`;
  return {
    table,
    into: 'user_queues',
    needs: ['user_id', column],
    key: ['user_id', 'queue_id'],
    joins: { user_id: member, ...(source.has('custom_roles') && { sees_only_own: seesOnlyOwn }) },
    refers: { user_id: 'account_users', [column]: groups },
    owner: [column],
    convert(row) {
      if (row.flag('sees_only_own')) throw new Skip('their role shows only their own conversations');
      return { user_id: row.parent('user_id').id, queue_id: row.parent(column).id };
    },
  };
}

export const teamMembersOf = (source: Source): Mapping =>
  membersOf(source, 'team_members', 'team_id', 'teams');

export const inboxMembersOf = (source: Source): Mapping => ({
  ...membersOf(source, 'inbox_members', 'inbox_id', 'inboxes'),
  /** Only the admins saw an inbox with no member. Were they not in its queue, its tickets would be moved to the agents'. */
  settle: (ours) =>
    query(sql`
      INSERT INTO user_queues (company_id, user_id, queue_id)
      SELECT company_id, users.id, queues.id FROM queues JOIN users USING (company_id)
      WHERE ${ours} AND profile = 'admin' AND NOT EXISTS (SELECT FROM user_queues WHERE queue_id = queues.id)`),
});
