import { Box, Stack, Typography } from '@mui/material';
import { FormattedText } from '../../inbox/messages/index.ts';

interface Props {
  text: string;
  isMine: boolean;
  /** Only on the first of a sender's run of messages. */
  author?: string;
  mark: string;
}

export function ChatBubble({ text, isMine, author, mark }: Props) {
  return (
    <Box
      sx={{
        alignSelf: isMine ? 'end' : 'start',
        maxWidth: 'min(600px, 85%)',
        mt: author ? 2 : 0,
        px: 3,
        py: 1.5,
        borderRadius: '12px',
        bgcolor: isMine ? 'action.selected' : 'action.hover',
      }}
    >
      {author && !isMine && (
        <Typography variant="caption" component="div" color="primary" sx={{ fontWeight: 600 }}>
          {author}
        </Typography>
      )}
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', columnGap: 2 }}>
        <FormattedText text={text} />
        <Typography variant="caption" color="textSecondary" sx={{ ml: 'auto' }}>
          {mark}
        </Typography>
      </Stack>
    </Box>
  );
}
