// What rules and sequences take over from campaigns.
import { readSettings } from '../../accounts/settings/index.ts';
import type { SendingPolicy } from '../../automation/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { openingFrom, type PaceRules } from './pace.ts';
import { readCampaignSettings } from './readSettings.ts';

/** A campaign's time is chosen by a person, and a follow-up's by nobody: with no hours set, it still keeps to the day. */
export const withDaytime = (rules: PaceRules): PaceRules =>
  rules.sendFrom || rules.sendUntil ? rules : { ...rules, sendFrom: '08:00', sendUntil: '20:00' };

const isOptedOut = sql`(EXISTS (SELECT FROM opt_outs WHERE contact_id = contacts.id) OR EXISTS (
  SELECT FROM identities JOIN opt_outs ON (opt_outs.company_id, person) = (identities.company_id, value)
  WHERE identities.contact_id = contacts.id OFFSET 0))`;

export async function sendingPolicyOf(actor: Actor): Promise<SendingPolicy> {
  const { timeZone } = await readSettings(actor);
  const rules = withDaytime({ ...(await readCampaignSettings(actor)), timeZone });
  return { isOptedOut, openingFrom: (at) => openingFrom(at, rules) };
}
