import { api, settingsFrom, type Setting, type Settings } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, patchQueries, useLiveEvent } from '../../../client/index.ts';

const queryKey = ['settings'];

const keep = ({ key, value }: Setting) =>
  patchQueries<Settings>(queryKey, (settings) => ({ ...settings, [key]: value }));

export function useSettings() {
  useLiveEvent('settings', ({ setting }) => keep(setting));
  return useQuery({ queryKey, queryFn: () => call(api.settings.list).then(settingsFrom), gcTime: 0 });
}

export async function saveSetting({ key, value }: Setting): Promise<void> {
  keep(await call(api.settings.update, { params: { key }, body: { value } }));
}
