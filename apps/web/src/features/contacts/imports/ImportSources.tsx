import { Button, Stack, Typography } from '@mui/material';
import { Smartphone } from 'lucide-react';
import { SheetPicker, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  /** Without a file, the address book. */
  onChoose: (file?: File) => void;
  offersAddressBook?: boolean;
}

export function ImportSources({ onChoose, offersAddressBook }: Props) {
  const t = useTexts(texts);
  return (
    <>
      <SheetPicker title={t('sheet')} alsoTakes={['.vcf']} hint={t('sheetHint')} onChoose={onChoose} />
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
