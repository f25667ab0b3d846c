import { randomBytes } from 'node:crypto';
import {
  readHolidays,
  type api,
  type DaySchedule,
  type ParsedRequestOf,
  type ResultOf,
  type SiteChatLook,
} from '@balcao/contracts';
import { readBranding } from '../../accounts/branding/index.ts';
import { closedUntil } from '../../accounts/hours/index.ts';
import { readSettings, readTypedNumber } from '../../accounts/settings/index.ts';
import type { Connection } from '../../channels/connections/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { siteChatSettingsOf } from '../channel/index.ts';
import { spendAsVisitor } from './limits.ts';
import { authenticateVisitor, readUserToken, signVisitorToken } from './tokens.ts';
import { accountOfVisitor, isAnonymous, visitorKeyOf, type Person } from './visitor.ts';
import { whatsAppNumberOf } from './whatsAppNumber.ts';

type Call = typeof api.visitors.session;

/** A visitor meets the company, and never the product or whoever hosts it. */
export async function lookOfSiteChat(connection: Connection): Promise<SiteChatLook> {
  const { companyId } = connection;
  const { accents, logoUrl } = await readBranding(companyId);
  const { name, hasLogo } = await queryOne<{ name: string; hasLogo: boolean }>(sql`
    SELECT coalesce(nullif(brandings.name, ''), companies.name) AS name, logo IS NOT NULL AS has_logo
    FROM companies LEFT JOIN brandings ON company_id = companies.id WHERE companies.id = ${companyId}`);
  return {
    name,
    accents,
    logoUrl: hasLogo ? logoUrl : null,
    language: (await readSettings(connection)).botLanguage,
  };
}

export async function startVisitorSession(
  connection: Connection,
  body: ParsedRequestOf<Call>['body'],
  ipAddress?: string,
): Promise<ResultOf<Call>> {
  const known = await personIn(connection, body);
  const person = isAnonymous(known) ? { ...known, ...body.form } : known;
  if (body.form?.phone) await readTypedNumber(connection, body.form.phone, 'form.phone');
  const visitor = { ...person, connection };
  await spendAsVisitor({ ...visitor, ipAddress }, 'reads');
  const { welcome, asksName, asksEmail, asksPhone } = siteChatSettingsOf(connection);
  const asked = [asksName && 'name', asksEmail && 'email', asksPhone && 'phone'] as const;
  return {
    ...(await lookOfSiteChat(connection)),
    token: (!isAnonymous(person) && !body.userToken && body.token) || signVisitorToken(visitor),
    visitor: visitorKeyOf(accountOfVisitor(visitor)),
    welcome,
    asks: isAnonymous(person) ? asked.flatMap((part) => (part && !person[part] ? [part] : [])) : [],
    closed: await closedPeriodOf(connection),
    offersWhatsApp: (await whatsAppNumberOf(connection)) !== undefined,
  };
}

async function personIn(
  connection: Connection,
  { token, userToken }: ParsedRequestOf<Call>['body'],
): Promise<Person> {
  if (userToken) return readUserToken(connection, userToken);
  if (!token) return { id: randomBytes(16).toString('base64url') };
  const { connection: own, ...person } = await authenticateVisitor(token);
  if (own.id !== connection.id) throw new AppError('ERR_VISITOR_SESSION');
  return person;
}

/** With hours by queue, it is open while any of its queues is. */
async function closedPeriodOf(connection: Connection): Promise<{ until: Date | null } | null> {
  const { scheduleType, holidays, timeZone } = await readSettings(connection);
  if (scheduleType === 'disabled') return null;
  const weeks = await query<{ schedules: DaySchedule[] }>(
    scheduleType === 'company'
      ? sql`SELECT schedules FROM companies WHERE id = ${connection.companyId}`
      : sql`SELECT schedules FROM connection_queues JOIN queues ON id = queue_id WHERE connection_id = ${connection.id}`,
  );
  const openings = weeks.map(({ schedules: week }) =>
    closedUntil({ week, holidays: readHolidays(holidays), timeZone }, now().getTime()),
  );
  if (openings.length === 0 || openings.includes(undefined)) return null;
  const soonest = Math.min(...openings.map(Number));
  return { until: soonest < Infinity ? new Date(soonest) : null };
}
