import type { Schedule } from '@balcao/contracts';
import { Box, ButtonBase, Stack } from '@mui/material';
import { Pencil, Trash2 } from 'lucide-react';
import { focusRing, sharedTexts, tint, useTexts, visuallyHidden } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { shownStatusOf, statusMarks } from '../statusMarks.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';

export interface EntryActions {
  onOpen: (schedule: Schedule) => void;
  onDelete: (schedule: Schedule) => void;
}

const under = (width: number, hiding: object = { display: 'none' }) => ({
  [`@container (max-width: ${width}px)`]: hiding,
});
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
  const { sendAt, body, contact } = schedule;
  const status = shownStatusOf(schedule);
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
        title={`${shared('editNamed', { name })}: ${body}`}
        onClick={() => onOpen(schedule)}
        sx={{
          ...button,
          flex: 1,
          minWidth: 0,
          gap: 1,
          pl: 1,
          whiteSpace: 'nowrap',
          textAlign: 'left',
          '@container (min-width: 260px)': { gap: 2, pl: 2, minHeight: 32 },
        }}
      >
        <Box component={icon} sx={{ color: tone }} />
        <Box component="span" sx={{ fontVariantNumeric: 'tabular-nums', ...under(140, visuallyHidden) }}>
          {time}
        </Box>
        <Box component="span" sx={{ flex: 1, overflow: 'hidden', textOverflow: 'ellipsis' }}>
          <Box component="span" sx={{ fontWeight: 500 }}>
            {name}
          </Box>
          <Box component="span" sx={{ ml: 3, color: 'text.secondary', ...under(400) }}>
            {body}
          </Box>
        </Box>
        <Box component="span" sx={{ color: tone, ...under(400, visuallyHidden) }}>
          {t(status)}
        </Box>
        <Box component={Pencil} sx={{ color: 'text.secondary', ...under(110) }} />
      </ButtonBase>
      <ButtonBase
        aria-label={shared('deleteNamed', { name })}
        onClick={() => onDelete(schedule)}
        sx={{
          ...button,
          width: 24,
          color: 'text.secondary',
          ...under(110),
          '@container (min-width: 260px)': { width: 40 },
        }}
      >
        <Trash2 />
      </ButtonBase>
    </Stack>
  );
}
