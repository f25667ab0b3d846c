import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';

export const notificationsKey = ['notifications'];

/** Mentions, tasks and targets. */
export const useNotifications = () =>
  useQuery({ queryKey: notificationsKey, queryFn: () => call(api.notifications.list) });
