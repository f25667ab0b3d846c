import { api, can, hasFeature, type Prompt } from '@balcao/contracts';
import { call, useUser, useWholeList } from '../../../client/index.ts';

async function fetchFrom(pageNumber: number): Promise<Prompt[]> {
  const { prompts, hasMore } = await call(api.prompts.list, { query: { pageNumber } });
  return hasMore ? [...prompts, ...(await fetchFrom(pageNumber + 1))] : prompts;
}

/** Missing until they have loaded, and for a user who may not read them. */
export function usePrompts(): Prompt[] | undefined {
  const user = useUser();
  const mayRead = can(user, 'prompts.manage') && hasFeature(user.company, 'useOpenAi');
  const { data } = useWholeList<Prompt>('prompt', async () => (mayRead ? fetchFrom(1) : []));
  return mayRead ? data : undefined;
}
