import type { Message } from '@balcao/contracts';
import { Box } from '@mui/material';
import { SlotContent } from '../../../../ui/index.ts';
import { FormattedText } from '../formatting/FormattedText.tsx';
import { audioActions } from '../slots.ts';

/** What an audio says, or the way to find out. */
export function Transcript({ message }: { message: Message }) {
  const { transcript } = message.details;

  if (transcript !== undefined)
    return (
      <Box sx={{ minWidth: 0, color: 'text.secondary', fontStyle: 'italic' }}>
        <FormattedText text={`“${transcript || '…'}”`} />
      </Box>
    );
  // One that is still on its way up has no id yet.
  const isStored = message.mediaUrl !== null && message.channelId !== null;
  return isStored && <SlotContent slot={audioActions} props={{ message }} />;
}
