import { Box, Stack, Typography } from '@mui/material';
import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { ActionIcon, hairline, onePane, sharedTexts, useTexts } from '../../../../ui/index.ts';

interface Props {
  title: string;
  icon: LucideIcon;
  tools?: ReactNode;
  /** Stays in sight under what scrolls. */
  footer?: ReactNode;
  onClose: () => void;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** Beside the canvas, or over it on a narrow screen. */
export function SidePane({ title, icon, tools, footer, onClose, ref, children }: Props) {
  const t = useTexts(sharedTexts);
  return (
    <Stack
      component="section"
      aria-label={title}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onClose();
      }}
      sx={{
        width: 348,
        flexShrink: 0,
        borderLeft: hairline,
        bgcolor: 'background.paper',
        [onePane]: { position: 'absolute', inset: 0, zIndex: 6, width: 'auto', border: 0 },
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', py: 2, pl: 4, pr: 2 }}>
        <Box component={icon} sx={{ mr: 2, color: 'text.secondary' }} />
        <Typography variant="h2" noWrap sx={{ flex: 1 }}>
          {title}
        </Typography>
        {tools}
        <ActionIcon label={t('close')} icon={X} onClick={onClose} />
      </Stack>
      <Stack
        ref={ref}
        tabIndex={-1}
        sx={{
          flex: 1,
          gap: 4,
          p: 4,
          pt: 1,
          overflowY: 'auto',
          outline: 0,
          container: 'sidePane / inline-size',
          '& > *': { flexShrink: 0 },
        }}
      >
        {children}
      </Stack>
      <Stack
        sx={{
          gap: 1,
          p: 2,
          maxHeight: '30%',
          overflowY: 'auto',
          borderTop: hairline,
          '&:empty': { display: 'none' },
        }}
      >
        {footer}
      </Stack>
    </Stack>
  );
}
