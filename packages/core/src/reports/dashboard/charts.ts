import type { ChartQuery } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { attendantsOf } from './figures.ts';
import { select } from './selection.ts';
import { startsOverTime } from './traffic.ts';

const selectChart = (actor: UserActor, { initialDate, finalDate, ...filters }: ChartQuery) =>
  select(actor, { ...filters, date_from: initialDate, date_to: finalDate });

export async function ticketsPerUser(actor: UserActor, filters: ChartQuery) {
  const attendants = await attendantsOf(await selectChart(actor, filters));
  return { data: attendants.map(({ id, name, tickets }) => ({ id, nome: name, quantidade: tickets })) };
}

export async function ticketsPerDay(actor: UserActor, filters: ChartQuery) {
  const data = await startsOverTime(await selectChart(actor, filters));
  return { count: data.reduce((sum, { total }) => sum + total, 0), data };
}
