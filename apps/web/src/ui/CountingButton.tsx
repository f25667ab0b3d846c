import { Box } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import { Suspense, useState, type ComponentType } from 'react';
import { ActionIcon } from './ActionIcon.tsx';
import { BarPopover } from './BarPopover.tsx';
import { CountBadge } from './CountBadge.tsx';
import { touch } from './theme/tokens.ts';

const corner = { position: 'absolute', top: -3, left: 15, display: 'flex', [touch]: { top: 3, left: 21 } };

interface Props {
  title: string;
  /** The title with the count in words. */
  label: string;
  icon: LucideIcon;
  count: number;
  content: ComponentType<{ onOpen: () => void }>;
}

/** A button of the top bar that counts what is unread, and lists it in a popover. */
export function CountingButton({ title, label, icon, count, content: Content }: Props) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <Box sx={{ position: 'relative' }}>
      <ActionIcon
        label={label}
        icon={icon}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      {count > 0 && (
        <Box aria-hidden sx={{ ...corner, scale: '0.85', transformOrigin: 'left', pointerEvents: 'none' }}>
          <CountBadge count={count} most={99} strong />
        </Box>
      )}
      <BarPopover label={title} anchor={anchor} width={360} onClose={() => setAnchor(null)}>
        <Suspense fallback={<Box sx={{ height: 200 }} />}>
          <Content onOpen={() => setAnchor(null)} />
        </Suspense>
      </BarPopover>
    </Box>
  );
}
