import { api, type Integration, type SessionTest } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import { useFormContext } from 'react-hook-form';
import { ApiError, call } from '../../../client/index.ts';
import {
  FieldRow,
  languageOptions,
  Notice,
  SelectField,
  TextField,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

const languages = languageOptions.map(({ value, label }) => ({
  value: value === 'pt' ? 'pt-BR' : value,
  label,
}));

const faultsIn = (error: unknown) => Object.entries((error instanceof ApiError && error.body.fields) || {});

export function DialogflowFields({ row }: { row?: Integration }) {
  const t = useTexts(texts);
  const { getValues, setError, clearErrors } = useFormContext<SessionTest>();
  const test = useMutation({
    mutationFn() {
      const { projectName, jsonContent, language } = getValues();
      clearErrors(['projectName', 'jsonContent']);
      return call(api.integrations.testSession, {
        body: { id: row?.id, projectName, jsonContent, language },
      });
    },
    onSuccess: () => toast(t('tested')),
    onError(error) {
      for (const [name, message] of faultsIn(error)) setError(name as keyof SessionTest, { message });
    },
  });

  return (
    <>
      <FieldRow>
        <TextField name="projectName" label={t('projectName')} />
        <SelectField name="language" label={t('language')} options={languages} />
      </FieldRow>
      <TextField
        name="jsonContent"
        label={t('jsonContent')}
        hint={row?.serviceAccount ? t('keyStored', { account: row.serviceAccount }) : t('keyHint')}
        multiline
        rows={4}
        spellCheck={false}
      />
      <Box>
        <Button startIcon={<FlaskConical />} loading={test.isPending} onClick={() => test.mutate()}>
          {t('test')}
        </Button>
      </Box>
      {test.data && (
        <Notice tone="info">
          {test.data.messages.length > 0
            ? t('answered', { text: test.data.messages.join(' ') })
            : t('silent')}
        </Notice>
      )}
      {test.error && faultsIn(test.error).length === 0 && <Notice tone="error">{test.error.message}</Notice>}
    </>
  );
}
