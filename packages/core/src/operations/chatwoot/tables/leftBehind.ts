import { Skip, type Mapping, type Row } from '../../moveIn/index.ts';

/** The report names each, so that an admin knows what to make again. */
const named = (
  table: string,
  column: string,
  kind: string,
  advice: string,
  nameOf = (row: Row) => row.text(column),
): Mapping => ({
  table,
  needs: ['id', column],
  convert(row) {
    const account = row.text('account_id') && ` of account ${row.text('account_id')}`;
    throw new Skip(
      `the ${kind} "${nameOf(row).slice(0, 100).toWellFormed()}"${account} does not come. ${advice}`,
    );
  },
});

/** The rest of its address may be a secret. */
const hostOf = (row: Row) => URL.parse(row.text('url'))?.host ?? '';

export const leftBehind: Mapping[] = [
  named('automation_rules', 'name', 'automation rule', 'Make it again as a rule'),
  named('macros', 'name', 'macro', 'Make it again'),
  named('campaigns', 'title', 'campaign', 'Make it again, if it is for WhatsApp'),
  named('portals', 'name', 'help centre', 'Balcão has none'),
  named('agent_bots', 'name', 'bot', 'Make it again as a flow or an integration'),
  named('captain_assistants', 'name', 'assistant', 'Make it again as an AI prompt'),
  named('webhooks', 'url', 'webhook to', "Make it again: Balcão's events have other forms", hostOf),
  named('integrations_hooks', 'app_id', 'integration', 'See whether Balcão has its like'),
  named('sla_policies', 'name', 'SLA', "Set a queue's targets"),
  named('custom_filters', 'name', 'saved filter', 'Make it again as a view or a segment'),
];
