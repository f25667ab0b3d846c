import { isDeepStrictEqual } from 'node:util';
import { defaultLanguage, type Language } from '@balcao/contracts';
import { query, sql, storable, transaction } from '../../infra/database/index.ts';
import { queueMail } from '../../infra/mail/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { config, DAY, fromNow, HOUR, now } from '../../infra/runtime/index.ts';
import { holds } from '../roles/index.ts';
import { describeAlert, type Details } from './describeAlert.ts';
import { alertKinds, type AlertKind } from './kinds.ts';

/** What an alert is about: a record, or with no `subjectId` the company itself. */
interface Subject {
  companyId: number;
  subjectId?: number;
}

export type AlertCause = Subject & Details;

const about = ({ companyId, subjectId = 0 }: Subject) =>
  sql`company_id = ${companyId} AND subject_id = ${subjectId}`;

const announce = (companyId: number) =>
  publish('alert', { companyId, rooms: [room.holders('settings.manage')] }, { action: 'update' });

/** Tells a company's admins, in the app and by e-mail. A repeat only brings the details up to date. */
export const raiseAlert = (kind: AlertKind, cause: AlertCause): Promise<void> =>
  transaction(async () => {
    const { companyId, subjectId = 0, ...details } = cause;
    const at = now();
    const changed = await query(sql`
      INSERT INTO alerts (company_id, kind, subject_id, details, raised_at)
      VALUES (${companyId}, ${kind}, ${subjectId}, ${JSON.stringify(storable(details))}, ${at})
      ON CONFLICT (company_id, kind, subject_id) DO UPDATE SET details = excluded.details, is_cleared = false,
        raised_at = CASE WHEN alerts.is_cleared THEN excluded.raised_at ELSE alerts.raised_at END
      WHERE alerts.is_cleared OR alerts.details <> excluded.details RETURNING id`);
    if (changed.length > 0) announce(companyId);

    // A cause that comes and goes must not fill a mailbox.
    const pause = alertKinds[kind].isWatched ? HOUR : DAY;
    const unmailed = await query(sql`
      UPDATE alerts SET mailed_at = ${at} WHERE ${about(cause)} AND kind = ${kind}
        AND (mailed_at IS NULL OR mailed_at < least(raised_at, ${fromNow(-pause)})) RETURNING id`);
    if (unmailed.length > 0) await mailAdmins(companyId, kind, details);
  });

export async function clearAlerts(kinds: AlertKind[], subject: Subject): Promise<void> {
  const cleared = await query(sql`
    UPDATE alerts SET is_cleared = true WHERE ${about(subject)} AND kind = ANY(${kinds}) AND NOT is_cleared RETURNING id`);
  if (cleared.length > 0) announce(subject.companyId);
}

/** For a recurring job that has found every present cause of a kind, in all companies: the others are gone. */
export async function setAlerts(kind: AlertKind, causes: AlertCause[]): Promise<void> {
  const keyOf = ({ companyId, subjectId = 0 }: Subject) => `${companyId} ${subjectId}`;
  const raised = await query<Subject & { details: Details; isMailed: boolean }>(sql`
    SELECT company_id, subject_id, details, mailed_at >= raised_at AS is_mailed FROM alerts
    WHERE kind = ${kind} AND NOT is_cleared`);
  const gone = new Map(raised.map((alert) => [keyOf(alert), alert]));
  for (const cause of causes) {
    const known = gone.get(keyOf(cause));
    gone.delete(keyOf(cause));
    if (!known?.isMailed || !isDeepStrictEqual(known.details.values, cause.values))
      await raiseAlert(kind, cause);
  }
  for (const alert of gone.values()) await clearAlerts([kind], alert);
}

async function mailAdmins(companyId: number, kind: AlertKind, details: Details): Promise<void> {
  const { PUBLIC_URL } = config();
  const told = alertKinds[kind].isForSupers ? sql`super` : holds('settings.manage');
  const admins = await query<{ email: string; language: Language | null }>(sql`
    SELECT users.email, language FROM users JOIN companies ON companies.id = company_id
    WHERE company_id = ${companyId} AND ${told} AND users.active AND companies.active`);
  for (const { email, language } of admins) {
    const { title, text, link } = describeAlert(kind, details, language ?? defaultLanguage);
    const address = PUBLIC_URL ? `\n\n${new URL(link, PUBLIC_URL).href}` : '';
    await queueMail({ companyId }, { to: email, subject: title, text: `${title}.\n\n${text}${address}` });
  }
}
