import { Popper } from '@mui/material';

const APART = [{ name: 'offset', options: { offset: [0, 8] } }];

export default function TooltipBubble({ anchor }: { anchor: HTMLElement }) {
  const { tooltip, tooltipSide } = anchor.dataset;
  return (
    <Popper
      open
      aria-hidden
      anchorEl={anchor}
      placement={tooltipSide === 'right' ? 'right' : 'bottom'}
      modifiers={APART}
      sx={{
        zIndex: 'tooltip',
        maxWidth: 300,
        px: 2,
        py: 1,
        borderRadius: 1,
        fontSize: 12,
        fontWeight: 500,
        color: 'background.paper',
        bgcolor: 'text.primary',
        pointerEvents: 'none',
      }}
    >
      {tooltip}
    </Popper>
  );
}
