import { api, type DashboardQuery, type Grouping } from '@balcao/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';

/** A busy company has ticket events all the time, so the figures follow a timer instead. */
const REFRESH_MS = 30_000;

const useFigures = <Data>(name: string, filters: DashboardQuery, queryFn: () => Promise<Data>) =>
  useQuery({
    queryKey: ['dashboard', name, filters],
    queryFn,
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });

const forChart = ({ date_from: initialDate, date_to: finalDate, ...filters }: DashboardQuery) => ({
  query: { ...filters, initialDate, finalDate },
});

export const useDashboard = (query: DashboardQuery) =>
  useFigures('summary', query, () => call(api.dashboard.show, { query }));

export const useTicketsPerDay = (filters: DashboardQuery) =>
  useFigures('perDay', filters, () => call(api.dashboard.ticketsDay, forChart(filters)));

export const useBreakdown = (filters: DashboardQuery, by: Grouping) =>
  useFigures(`by ${by}`, filters, async () => ({
    by,
    rows: await call(api.dashboard.breakdown, { query: { ...filters, by } }),
  }));

export const useTicketsPerUser = (filters: DashboardQuery) =>
  useFigures('perUser', filters, () => call(api.dashboard.ticketsUsers, forChart(filters)));
