import { Box, Button, Stack, Typography } from '@mui/material';
import { FileSpreadsheet, Smartphone } from 'lucide-react';
import { useRef, useState, type DragEvent } from 'react';
import { color, tint, useTexts } from '../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  /** Without a file, the address book. */
  onChoose: (file?: File) => void;
  offersAddressBook?: boolean;
  /** Which columns it needs, if not those of contacts. */
  hint?: string;
}

export function ImportSources({ onChoose, offersAddressBook, hint }: Props) {
  const t = useTexts(texts);
  const picker = useRef<HTMLInputElement>(null);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const choose = (files: FileList | null) => files?.[0] && onChoose(files[0]);

  function follow(event: DragEvent) {
    event.preventDefault();
    setDraggedOver(event.type === 'dragover');
    if (event.type === 'drop') choose(event.dataTransfer.files);
  }

  return (
    <>
      <Stack
        onDragOver={follow}
        onDragLeave={follow}
        onDrop={follow}
        sx={{
          alignItems: 'center',
          gap: 1,
          p: 6,
          textAlign: 'center',
          borderRadius: '10px',
          border: `1px dashed ${color(isDraggedOver ? 'primary.main' : 'control.border')}`,
          bgcolor: isDraggedOver ? tint('primary.main') : undefined,
        }}
      >
        <Box
          component={FileSpreadsheet}
          sx={{ '&&': { width: 24, height: 24 }, mb: 1, color: 'text.secondary' }}
        />
        <Typography sx={{ fontWeight: 600 }}>{t('sheet')}</Typography>
        <Typography color="textSecondary">{hint ?? t('sheetHint')}</Typography>
        <Button variant="contained" onClick={() => picker.current?.click()} sx={{ mt: 3 }}>
          {t('choose')}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,.xls,.xlsx"
          onChange={({ target }) => choose(target.files)}
        />
      </Stack>
      {offersAddressBook && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 3 }}>
          <Typography color="textSecondary" sx={{ flex: '1 1 220px' }}>
            {t('addressBookHint')}
          </Typography>
          <Button startIcon={<Smartphone />} onClick={() => onChoose()}>
            {t('importAddressBook')}
          </Button>
        </Stack>
      )}
    </>
  );
}
