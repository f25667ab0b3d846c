import type { StoredFailure } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { useLanguage } from './language.ts';

/** A stored failure in the reader's language, once the wording is here and if it knows the code. */
export function useFailureText(failure: StoredFailure | null | undefined): string | undefined {
  const language = useLanguage();
  const { data: words } = useQuery({
    queryKey: ['errorWords'],
    queryFn: async () => ({ ...(await import('./errorWords.ts')) }),
    enabled: Boolean(failure),
  });
  return failure && words?.isErrorCode(failure.code) ? words.describeFailure(failure, language) : undefined;
}
