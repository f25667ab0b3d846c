import { api, writeMoney, type Deal, type DealBoard, type Filter } from '@balcao/contracts';
import { Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call, queryClient } from '../../../client/index.ts';
import { DragBoard, DropLane } from '../../../ui/DragBoard.tsx';
import { ErrorState, Loading, RetryNotice, toastError, useTexts } from '../../../ui/index.ts';
import { CardFace, DealCard } from './DealCard.tsx';
import { texts } from './texts.ts';
import { changeDeal } from './useDeals.ts';

/** Cards in each stage, as more are asked for. Past the last, the list takes over. */
const PAGE_SIZES = [10, 50, 200];

type Stage = DealBoard['stages'][number];

interface Props {
  pipelineId: number;
  criteria: { searchParam: string; filter?: Filter };
  onOpen: (deal: Deal) => void;
  onOverflow: () => void;
}

export function Board({ pipelineId: id, criteria, onOpen, onOverflow }: Props) {
  const t = useTexts(texts);
  const [step, setStep] = useState(0);
  const request = { params: { id }, query: { ...criteria, pageSize: PAGE_SIZES[step] } };
  const queryKey = ['deals', 'board', request];
  const query = useQuery({
    queryKey,
    queryFn: () => call(api.deals.board, request),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const stages = query.data?.stages;
  if (!stages)
    return query.error ? (
      <ErrorState error={query.error} onRetry={query.refetch} />
    ) : (
      <Loading rows={3}>
        <Skeleton variant="rounded" height={96} sx={{ mx: 8, mb: 2 }} />
      </Loading>
    );

  function move(deal: Deal, to: Stage) {
    // The card lands at once. Counts and totals follow with the server's answer.
    const landed = (stage: Stage) => [
      ...(stage.id === to.id ? [{ ...deal, stageId: to.id, daysInStage: 0 }] : []),
      ...stage.deals.filter((other) => other.id !== deal.id),
    ];
    queryClient.setQueryData(queryKey, {
      stages: stages?.map((stage) => ({ ...stage, deals: landed(stage) })),
    });
    changeDeal(deal, { stageId: to.id }).catch(toastError);
  }

  return (
    <>
      <RetryNotice query={query} />
      <DragBoard lanes={stages} onMove={move} lifted={(deal) => <CardFace deal={deal} isLifted />}>
        {stages.map((stage) => (
          <DropLane key={stage.id} lane={stage}>
            <Stack direction="row" sx={{ alignItems: 'center', gap: 2, height: 40, flexShrink: 0, px: 3 }}>
              <Typography component="h2" noWrap sx={{ fontWeight: 600 }}>
                {stage.name}
              </Typography>
              <Typography color="textSecondary">{stage.count}</Typography>
              <Typography sx={{ ml: 'auto', whiteSpace: 'nowrap' }}>{writeMoney(stage.total)}</Typography>
            </Stack>
            <Box
              sx={{
                display: 'grid',
                gridTemplateColumns: 'minmax(0, 1fr)',
                gridAutoRows: 'max-content',
                gap: 2,
                px: 2,
                pb: 2,
                overflowY: 'auto',
                position: 'relative',
              }}
            >
              {stage.deals.map((deal) => (
                <DealCard key={deal.id} deal={deal} stages={stages} onMove={move} onOpen={onOpen} />
              ))}
              {stage.deals.length === 0 && (
                <Typography color="textSecondary" align="center" sx={{ py: 8 }}>
                  {t('emptyStage')}
                </Typography>
              )}
              {stage.count > (PAGE_SIZES[step] ?? 0) && (
                <Button
                  variant="text"
                  onClick={() => (step + 1 < PAGE_SIZES.length ? setStep(step + 1) : onOverflow())}
                >
                  {t('more', { count: stage.count - stage.deals.length })}
                </Button>
              )}
            </Box>
          </DropLane>
        ))}
      </DragBoard>
    </>
  );
}
