import { changeSetting } from '../../../accounts/settings/index.ts';
import { endSnooze } from '../../../inbox/tickets/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { scheduleJobs } from '../../../infra/jobs/index.ts';
import { HIDDEN_COMPANY, openCompany, type Mapping } from '../../moveIn/index.ts';
import { languageOf } from '../joins.ts';

const ACTIVE = 0;

export const accounts: Mapping = {
  table: 'accounts',
  into: 'companies',
  needs: ['id', 'name'],
  lends: [],
  convert: (row) => ({ ...HIDDEN_COMPANY, name: row.text('name') }),
  async afterInsert(rows) {
    for (const row of rows) {
      const company = { companyId: Number(row.fields?.id) };
      await changeSetting(company, 'botLanguage', languageOf(row));
      // Each connection has one queue, which holds its inbox's hours.
      await changeSetting(company, 'sendGreetingMessageOneQueues', 'enabled');
      await changeSetting(company, 'scheduleType', 'queue');
    }
  },
};

export const opening: Mapping = {
  table: 'accounts',
  pass: 'again',
  needs: [],
  refers: { id: 'accounts' },
  async convert(row) {
    const { id: companyId } = row.parent('id');
    const isActive = row.count('status') === ACTIVE;
    if (!isActive) row.change('it was suspended, and still is');
    await openCompany(companyId, isActive);
    const snoozed = await query<{ id: number; snoozedUntil: Date }>(
      sql`SELECT id, snoozed_until FROM tickets WHERE company_id = ${companyId} AND is_snoozed AND snoozed_until IS NOT NULL`,
    );
    await scheduleJobs(
      { companyId },
      endSnooze,
      snoozed.map(({ id }) => ({ ticketId: id })),
      snoozed.map(({ snoozedUntil }) => snoozedUntil),
    );
  },
};
