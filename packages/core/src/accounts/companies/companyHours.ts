import type { DaySchedule } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { hoursChanged } from '../hours/index.ts';
import { showCompany } from './companies.ts';
import { Company } from './Company.ts';

export async function setCompanyHours(actor: Actor, id: number, schedules: DaySchedule[]) {
  const company = await showCompany(actor, id);
  await Company.update({ schedules }, { where: { id } });
  await hoursChanged.emit(actor, {});
  return { ...company, schedules };
}
