import { Box, Typography } from '@mui/material';
import { hairline, useTexts } from '../../../ui/index.ts';
import { barTexts } from './barTexts.ts';
import { ChatList } from './ChatList.tsx';

export default function RecentChats({ onOpen }: { onOpen: () => void }) {
  const t = useTexts(barTexts);
  return (
    <>
      <Typography variant="h2" sx={{ px: 4, py: 3, borderBottom: hairline }}>
        {t('title')}
      </Typography>
      <Box sx={{ overflowY: 'auto' }}>
        <ChatList onOpen={onOpen} />
      </Box>
    </>
  );
}
