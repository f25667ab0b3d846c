import type { Resource } from '@balcao/contracts';
import { Button, Skeleton, Stack } from '@mui/material';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useResourceList, type RowOf } from '../../client/index.ts';
import { EmptyState, ErrorState } from '../EmptyState.tsx';
import { Loading } from '../Loading.tsx';
import { RetryNotice } from '../RetryNotice.tsx';
import { sharedTexts } from '../texts.ts';
import { hairline } from '../theme/tokens.ts';
import { useTexts } from '../useTexts.ts';

export interface RowsProps<R extends Resource> {
  resource: R;
  isListed?: (row: RowOf<R>) => boolean;
  empty: { icon: ReactNode; text: string };
  failureTitle?: string;
  search: string;
  onClearSearch: () => void;
}

const skeletonRow = (
  <Stack direction="row" sx={{ alignItems: 'center', gap: 8, height: 40, px: 3, borderBottom: hairline }}>
    <Skeleton width="24%" />
    <Skeleton width="32%" />
    <Skeleton width="16%" />
  </Stack>
);

/** A list in each of its states: loading, failed, empty, without a match, or growing on scroll. */
export function ResourceRows<R extends Resource>({
  resource,
  isListed = () => true,
  empty,
  search,
  onClearSearch,
  failureTitle,
  children,
}: RowsProps<R> & { children: (rows: RowOf<R>[]) => ReactNode }) {
  const t = useTexts(sharedTexts);
  const { query, rows } = useResourceList(resource, search);
  const listed = rows?.filter(isListed);

  if (!listed) {
    return query.error ? (
      <ErrorState title={failureTitle} error={query.error} onRetry={query.refetch} />
    ) : (
      <Loading rows={6}>{skeletonRow}</Loading>
    );
  }
  if (listed.length === 0 && search) {
    const clear = <Button onClick={onClearSearch}>{t('clearSearch')}</Button>;
    return <EmptyState icon={<SearchX />} title={t('noMatch', { search })} action={clear} />;
  }
  if (listed.length === 0) return <EmptyState title={t('noRows')} {...empty} />;

  function loadWhenNear(end: HTMLDivElement) {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void query.fetchNextPage({ cancelRefetch: false });
    });
    observer.observe(end);
    return () => observer.disconnect();
  }

  return (
    <>
      {children(listed)}
      {query.hasNextPage && !query.isFetching && !query.error && (
        <div ref={loadWhenNear} style={{ height: 100, marginTop: -100, pointerEvents: 'none' }} />
      )}
      {query.isFetchingNextPage && <Loading rows={2}>{skeletonRow}</Loading>}
      <RetryNotice query={query} />
    </>
  );
}
