import type { DaySchedule } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { showCompany } from './companies.ts';
import { Company } from './Company.ts';

export async function setCompanyHours(actor: Actor, id: number, schedules: DaySchedule[]) {
  const company = await showCompany(actor, id);
  await Company.update({ schedules }, { where: { id } });
  return { ...company, schedules };
}
