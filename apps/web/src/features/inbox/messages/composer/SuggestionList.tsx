import { Box, Paper, styled, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { color, floatingShadow, touch, TypeForMoreHint } from '../../../../ui/index.ts';
import type { Suggestions } from './useSuggestions.ts';

const above = {
  position: 'absolute',
  inset: 'auto 0 calc(100% + 8px)',
  zIndex: 2,
  p: 1,
  borderRadius: '10px',
  boxShadow: floatingShadow,
};

const Row = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  minHeight: 32,
  padding: '0 8px',
  borderRadius: 6,
  cursor: 'pointer',
  color: color('text.secondary'),
  '&:hover': { backgroundColor: color('action.hover') },
  '&[aria-selected=true]': { backgroundColor: color('action.selected') },
  [touch]: { minHeight: 44 },
});

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

interface Props<Option extends { id: number }> {
  suggestions: Suggestions<Option> & { hasMore: boolean };
  label: string;
  whenEmpty?: string;
  describe: (option: Option) => { name: string; detail?: string | null; icon?: ReactNode };
}

export function SuggestionList<Option extends { id: number }>({
  suggestions,
  label,
  whenEmpty,
  describe,
}: Props<Option>) {
  const { listId, options, hasMore, chosen, onPick } = suggestions;

  function row(option: Option) {
    const { name, detail, icon } = describe(option);
    return (
      <Row
        key={option.id}
        id={`${listId}-${option.id}`}
        role="option"
        aria-selected={option === chosen}
        ref={option === chosen ? reveal : undefined}
        onClick={() => onPick(option)}
      >
        <Typography
          component="span"
          color="textPrimary"
          noWrap
          sx={{ flexShrink: 0, maxWidth: '50%', fontWeight: 500 }}
        >
          {name}
        </Typography>
        <Typography component="span" noWrap sx={{ flex: 1 }}>
          {detail}
        </Typography>
        {icon}
      </Row>
    );
  }

  return (
    // The text box keeps the focus, and with it a phone's keyboard.
    <Paper variant="outlined" sx={above} onMouseDown={(event) => event.preventDefault()}>
      {options.length === 0 ? (
        <Typography role="status" color="textSecondary" sx={{ px: 2, py: 1.5 }}>
          {whenEmpty}
        </Typography>
      ) : (
        <Box
          id={listId}
          role="listbox"
          aria-label={label}
          sx={{ maxHeight: 'min(256px, 35dvh)', overflowY: 'auto' }}
        >
          {options.map(row)}
        </Box>
      )}
      {hasMore && <TypeForMoreHint />}
    </Paper>
  );
}
