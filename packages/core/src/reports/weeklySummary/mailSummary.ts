import {
  api,
  can,
  defaultSettings,
  figureNames,
  fillText,
  urlOf,
  writeFigure,
  type BreakdownRow,
  type DashboardQuery,
  type Figure,
  type Language,
  type Translated,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import { showCompany } from '../../accounts/companies/index.ts';
import { lapseOf } from '../../accounts/dueDates/index.ts';
import { holds, readMember } from '../../accounts/roles/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { userService } from '../../accounts/users/index.ts';
import type { Member } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { isMailSet, sendMail } from '../../infra/mail/index.ts';
import { config, MINUTE, now } from '../../infra/runtime/index.ts';
import { readBreakdown, readDashboard } from '../dashboard/index.ts';
import { stopTokenOf, WANTS_SUMMARY } from './choice.ts';

/** On Mondays, by the company's clock. */
const FROM_HOUR = 8;
const MOST_ROWS = 10;

const WORDS = {
  subject: {
    pt: '{company}: a semana de {from} a {to}',
    en: '{company}: the week of {from} to {to}',
    es: '{company}: la semana del {from} al {to}',
  },
  before: { pt: 'semana anterior: {value}', en: 'week before: {value}', es: 'semana anterior: {value}' },
  user: { pt: 'Por atendente', en: 'By agent', es: 'Por agente' },
  queue: { pt: 'Por fila', en: 'By queue', es: 'Por cola' },
  store: { pt: 'Por loja', en: 'By store', es: 'Por tienda' },
  more: {
    pt: 'Veja os tickets por trás de cada número:',
    en: 'See the tickets behind each figure:',
    es: 'Mira los tickets detrás de cada cifra:',
  },
  stop: {
    pt: 'Para não receber mais este resumo:',
    en: 'To stop this summary:',
    es: 'Para dejar de recibir este resumen:',
  },
  stopInApp: {
    pt: 'Para não receber mais este resumo, desligue-o no Dashboard.',
    en: 'To stop this summary, turn it off on the Dashboard.',
    es: 'Para dejar de recibir este resumen, desactívalo en el Panel.',
  },
} satisfies Record<string, Translated>;

const HEADLINES = [
  'supportStarted',
  'supportFinished',
  'firstReplyMedian',
  'withinTarget',
  'satisfaction',
] as const;
const IN_ROWS = ['supportStarted', 'firstReplyMedian', 'satisfaction'] as const;

export const scheduleWeeklySummaries = defineJob({
  kind: 'recurring',
  name: 'scheduleWeeklySummaries',
  every: 10 * MINUTE,
  async run() {
    if (!isMailSet()) return;
    const readers = await query<{
      companyId: number;
      userId: number;
      lastWeek: string | null;
      timeZone: string;
    }>(sql`
      SELECT users.company_id, users.id AS user_id, last_week::text,
        coalesce((SELECT value FROM settings WHERE company_id = users.company_id AND key = 'timeZone'), ${defaultSettings.timeZone}) AS time_zone
      FROM users JOIN companies ON companies.id = users.company_id LEFT JOIN weekly_summaries ON user_id = users.id
      WHERE users.active AND companies.active AND ${holds('dashboard.read')} AND ${WANTS_SUMMARY}`);
    for (const { companyId, userId, lastWeek, timeZone } of readers) {
      const monday = DateTime.fromJSDate(now(), { zone: timeZone })
        .minus({ hours: FROM_HOUR })
        .startOf('week')
        .toFormat('yyyy-LL-dd');
      if (lastWeek !== null && lastWeek >= monday) continue;
      await query(sql`
        INSERT INTO weekly_summaries (company_id, user_id, last_week) VALUES (${companyId}, ${userId}, ${monday})
        ON CONFLICT (user_id) DO UPDATE SET last_week = excluded.last_week`);
      // Whoever is new to it starts next Monday.
      if (lastWeek !== null) await scheduleJob({ companyId }, mailWeeklySummary, { userId, monday });
    }
  },
});

/** Each reader gets what their own dashboard shows. A week in which nothing happened sends nothing. */
export const mailWeeklySummary = defineJob<{ userId: number; monday: string }>({
  kind: 'external',
  name: 'mailWeeklySummary',
  atOnce: 1,
  tries: 20,
  async run(actor, { userId, monday }) {
    const reader = await readMember(actor, userId);
    const company = await showCompany(actor, actor.companyId);
    const { botLanguage, timeZone } = await readSettings(actor);
    if (!reader || !can(reader, 'dashboard.read') || lapseOf({ dueDate: company.dueDate, timeZone })) return;
    const [from, to] = [7, 1].map((days) => DateTime.fromISO(monday).minus({ days })) as [DateTime, DateTime];
    const period = { date_from: from.toFormat('yyyy-LL-dd'), date_to: to.toFormat('yyyy-LL-dd') };
    const user = await userService.find(actor, userId);
    const language = user.language ?? botLanguage;
    const figures = await writeFigures(reader, period, language);
    if (!figures) return;

    const day = (date: DateTime) =>
      date.toLocaleString({ day: 'numeric', month: 'long' }, { locale: language });
    const subject = fillText(WORDS.subject[language], {
      company: company.name,
      from: day(from),
      to: day(to),
    });
    const { PUBLIC_URL } = config();
    const link = (path: string) => new URL(path, PUBLIC_URL).href;
    const token = stopTokenOf(userId);
    const ending = PUBLIC_URL
      ? [
          `${WORDS.more[language]}\n${link(`/?${new URLSearchParams(period).toString()}`)}`,
          `${WORDS.stop[language]}\n${link(`/weekly-summary#${token}`)}`,
        ]
      : [WORDS.stopInApp[language]];
    await sendMail(actor, {
      to: user.email,
      subject,
      text: [subject, ...figures, ...ending].join('\n\n'),
      unsubscribeUrl: PUBLIC_URL && link(urlOf(api.weeklySummary.stop, { query: { token } })),
    });
  },
});

async function writeFigures(
  reader: Member,
  period: DashboardQuery,
  language: Language,
): Promise<string[] | undefined> {
  const { counters, previous } = await readDashboard(reader, period);
  if (counters.supportStarted + counters.supportFinished === 0) return undefined;
  const named = (figure: Figure, value: number | null) =>
    `${figureNames[figure][language]}: ${writeFigure(figure, value, language)}`;
  const headlines = HEADLINES.filter((figure) => counters[figure] !== null).map((figure) => {
    const value = writeFigure(figure, previous.counters[figure], language);
    return `${named(figure, counters[figure])} (${fillText(WORDS.before[language], { value })})`;
  });
  const paragraphs = [headlines.join('\n')];
  for (const by of ['store', 'queue', 'user'] as const) {
    const rows = (await readBreakdown(reader, { ...period, by }))
      .filter(({ name }) => name)
      .slice(0, MOST_ROWS);
    const lineOf = (row: BreakdownRow) =>
      [
        row.name,
        ...IN_ROWS.filter((figure) => row[figure] !== null).map((figure) => named(figure, row[figure])),
      ].join(' · ');
    if (rows.length > 1) paragraphs.push([WORDS[by][language], ...rows.map(lineOf)].join('\n'));
  }
  return paragraphs;
}
