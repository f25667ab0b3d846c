import { writeMoney, type Deal } from '@balcao/contracts';
import { useDraggable } from '@dnd-kit/core';
import { Box, Divider, IconButton, Link, Menu, MenuItem, Stack, Typography } from '@mui/material';
import { ArrowLeftRight, CircleCheck, CircleX, GripVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionIcon, floatingShadow, hairline, useTexts } from '../../../ui/index.ts';
import { BalanceDue } from './BalanceDue.tsx';
import { NextStep } from './NextStep.tsx';
import { texts } from './texts.ts';
import { useDealTitle } from './useDeals.ts';
import { useOutcome } from './useOutcome.tsx';

interface Props<Stage> {
  deal: Deal;
  stages: Stage[];
  onMove: (deal: Deal, to: Stage) => void;
  onOpen: (deal: Deal) => void;
}

/** A pointer drags it from anywhere, the keyboard from its grip. Its menu moves it with no dragging at all. */
export function DealCard<Stage extends { id: number; name: string }>({
  deal,
  stages,
  onMove,
  onOpen,
}: Props<Stage>) {
  const t = useTexts(texts);
  const name = useDealTitle()(deal);
  const outcome = useOutcome(deal);
  const [anchor, setAnchor] = useState<HTMLElement>();
  const { setNodeRef, setActivatorNodeRef, listeners, attributes, isDragging } = useDraggable({
    id: deal.id,
    data: { card: deal, from: deal.stageId },
  });
  const choosing = (run: () => void) => () => {
    setAnchor(undefined);
    run();
  };
  return (
    <>
      <Box
        ref={setNodeRef}
        {...listeners}
        sx={{
          opacity: isDragging ? 0.4 : 1,
          cursor: 'grab',
          touchAction: 'manipulation',
          userSelect: 'none',
        }}
      >
        <CardFace deal={deal} onOpen={() => onOpen(deal)}>
          <IconButton
            ref={setActivatorNodeRef}
            {...attributes}
            aria-roledescription={undefined}
            aria-label={t('drag', { name })}
            sx={{ cursor: 'inherit' }}
          >
            <GripVertical />
          </IconButton>
          <ActionIcon
            label={t('move', { name })}
            icon={ArrowLeftRight}
            onClick={({ currentTarget }) => setAnchor(currentTarget)}
          />
        </CardFace>
      </Box>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          {stages
            .filter(({ id }) => id !== deal.stageId)
            .map((stage) => (
              <MenuItem key={stage.id} onClick={choosing(() => onMove(deal, stage))}>
                {stage.name}
              </MenuItem>
            ))}
          <Divider component="li" />
          <MenuItem onClick={choosing(outcome.win)}>
            <CircleCheck /> {t('win')}
          </MenuItem>
          <MenuItem onClick={choosing(outcome.lose)}>
            <CircleX /> {t('lose')}
          </MenuItem>
        </Menu>
      )}
      {outcome.dialog}
    </>
  );
}

export function CardFace({
  deal,
  isLifted,
  onOpen,
  children,
}: {
  deal: Deal;
  isLifted?: boolean;
  onOpen?: () => void;
  children?: ReactNode;
}) {
  const t = useTexts(texts);
  const title = useDealTitle()(deal);
  const { contactName, value, ownerName, daysInStage: count } = deal;
  return (
    <Stack
      component="article"
      aria-label={title}
      direction="row"
      sx={{
        p: 1,
        pl: 3,
        border: hairline,
        borderRadius: '8px',
        bgcolor: 'background.paper',
        ...(isLifted && { boxShadow: floatingShadow, cursor: 'grabbing' }),
      }}
    >
      <Box sx={{ flex: 1, minWidth: 0, py: 1 }}>
        <Link
          component="button"
          color="inherit"
          underline="hover"
          align="left"
          noWrap
          onClick={onOpen}
          sx={{ display: 'block', width: '100%', minHeight: 24, fontWeight: 600 }}
        >
          {title}
        </Link>
        <Typography noWrap color="textSecondary">
          {contactName}
        </Typography>
        <Typography sx={{ my: 0.5, fontWeight: 500 }}>{writeMoney(value)}</Typography>
        <Typography variant="caption" component="p" color="textSecondary" noWrap>
          {[count > 0 ? t('days', { count }) : t('today'), ownerName].filter(Boolean).join(' · ')}
        </Typography>
        <BalanceDue deal={deal} />
        <NextStep deal={deal} />
      </Box>
      <Stack sx={{ justifyContent: 'space-between' }}>{children}</Stack>
    </Stack>
  );
}
