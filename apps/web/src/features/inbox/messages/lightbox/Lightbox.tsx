import { plainText } from '@balcao/contracts';
import { Box, Dialog, IconButton, Stack, Typography } from '@mui/material';
import { ChevronLeft, ChevronRight, Download, RotateCwSquare, X } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import {
  ActionIcon,
  hairline,
  phone,
  sharedTexts,
  useDates,
  useTexts,
  type Texts,
} from '../../../../ui/index.ts';
import { downloadUrlOf } from '../content/writeMedia.ts';
import type { ThreadRow } from '../thread/threadRows.ts';

const texts = {
  title: { pt: 'Foto {place} de {count}', en: 'Photo {place} of {count}', es: 'Foto {place} de {count}' },
  previous: { pt: 'Anterior', en: 'Previous', es: 'Anterior' },
  next: { pt: 'Próxima', en: 'Next', es: 'Siguiente' },
  rotate: { pt: 'Girar', en: 'Rotate', es: 'Girar' },
  download: { pt: 'Baixar', en: 'Download', es: 'Descargar' },
} satisfies Texts;

const wholeScreen = {
  border: 0,
  borderRadius: 0,
  bgcolor: 'background.default',
  [phone]: { '&&&': { maxHeight: 'none', borderRadius: 0 } },
};

interface Props {
  rows: ThreadRow[];
  messageId: number;
  /** With nothing, closes. */
  onShow: (messageId?: number) => void;
}

/** The thread's photos, one at a time and as large as they fit. A click shows one at its own size. */
export default function Lightbox({ rows, messageId, onShow }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const [view, setView] = useState({ turns: 0, isZoomed: false });
  const photos = rows.flatMap(({ message }) =>
    message?.id && message.mediaType === 'image' && message.mediaUrl
      ? [{ ...message, url: message.mediaUrl }]
      : [],
  );
  const index = photos.findIndex(({ id }) => id === messageId);
  const photo = photos[index];
  if (!photo) return null;

  function step(by: number) {
    setView({ turns: 0, isZoomed: false });
    onShow(photos.at((index + by) % photos.length)?.id);
  }

  function stepByKey({ key }: KeyboardEvent) {
    if (key === 'ArrowLeft' || key === 'ArrowRight') step(key === 'ArrowLeft' ? -1 : 1);
  }

  const title = t('title', { place: index + 1, count: photos.length });
  const caption = plainText(photo.body);
  const [maxWidth, maxHeight] = view.turns % 2 ? ['100cqh', '100cqw'] : ['100cqw', '100cqh'];
  const alone = photos.length === 1;
  return (
    <Dialog
      open
      fullScreen
      maxWidth={false}
      onClose={() => onShow()}
      onKeyDown={stepByKey}
      slotProps={{ paper: { 'aria-label': title, sx: wholeScreen } }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', p: 2, pl: 4, borderBottom: hairline }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="h2" noWrap aria-live="polite">
            {title}
          </Typography>
          <Typography variant="caption" component="div" color="textSecondary" noWrap>
            {[(photo.user ?? photo.contact)?.name, dates.dateTime(photo.createdAt)]
              .filter(Boolean)
              .join(' · ')}
          </Typography>
        </Box>
        {!alone && <ActionIcon label={t('previous')} icon={ChevronLeft} onClick={() => step(-1)} />}
        {!alone && <ActionIcon label={t('next')} icon={ChevronRight} onClick={() => step(1)} />}
        <ActionIcon
          label={t('rotate')}
          icon={RotateCwSquare}
          onClick={() => setView({ turns: view.turns + 1, isZoomed: false })}
        />
        <IconButton
          aria-label={t('download')}
          data-tooltip={t('download')}
          href={downloadUrlOf(photo.url)}
          download={photo.details.media?.name}
        >
          <Download />
        </IconButton>

        <ActionIcon label={shared('close')} icon={X} onClick={() => onShow()} />
      </Stack>
      <Box
        onClick={({ target, currentTarget }) => target === currentTarget && onShow()}
        sx={{
          flex: 1,
          display: 'flex',
          containerType: 'size',
          overflow: view.isZoomed ? 'auto' : 'hidden',
          ...(!view.isZoomed && { alignItems: 'center', justifyContent: 'center' }),
        }}
      >
        <img
          key={photo.id}
          src={photo.url}
          alt={caption || title}
          onClick={() => setView({ ...view, isZoomed: !view.isZoomed })}
          style={{
            flexShrink: 0,
            rotate: `${view.turns * 90}deg`,
            ...(view.isZoomed
              ? { margin: 'auto', cursor: 'zoom-out' }
              : { maxWidth, maxHeight, cursor: 'zoom-in' }),
          }}
        />
      </Box>
      {caption && (
        <Typography
          variant="subtitle1"
          component="p"
          noWrap
          sx={{ flexShrink: 0, p: 3, textAlign: 'center' }}
        >
          {caption}
        </Typography>
      )}
    </Dialog>
  );
}
