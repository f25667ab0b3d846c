import { api, can, macros } from '@balcao/contracts';
import { Button, ButtonBase, DialogContent, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { WandSparkles } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ApiError, call, useResourceList, useUser } from '../../../client/index.ts';
import {
  bestMatches,
  EmptyState,
  hairline,
  Modal,
  Notice,
  RetryNotice,
  SearchBox,
  toast,
  TypeForMoreHint,
  useTexts,
} from '../../../ui/index.ts';
import { useTicketMove, type DialogProps } from '../../inbox/tickets/index.ts';
import { useActionWords } from '../actions/index.ts';
import { texts } from './texts.ts';

const SEARCH_FROM = 8;

/** Each macro says all that it will do, and one click does it. */
export default function RunMacroDialog({ ticket, onClose }: DialogProps) {
  const t = useTexts(texts);
  const user = useUser();
  const { query, rows } = useResourceList(macros);
  const wordsOf = useActionWords();
  const { move } = useTicketMove(ticket.id);
  const [search, setSearch] = useState('');
  const { mutate, isPending, error } = useMutation({
    async mutationFn({ id, name }: { id: number; name: string }) {
      await move(() => call(api.macros.run, { params: { id }, body: { ticketId: ticket.id } }));
      toast(t('ran', { name }));
      onClose();
    },
  });
  const { matches, hasMore } = bestMatches(rows ?? [], search.trim(), ({ name }) => name);
  const isRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
  const add = can(user, 'macros.manage') && (
    <Button component={Link} to="/macros">
      {t('add')}
    </Button>
  );

  return (
    <Modal title={t('title')} width={480} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
        {(rows?.length ?? 0) >= SEARCH_FROM && (
          <SearchBox autoFocus value={search} onChange={setSearch} sx={{ width: '100%' }} />
        )}
        {error && (
          <Notice tone="error">
            {isRefused ? t('nothingDone', { cause: error.message }) : error.message}
          </Notice>
        )}
        {matches.map((macro) => (
          <ButtonBase
            key={macro.id}
            disabled={isPending}
            onClick={() => mutate(macro)}
            sx={{
              display: 'block',
              px: 3,
              py: 2,
              textAlign: 'left',
              font: 'inherit',
              border: hairline,
              borderRadius: 1,
              overflowWrap: 'anywhere',
              '&:hover': { bgcolor: 'action.hover' },
            }}
          >
            <Typography component="span" sx={{ display: 'block', fontWeight: 600 }}>
              {macro.name}
            </Typography>
            {macro.steps.map(wordsOf).map((line, index) => (
              <Typography key={index} component="span" color="textSecondary" sx={{ display: 'block' }}>
                {line}
              </Typography>
            ))}
          </ButtonBase>
        ))}
        {hasMore && <TypeForMoreHint />}
        {rows?.length === 0 && (
          <EmptyState icon={<WandSparkles />} title={t('noRows')} text={t('description')} action={add} />
        )}
        <RetryNotice query={query} />
      </DialogContent>
    </Modal>
  );
}
