import { can, writeMoney, type Deal } from '@balcao/contracts';
import { Box, Link, Stack, Typography } from '@mui/material';
import { CircleCheck, CircleX, Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useUser } from '../../../client/index.ts';
import {
  ActionIcon,
  hairline,
  optionsOf,
  RetryNotice,
  Select,
  toastError,
  useTexts,
} from '../../../ui/index.ts';
import { usePipelines } from '../pipelines/index.ts';
import { BalanceDue } from './BalanceDue.tsx';
import { NextStep } from './NextStep.tsx';
import { texts } from './texts.ts';
import { changeDeal, useContactDeals, useDealTitle } from './useDeals.ts';
import { useOutcome } from './useOutcome.tsx';

const DealDialog = lazy(async () => ({ default: (await import('./DealDialog.tsx')).DealDialog }));

/** The timeline has the rest. */
const MOST_DECIDED = 3;

export default function ContactDeals({ contactId }: { contactId: number }) {
  return can(useUser(), 'deals.manage') && <Deals contactId={contactId} />;
}

function Deals({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const query = useContactDeals(contactId);
  const [editing, setEditing] = useState<{ deal?: Deal }>();
  const { open = [], decided = [] } = Object.groupBy(query.data?.deals ?? [], ({ status }) =>
    status === 'open' ? status : 'decided',
  );
  return (
    <Stack component="section" aria-label={t('deals')} sx={{ gap: 3, p: 4, borderTop: hairline }}>
      <Stack direction="row" sx={{ alignItems: 'center', my: -1.5 }}>
        <Typography component="h3" sx={{ flex: 1, fontWeight: 600 }}>
          {t('deals')}
        </Typography>
        <ActionIcon label={t('add')} icon={Plus} onClick={() => setEditing({})} />
      </Stack>
      <RetryNotice query={query} />
      {[...open, ...decided.slice(0, MOST_DECIDED)].map((deal) => (
        <Row key={deal.id} deal={deal} onOpen={() => setEditing({ deal })} />
      ))}
      <Suspense>
        {editing && <DealDialog {...editing} contactId={contactId} onClose={() => setEditing(undefined)} />}
      </Suspense>
    </Stack>
  );
}

function Row({ deal, onOpen }: { deal: Deal; onOpen: () => void }) {
  const t = useTexts(texts);
  const name = useDealTitle()(deal);
  const outcome = useOutcome(deal);
  const stages = usePipelines().data?.find(({ id }) => id === deal.pipelineId)?.stages;
  return (
    <Box component="article" aria-label={name}>
      <Stack direction="row" sx={{ alignItems: 'baseline', gap: 2 }}>
        <Link
          component="button"
          color="inherit"
          underline="hover"
          align="left"
          noWrap
          onClick={onOpen}
          sx={{ flex: 1, minHeight: 24 }}
        >
          {name}
        </Link>
        <Typography sx={{ fontWeight: 500, whiteSpace: 'nowrap' }}>{writeMoney(deal.value)}</Typography>
      </Stack>
      <BalanceDue deal={deal} />
      {deal.status === 'open' ? (
        <>
          <NextStep deal={deal} />
          <Stack direction="row" sx={{ alignItems: 'center', gap: 1, mt: 1 }}>
            <Select
              input={{ inputProps: { 'aria-label': t('stageOf', { name }) }, sx: { flex: 1, minWidth: 0 } }}
              value={deal.stageId}
              options={optionsOf(stages ?? [{ id: deal.stageId, name: deal.stageName }])}
              onChange={(stageId) => void changeDeal(deal, { stageId: Number(stageId) }).catch(toastError)}
            />
            <ActionIcon
              label={t('win')}
              icon={CircleCheck}
              onClick={outcome.win}
              sx={{ color: 'success.main' }}
            />
            <ActionIcon
              label={t('lose')}
              icon={CircleX}
              onClick={outcome.lose}
              sx={{ color: 'error.main' }}
            />
          </Stack>
        </>
      ) : (
        <Typography variant="caption" color={deal.status === 'won' ? 'success' : 'textSecondary'}>
          {[t(deal.status), deal.lostReason].filter(Boolean).join(' · ')}
        </Typography>
      )}
      {outcome.dialog}
    </Box>
  );
}
