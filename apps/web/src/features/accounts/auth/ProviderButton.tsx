import { api } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { browserStorage, call } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** Where the browser keeps the screen to go on to, while it is away at the provider. */
export const RETURN_LINK = 'returnLink';

interface Props {
  company: string;
  provider: string;
  link?: string;
  isMain?: boolean;
}

export function ProviderButton({ company, provider, link, isMain }: Props) {
  const t = useTexts(texts);
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const { url } = await call(api.singleSignOn.start, { body: { company } });
      browserStorage.set(RETURN_LINK, link ?? null);
      browserStorage.set('company', company);
      location.assign(url);
    },
  });

  return (
    <>
      <Button
        variant={isMain ? 'contained' : 'outlined'}
        startIcon={<KeyRound />}
        loading={isPending}
        onClick={() => mutate()}
      >
        {provider ? t('withProvider', { provider }) : t('withSingleSignOn')}
      </Button>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
