import type { Resource } from '@balcao/contracts';
import { Button, Skeleton } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { callUnchecked, type RowOf } from '../../../client/index.ts';
import { ErrorState, Loading, Page, useTexts } from '../../../ui/index.ts';
import { catalogueTexts } from './texts.ts';

interface Props<R extends Resource> {
  resource: R;
  title: string;
  back: string;
  /** For a page that has a Back of its own. */
  backLabel?: string;
  describe?: (row: RowOf<R>) => string;
  /** Given nothing on a route with no `:id`. */
  children: (row?: RowOf<R>) => ReactNode;
}

/** A page about the record that the route's `:id` names, with the way back to its list. */
export function Subpage<R extends Resource>({
  resource,
  title,
  back,
  backLabel,
  describe,
  children,
}: Props<R>) {
  const t = useTexts(catalogueTexts);
  const { id } = useParams();
  const query = useQuery({
    queryKey: ['record', resource.name, id],
    queryFn: () => callUnchecked(resource.endpoints.show, { params: { id } }) as Promise<RowOf<R>>,
    enabled: id !== undefined,
    gcTime: 0,
  });
  const tools = (
    <Button component={Link} to={back} startIcon={<ArrowLeft />}>
      {backLabel ?? t('back')}
    </Button>
  );
  return (
    <Page title={title} description={query.data && describe?.(query.data)} tools={tools} width={760}>
      {id === undefined ? (
        children()
      ) : (
        <Loaded key={id} query={query}>
          {children}
        </Loaded>
      )}
    </Page>
  );
}

export function Loaded<Data>({
  query,
  failureTitle,
  children,
}: {
  query: UseQueryResult<Data>;
  failureTitle?: string;
  children: (data: Data) => ReactNode;
}) {
  if (query.data) return children(query.data);
  if (query.error) return <ErrorState title={failureTitle} error={query.error} onRetry={query.refetch} />;
  return (
    <Loading rows={4}>
      <Skeleton height={40} />
    </Loading>
  );
}
