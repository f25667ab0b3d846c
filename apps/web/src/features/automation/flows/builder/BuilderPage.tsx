import { api } from '@balcao/contracts';
import { Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ReactFlowProvider } from '@xyflow/react';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { call, refetch, useLiveEvent } from '../../../../client/index.ts';
import { ErrorState, HEADER_HEIGHT, Loading } from '../../../../ui/index.ts';
import { Builder } from './Builder.tsx';

export default function BuilderPage() {
  const id = Number(useParams().id);
  const [openings, setOpenings] = useState(0);
  const flow = useQuery({ queryKey: ['flow', id], queryFn: () => call(api.flows.show, { params: { id } }) });
  // Read once for each opening. From then on the editor holds the draft.
  const draft = useQuery({
    queryKey: ['flowDraft', id, openings],
    queryFn: () => call(api.flows.showDraft, { params: { id } }),
    staleTime: 'static',
    gcTime: 0,
  });
  useLiveEvent('flow', () => void refetch(['flow', id]));

  if (flow.data && draft.data)
    return (
      <ReactFlowProvider key={`${id} ${openings}`}>
        <Builder flow={flow.data} draft={draft.data} onReopen={() => setOpenings(openings + 1)} />
      </ReactFlowProvider>
    );
  const error = flow.error ?? draft.error;
  if (error)
    return <ErrorState error={error} onRetry={() => Promise.all([flow.refetch(), draft.refetch()])} />;
  return (
    <Loading>
      <Skeleton variant="rectangular" height={HEADER_HEIGHT} />
    </Loading>
  );
}
