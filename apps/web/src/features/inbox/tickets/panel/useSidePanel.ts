import { useMediaQuery } from '@mui/material';
import { useState } from 'react';
import { browserStorage } from '../../../../client/index.ts';
import { wide } from '../../../../ui/index.ts';

export const PANEL_WIDTH = 300;

/** Where there is room to dock it, the panel stays as it was left. As an overlay it opens only when asked. */
export function useSidePanel() {
  const docked = useMediaQuery(wide, { noSsr: true });
  const [pinned, setPinned] = useState(() => browserStorage.get('sidePanel') === 'open');
  const [overlaid, setOverlaid] = useState(false);

  function toggle() {
    if (!docked) return setOverlaid(!overlaid);
    browserStorage.set('sidePanel', pinned ? null : 'open');
    setPinned(!pinned);
  }

  return { docked, open: docked ? pinned : overlaid, toggle };
}
