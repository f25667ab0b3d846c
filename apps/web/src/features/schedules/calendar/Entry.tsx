import type { Schedule } from '@balcao/contracts';
import { Box, ButtonBase, Stack } from '@mui/material';
import { Pencil, Trash2 } from 'lucide-react';
import { focusRing, sharedTexts, tint, useTexts, visuallyHidden } from '../../../ui/index.ts';
import { useContactName } from '../../contacts/index.ts';
import { statusMarks } from '../statusMarks.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';

export interface EntryActions {
  onOpen: (schedule: Schedule) => void;
  onDelete: (schedule: Schedule) => void;
}

const under = (width: number, hiding: object = { display: 'none' }) => ({ [`@container (max-width: ${width}px)`]: hiding });
const button = {
  minHeight: 24,
  font: 'inherit',
  borderRadius: 1,
  '&:focus-visible': { ...focusRing, outlineOffset: -2 },
};

/** One schedule, which says more the more room its view gives it. */
export function Entry({ schedule, onOpen, onDelete }: EntryActions & { schedule: Schedule }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { status, sendAt, body, contact } = schedule;
  const name = useContactName()(contact);
  const time = useCompanyClock().time(sendAt);
  const { icon, tone } = statusMarks[status];

  return (
    <Stack
      direction="row"
      sx={{
        flex: 1,
        width: 1,
        containerType: 'inline-size',
        fontSize: 12,
        borderRadius: 1,
        bgcolor: tint(tone),
        '&& svg': { width: 13, height: 13 },
      }}
    >
      <ButtonBase
