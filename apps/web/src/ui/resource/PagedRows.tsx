import { Button, Skeleton, Stack } from '@mui/material';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, ErrorState } from '../EmptyState.tsx';
import { Loading } from '../Loading.tsx';
import { RetryNotice } from '../RetryNotice.tsx';
import { sharedTexts } from '../texts.ts';
import { hairline } from '../theme/tokens.ts';
import { useTexts } from '../useTexts.ts';
import { whenVisible } from '../whenVisible.ts';

export interface ListStates {
  empty: { icon: ReactNode; title?: string; text: string; action?: ReactNode };
  failureTitle?: string;
  search: string;
  onClearSearch?: () => void;
}

interface Props<Row> extends ListStates {
  query: UseInfiniteQueryResult;
  rows?: Row[];
  children: (rows: Row[]) => ReactNode;
}

const skeletonRow = (
  <Stack direction="row" sx={{ alignItems: 'center', gap: 8, height: 40, px: 3, borderBottom: hairline }}>
    <Skeleton width="24%" />
    <Skeleton width="32%" />
    <Skeleton width="16%" />
  </Stack>
);

/** A list in each of its states: loading, failed, empty, without a match, or growing on scroll. */
export function PagedRows<Row>({
  query,
  rows,
  empty,
  search,
  onClearSearch,
  failureTitle,
  children,
}: Props<Row>) {
  const t = useTexts(sharedTexts);

  if (!rows) {
    return query.error ? (
      <ErrorState title={failureTitle} error={query.error} onRetry={query.refetch} />
    ) : (
      <Loading rows={6}>{skeletonRow}</Loading>
    );
  }
  if (rows.length === 0 && search) {
    const clear = <Button onClick={onClearSearch}>{t('clearSearch')}</Button>;
    return (
      <EmptyState icon={<SearchX />} title={t('noMatch', { search })} text={empty.title} action={clear} />
    );
  }
  if (rows.length === 0) return <EmptyState {...empty} title={empty.title ?? t('noRows')} />;

  const loadWhenNear = whenVisible(() => void query.fetchNextPage({ cancelRefetch: false }));

  return (
    <>
      {children(rows)}
      {query.hasNextPage && !query.isFetching && !query.error && (
        <div ref={loadWhenNear} style={{ height: 100, marginTop: -100, pointerEvents: 'none' }} />
      )}
      {query.isFetchingNextPage && <Loading rows={2}>{skeletonRow}</Loading>}
      <RetryNotice query={query} />
    </>
  );
}
