import { Box, Button, Stack, Typography } from '@mui/material';
import { FileSpreadsheet } from 'lucide-react';
import { useRef, useState, type DragEvent } from 'react';
import { color, tint } from '../theme/tokens.ts';
import { useTexts, type Texts } from '../useTexts.ts';

const texts = {
  sheet: {
    pt: 'Planilha .csv, .xls, .xlsx ou .ods',
    en: 'A .csv, .xls, .xlsx or .ods spreadsheet',
    es: 'Hoja .csv, .xls, .xlsx u .ods',
  },
  choose: { pt: 'Escolher arquivo', en: 'Choose a file', es: 'Elegir archivo' },
} satisfies Texts;

interface Props {
  title?: string;
  /** More endings than those of spreadsheets. */
  alsoTakes?: string[];
  /** Which columns it needs. */
  hint: string;
  onChoose: (file: File) => void;
}

export function SheetPicker({ title, alsoTakes = [], hint, onChoose }: Props) {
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
      <Typography sx={{ fontWeight: 600 }}>{title ?? t('sheet')}</Typography>
      <Typography color="textSecondary">{hint}</Typography>
      <Button variant="contained" onClick={() => picker.current?.click()} sx={{ mt: 3 }}>
        {t('choose')}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={['.csv', '.tsv', '.txt', '.xls', '.xlsx', '.ods', ...alsoTakes].join()}
        onChange={({ target }) => choose(target.files)}
      />
    </Stack>
  );
}
