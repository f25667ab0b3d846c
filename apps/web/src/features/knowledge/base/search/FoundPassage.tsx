import type { FoundPassage as Found } from '@balcao/contracts';
import { Box, Button, Link, Stack, Typography } from '@mui/material';
import { useRef } from 'react';
import { hairline, useTexts } from '../../../../ui/index.ts';
import { AudienceLabel } from '../AudienceLabel.tsx';
import { asMessage } from '../passageLines.ts';
import { PassageText } from '../PassageText.tsx';
import { texts } from './texts.ts';

interface Props {
  passage: Found;
  search: string;
  onInsert?: (text: string) => void;
}

/** One that is for agents has no button, so that no slip puts it in a reply. */
export function FoundPassage({ passage: { source, text, url, audience }, search, onInsert }: Props) {
  const t = useTexts(texts);
  const body = useRef<HTMLDivElement>(null);

  function insert() {
    const selection = getSelection();
    const isOurs =
      selection && [selection.anchorNode, selection.focusNode].every((end) => body.current?.contains(end));
    onInsert?.((isOurs && selection.toString().trim().replaceAll('\t', ' · ')) || asMessage(text));
  }

  return (
    <Box component="li" sx={{ py: 3, borderTop: hairline }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 3, minHeight: 28, mb: 1 }}>
        <Typography noWrap sx={{ flex: 1, fontWeight: 600 }}>
          {url ? (
            <Link href={url} target="_blank" rel="noreferrer">
              {source}
            </Link>
          ) : (
            source
          )}
        </Typography>
        {audience === 'agents' && <AudienceLabel audience={audience} />}
        {audience === 'customers' && onInsert && (
          <Button size="small" onMouseDown={(event) => event.preventDefault()} onClick={insert}>
            {t('insert')}
          </Button>
        )}
      </Stack>
      <div ref={body}>
        <PassageText text={text} search={search} />
      </div>
    </Box>
  );
}
