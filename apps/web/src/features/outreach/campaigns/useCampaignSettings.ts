import { api, type CampaignSettings } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';

async function fetchSettings() {
  const list = await call(api.campaignSettings.list);
  return Object.fromEntries(list.map(({ key, value }) => [key, JSON.parse(value)])) as CampaignSettings;
}

export const useCampaignSettings = () =>
  useQuery({ queryKey: ['campaignSettings'], queryFn: fetchSettings, gcTime: 0, refetchOnWindowFocus: true });
