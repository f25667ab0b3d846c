import { Box, Paper, styled, Typography } from '@mui/material';
import { Paperclip } from 'lucide-react';
import {
  color,
  floatingShadow,
  sharedTexts,
  touch,
  TypeForMoreHint,
  useTexts,
} from '../../../../ui/index.ts';
import { plainText } from '../formatting/parseFormatting.ts';
import { texts } from './texts.ts';
import type { QuickMessages } from './useQuickMessages.ts';

const above = {
  position: 'absolute',
  inset: 'auto 0 calc(100% + 8px)',
  zIndex: 2,
  p: 1,
  borderRadius: '10px',
  boxShadow: floatingShadow,
};

const Option = styled('div')({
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

export function QuickMessageList({ query, listId, options, hasMore, chosen, onPick }: QuickMessages) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  return (
    // The text box keeps the focus, and with it a phone's keyboard.
    <Paper variant="outlined" sx={above} onMouseDown={(event) => event.preventDefault()}>
      {options.length === 0 ? (
        <Typography role="status" color="textSecondary" sx={{ px: 2, py: 1.5 }}>
          {query.error?.message ?? (query.data ? t('noQuickMessage') : shared('loading'))}
        </Typography>
      ) : (
        <Box
          id={listId}
          role="listbox"
          aria-label={t('quickMessages')}
          sx={{ maxHeight: 'min(256px, 35dvh)', overflowY: 'auto' }}
        >
          {options.map((option) => (
            <Option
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
                /{option.shortcode}
              </Typography>
              <Typography component="span" noWrap sx={{ flex: 1 }}>
                {plainText(option.message.slice(0, 200)) || option.mediaName}
              </Typography>
              {option.mediaPath && <Paperclip role="img" aria-label={option.mediaName ?? ''} />}
            </Option>
          ))}
        </Box>
      )}
      {hasMore && <TypeForMoreHint />}
    </Paper>
  );
}
