import { api, hasFeature } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, useUser } from '../../../client/index.ts';

export const assistantKey = ['assistant'];

/** Whether the AI's tools are offered to agents. They get no events about prompts, so it is asked again now and then. */
export function useHasAssistant(): boolean {
  const enabled = hasFeature(useUser().company, 'useOpenAi');
  const { data } = useQuery({
    queryKey: assistantKey,
    queryFn: () => call(api.assistant.status),
    staleTime: 60_000,
    enabled,
  });
  return enabled && data?.isAvailable === true;
}
