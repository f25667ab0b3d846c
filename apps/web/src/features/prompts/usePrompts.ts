import { can, hasFeature, prompts, type Prompt, type SignedInUser } from '@balcao/contracts';
import { useEffect } from 'react';
import { useResourceList } from '../../client/index.ts';

export const mayUsePrompts = (user: SignedInUser): boolean =>
  can(user, 'prompts:manage') && hasFeature(user.company, 'useOpenAi');

/** Every prompt, for a picker. Only for a user who `mayUsePrompts`. */
export function usePrompts(): Prompt[] | undefined {
  const { query, rows } = useResourceList(prompts);
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return rows;
}
