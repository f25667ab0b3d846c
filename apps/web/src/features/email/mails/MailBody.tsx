import type { Message } from '@balcao/contracts';
import { Box, Link, Stack } from '@mui/material';
import { useState } from 'react';
import { hairline, useTexts } from '../../../ui/index.ts';
import { FormattedText } from '../../inbox/messages/index.ts';
import { OriginalDialog } from './OriginalDialog.tsx';
import { texts } from './texts.ts';

const link = { component: 'button', type: 'button', variant: 'caption', sx: { minHeight: 24 } } as const;

/** A mail's own words, with its history folded and its original a press away. */
export default function MailBody({ message: { id, body, details } }: { message: Message }) {
  const t = useTexts(texts);
  const [isUnfolded, setIsUnfolded] = useState(false);
  const [showsOriginal, setShowsOriginal] = useState(false);
  const { quoted, hasOriginal, smallPictures } = details.mail ?? {};
  return (
    <Box sx={{ minWidth: 0, maxWidth: '100%' }}>
      {body && <FormattedText text={body} />}
      {isUnfolded && (
        <Box
          sx={{
            mt: 2,
            pl: 2,
            borderLeft: hairline,
            color: 'text.secondary',
            whiteSpace: 'pre-wrap',
            overflowWrap: 'anywhere',
          }}
        >
          {quoted}
        </Box>
      )}
      <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 3 }}>
        {quoted && (
          <Link {...link} aria-expanded={isUnfolded} onClick={() => setIsUnfolded(!isUnfolded)}>
            {t(isUnfolded ? 'fold' : 'unfold')}
          </Link>
        )}
        {hasOriginal && (
          <Link {...link} onClick={() => setShowsOriginal(true)}>
            {t(smallPictures ? 'showOriginalWithPictures' : 'showOriginal')}
          </Link>
        )}
      </Stack>
      {/* A tap in the dialog is not one on its bubble. */}
      <div role="presentation" onClick={(event) => event.stopPropagation()}>
        {showsOriginal && <OriginalDialog id={id} onClose={() => setShowsOriginal(false)} />}
      </div>
    </Box>
  );
}
