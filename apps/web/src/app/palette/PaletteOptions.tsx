import { Box, styled, Typography } from '@mui/material';
import { color, KeysHint, touch, useTexts, type Action } from '../../ui/index.ts';
import { texts } from './texts.ts';

export interface Option extends Omit<Action, 'group'> {
  group: Action['group'] | 'found';
}

interface Props {
  id: string;
  options: Option[];
  active: Option;
  onPoint: (id: string) => void;
  onChoose: (option: Option) => void;
}

const Row = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  height: 36,
  padding: '0 8px',
  borderRadius: 6,
  cursor: 'pointer',
  scrollMargin: 36,
  [touch]: { height: 44 },
  '& .lucide': { color: color('text.secondary') },
  '&[aria-selected=true]': { backgroundColor: color('action.selected') },
});

const reveal = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' });

export function PaletteOptions({ id, options, active, onPoint, onChoose }: Props) {
  const t = useTexts(texts);
  const groups = [...new Set(options.map(({ group }) => group))];
  return (
    <Box id={id} role="listbox" aria-label={t('palette')} sx={{ overflowY: 'auto', px: 2, pb: 2 }}>
      {groups.map((group) => (
        <div key={group} role="group" aria-label={t(group)}>
          <Typography
            aria-hidden
            variant="caption"
            component="p"
            color="textSecondary"
            sx={{ px: 2, pt: 3, pb: 1 }}
          >
            {t(group)}
          </Typography>
          {options
            .filter((option) => option.group === group)
            .map((option) => (
              <Row
                key={option.id}
                id={`${id}-${option.id}`}
                role="option"
                aria-selected={option === active}
                ref={option === active ? reveal : undefined}
                onPointerMove={() => onPoint(option.id)}
                onClick={() => onChoose(option)}
              >
                <option.icon />
                <Typography noWrap component="span">
                  {option.label}
                </Typography>
                <Typography noWrap component="span" color="textSecondary" sx={{ flex: 1 }}>
                  {option.detail}
                </Typography>
                <KeysHint actionId={option.id} />
              </Row>
            ))}
        </div>
      ))}
    </Box>
  );
}
