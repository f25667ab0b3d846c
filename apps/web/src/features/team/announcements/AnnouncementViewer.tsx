import type { Announcement } from '@balcao/contracts';
import { Box, DialogContent, Typography } from '@mui/material';
import { Modal } from '../../../ui/index.ts';

interface Props {
  announcement: Announcement;
  onClose: () => void;
}

export default function AnnouncementViewer({ announcement: { title, text, mediaPath }, onClose }: Props) {
  return (
    <Modal title={title} onClose={onClose} width={560}>
      <DialogContent tabIndex={0} sx={{ pb: 5 }}>
        {mediaPath && (
          <Box
            component="img"
            src={mediaPath}
            alt={title}
            sx={{
              display: 'block',
              maxWidth: '100%',
              maxHeight: '50dvh',
              mx: 'auto',
              mb: 4,
              borderRadius: 1,
            }}
          />
        )}
        <Typography sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</Typography>
      </DialogContent>
    </Modal>
  );
}
