import { queues, type QueueOption } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { ArrowUp, CornerDownRight, Pencil, Trash2 } from 'lucide-react';
import { useResourceList } from '../../../../client/index.ts';
import { ActionIcon, hairline, Pill, SecondaryLine, sharedTexts, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export interface TreeActions {
  addUnder: (parentId: number | null) => void;
  edit: (option: QueueOption) => void;
  remove: (option: QueueOption) => void;
  swap: (option: QueueOption, neighbour: QueueOption) => void;
}

interface Props {
  options: QueueOption[];
  parentId: number | null;
  actions: TreeActions;
}

export function Branch({ options, parentId, actions }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { rows: everyQueue } = useResourceList(queues);
  const nextOf = ({ transferQueueId, endsBot }: QueueOption) =>
    transferQueueId
      ? t('transfers', { name: everyQueue?.find(({ id }) => id === transferQueueId)?.name ?? '' })
      : endsBot && t('ends');
  const siblings = options
    .filter((option) => option.parentId === parentId)
    .toSorted((a, b) => Number(a.option) - Number(b.option));
  if (siblings.length === 0) return null;

  return (
    <Box
      component="ol"
      sx={{ listStyle: 'none', m: 0, p: 0, ...(parentId && { ml: 3, pl: 3, borderLeft: hairline }) }}
    >
      {siblings.map((option, index) => {
        const named = { name: option.title };
        const above = siblings[index - 1];
        return (
          <li key={option.id}>
            <Stack
              direction="row"
              sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 2, py: 1, minHeight: 48 }}
            >
              <Box
                sx={{
                  minWidth: 24,
                  borderRadius: 1,
                  lineHeight: '24px',
                  textAlign: 'center',
                  bgcolor: 'action.selected',
                }}
              >
                {option.option}
              </Box>
              <Box sx={{ flex: '1 1 140px', minWidth: 0 }}>
                <Typography sx={{ fontWeight: 500, overflowWrap: 'anywhere' }}>
                  {option.title}
                  {nextOf(option) && <Pill>{nextOf(option)}</Pill>}
                </Typography>
                {option.message && <SecondaryLine>{option.message}</SecondaryLine>}
              </Box>
              <Stack direction="row" sx={{ ml: 'auto' }}>
                {above && (
                  <ActionIcon
                    label={t('moveUp', named)}
                    icon={ArrowUp}
                    onClick={() => actions.swap(option, above)}
                  />
                )}
                <ActionIcon
                  label={t('addUnder', named)}
                  icon={CornerDownRight}
                  onClick={() => actions.addUnder(option.id)}
                />
                <ActionIcon
                  label={shared('editNamed', named)}
                  icon={Pencil}
                  onClick={() => actions.edit(option)}
                />
                <ActionIcon
                  label={shared('deleteNamed', named)}
                  icon={Trash2}
                  onClick={() => actions.remove(option)}
                />
              </Stack>
            </Stack>
            <Branch options={options} parentId={option.id} actions={actions} />
          </li>
        );
      })}
    </Box>
  );
}
