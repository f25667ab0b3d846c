import { can } from '@balcao/contracts';
import { styled } from '@mui/material';
import { memo } from 'react';
import { useUser } from '../../../../client/index.ts';
import { color, touch, useTexts } from '../../../../ui/index.ts';
import { bare } from '../bubble/parts.ts';
import { changeDraft, useDraftStore, type Mode } from '../drafts.ts';
import { texts } from './texts.ts';

const Choice = styled('button')({
  ...bare,
  height: 28,
  padding: '0 8px',
  borderRadius: 6,
  fontSize: 12,
  fontWeight: 500,
  color: color('text.secondary'),
  '&:hover': { color: color('text.primary') },
  '&[aria-pressed=true]': { color: color('text.primary'), backgroundColor: color('action.hover') },
  '[data-mode=note] &[aria-pressed=true]': {
    color: color('warning.main'),
    backgroundColor: color('background.paper'),
  },
  [touch]: {
    height: 44,
    minWidth: 44,
    borderBlock: '6px solid transparent',
    borderRadius: '6px / 12px',
    backgroundClip: 'padding-box',
  },
});

export const ModeSwitch = memo(function ModeSwitch({ ticketId, mode }: { ticketId: number; mode: Mode }) {
  const t = useTexts(texts);
  const draft = useDraftStore(ticketId);
  const modes: Mode[] = can(useUser(), 'notes.write') ? ['reply', 'note'] : [];
  return (
    <div role="group" aria-label={t('mode')} style={{ display: 'flex', marginRight: 'auto' }}>
      {modes.map((one) => (
        <Choice key={one} aria-pressed={one === mode} onClick={() => changeDraft(draft, { mode: one })}>
          {t(one)}
        </Choice>
      ))}
    </div>
  );
});
