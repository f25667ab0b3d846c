import { isSettingKey, planFlags, readVideoCode, recurrences, settingValues } from '@balcao/contracts';
import { z } from 'zod';
import { changeSetting } from '../../../accounts/settings/index.ts';
import { sql } from '../../../infra/database/index.ts';
import { exists, HIDDEN_COMPANY, openCompany, Skip, type Mapping } from '../../moveIn/index.ts';
import { attachmentOf } from '../publicFolder.ts';
import { hoursOf, keepZoneAndHolidays } from './hours.ts';

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const plans: Mapping = {
  table: 'Plans',
  into: 'plans',
  needs: ['id', 'name'],
  lends: [],
  convert: (row) => ({
    name: row.text('name'),
    users: row.count('users'),
    connections: row.count('connections'),
    queues: row.count('queues'),
    value: row.number(row.has('value') ? 'value' : 'amount') ?? 0,
    is_public: row.flag('isPublic', true),
    ...Object.fromEntries(planFlags.map((flag) => [snakeCase(flag), row.flag(flag, true)])),
  }),
};

export const companies: Mapping = {
  table: 'Companies',
  into: 'companies',
  needs: ['id', 'name'],
  lends: ['recurrence'],
  convert: (row) => ({
    ...HIDDEN_COMPANY,
    name: row.text('name'),
    email: row.text('email').trim().toLowerCase(),
    phone: row.text('phone'),
    due_date: row.day('dueDate'),
    recurrence: row.parsed('recurrence', z.enum(recurrences)) ?? 'MENSAL',
    schedules: hoursOf(row),
  }),
  // There, groups become tickets unless a setting says otherwise.
  async afterInsert(rows) {
    for (const row of rows) {
      const companyId = Number(row.fields?.id);
      await changeSetting({ companyId }, 'CheckMsgIsGroup', 'disabled');
      await keepZoneAndHolidays(row, companyId, 'company');
    }
  },
};

export const opening: Mapping = {
  table: 'Companies',
  pass: 'again',
  needs: [],
  refers: { id: 'Companies', planId: 'Plans' },
  async convert(row) {
    const { id: companyId } = row.parent('id');
    const planId = row.idOf('planId');
    if (!planId) row.change('it had no plan, and gets one with no limits');
    await openCompany(companyId, row.flag('status', true), planId);
  },
};

export const settings: Mapping = {
  table: 'Settings',
  needs: ['key', 'value'],
  async convert(row) {
    const [key, value] = [row.text('key'), row.text('value')];
    if (!isSettingKey(key)) throw new Skip(`Balcão has no setting ${key}`);
    if (!settingValues.shape[key].safeParse(value).success)
      throw new Skip(`Balcão's ${key} has no such value`);
    await changeSetting({ companyId: row.companyId }, key, value);
  },
};

export const invoices: Mapping = {
  table: 'Invoices',
  into: 'invoices',
  needs: ['value', 'dueDate'],
  isOneByOne: true,
  async convert(row) {
    const isPaid = row.text('status') === 'paid';
    const isSecond =
      !isPaid && (await exists('invoices', sql`company_id = ${row.companyId} AND status = 'open'`));
    if (isSecond) row.change('withdrawn, since a company has one open invoice');
    return {
      detail: row.text('detail'),
      value: row.number('value') ?? 0,
      recurrence: row.find('companyId')?.recurrence ?? 'MENSAL',
      due_date: row.day('dueDate') ?? row.day('createdAt'),
      status: isPaid ? 'paid' : isSecond ? 'withdrawn' : 'open',
      paid_at: isPaid ? row.updatedAt : null,
    };
  },
};

export const helps: Mapping = {
  table: 'Helps',
  into: 'helps',
  needs: ['title'],
  convert: (row) => ({
    title: row.text('title'),
    description: row.text('description'),
    video: row.parsed('video', z.string().transform(readVideoCode)) ?? '',
  }),
};

export const announcements: Mapping = {
  table: 'Announcements',
  into: 'announcements',
  needs: ['title', 'text'],
  convert: async (row) => ({
    title: row.text('title'),
    text: row.text('text'),
    priority: Math.min(row.count('priority') || 3, 3),
    status: row.flag('status', true),
    file_id: await attachmentOf(row, 'announcements'),
  }),
};
