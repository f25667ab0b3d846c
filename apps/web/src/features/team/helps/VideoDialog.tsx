import { VIDEO_ORIGIN, type Help } from '@balcao/contracts';
import { Box } from '@mui/material';
import { Modal } from '../../../ui/index.ts';

/** The only place that fetches anything from YouTube. */
export function VideoDialog({ help: { title, video }, onClose }: { help: Help; onClose: () => void }) {
  return (
    <Modal title={title} onClose={onClose} width={960}>
      <Box
        component="iframe"
        title={title}
        src={`${VIDEO_ORIGIN}/embed/${video}?autoplay=1&rel=0`}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        // The player refuses a page that does not say which site it is.
        referrerPolicy="strict-origin"
        sx={{ width: '100%', aspectRatio: '16 / 9', border: 0, bgcolor: 'action.hover' }}
      />
    </Modal>
  );
}
