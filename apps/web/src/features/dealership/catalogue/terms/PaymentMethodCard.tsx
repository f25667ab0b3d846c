import type { Endpoint, Resource } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { ChevronDown, ChevronRight, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { z } from 'zod';
import { callUnchecked, refetchResource } from '../../../../client/index.ts';
import {
  ActiveSwitch,
  changedFields,
  ConfirmDialog,
  FormDialog,
  hairline,
  ResourceTable,
  RowButtons,
  sharedTexts,
  toast,
  useTexts,
  type Column,
} from '../../../../ui/index.ts';
import type { PaymentMethod } from './PaymentMethodFields.tsx';
import type { termTexts } from './texts.ts';

interface Props<Term> {
  resource: Resource;
  payer: PaymentMethod;
  texts: typeof termTexts;
  /** The toast of its switch, if not the usual one. */
  switched?: string;
  summary?: string;
  /** Its Edit and Delete. */
  actions: ReactNode;
  moreButtons?: ReactNode;
  terms: Term[];
  endpoints: Record<'show' | 'update' | 'remove', Endpoint> & { create: Endpoint & { body: z.ZodType } };
  columns: Column<Term>[];
  nameOf: (term: Term) => string;
  draftOf: (term?: Term) => object;
  /** The fields of a term's form. */
  children: ReactNode;
}

/** A card brand, consortium or financing, with its table of terms. */
export function PaymentMethodCard<Term extends { id: number }>(props: Props<Term>) {
  const { resource, payer, terms, endpoints, nameOf } = props;
  const t = useTexts(props.texts);
  const shared = useTexts(sharedTexts);
  const [isOpen, setOpen] = useState(false);
  const [editing, setEditing] = useState<{ term?: Term }>();
  const [deleting, setDeleting] = useState<Term>();

  async function change(endpoint: Endpoint, done: string, term?: Term, body?: unknown) {
    await callUnchecked(endpoint, { params: { id: term?.id }, body });
    await refetchResource(resource);
    setOpen(true);
    toast(done);
  }

  const reread = async (id?: number) =>
    props.draftOf((await callUnchecked(endpoints.show, { params: { id } })) as Term);

  return (
    <Box
      component="section"
      aria-label={payer.name}
      sx={{ mb: 3, p: 4, border: hairline, borderRadius: '10px', bgcolor: 'background.paper' }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h2">{payer.name}</Typography>
          <Typography color="textSecondary">
            {[payer.description, props.summary].filter(Boolean).join(' · ')}
          </Typography>
        </Box>
        <ActiveSwitch resource={resource} row={payer} name={payer.name} saved={props.switched} />
        {props.actions}
      </Stack>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2, mt: 3 }}>
        <Button
          variant="text"
          color="inherit"
          aria-expanded={isOpen}
          startIcon={isOpen ? <ChevronDown /> : <ChevronRight />}
          onClick={() => setOpen(!isOpen)}
          sx={{ ml: -2, mr: 'auto' }}
        >
          {t('terms')} ({terms.length})
        </Button>
        {props.moreButtons}
        <Button startIcon={<Plus />} onClick={() => setEditing({})}>
          {t('addTerm')}
        </Button>
      </Stack>
      {isOpen && (
        <Box sx={{ mt: 3 }}>
          {terms.length === 0 ? (
            <Typography color="textSecondary">{t('noTerms')}</Typography>
          ) : (
            <ResourceTable
              label={t('terms')}
              columns={props.columns}
              rows={terms}
              actions={(term) => (
                <RowButtons
                  name={nameOf(term)}
                  onEdit={() => setEditing({ term })}
                  onDelete={() => setDeleting(term)}
                />
              )}
            />
          )}
        </Box>
      )}
      {editing && (
        <FormDialog
          title={`${t(editing.term ? 'editTerm' : 'addTerm')}: ${payer.name}`}
          schema={endpoints.create.body}
          initial={props.draftOf(editing.term)}
          readStored={editing.term && (() => reread(editing.term?.id))}
          onSubmit={(body) =>
            editing.term
              ? change(
                  endpoints.update,
                  t('termSaved'),
                  editing.term,
                  changedFields(body as object, props.draftOf(editing.term)),
                )
              : change(endpoints.create, t('termAdded'), undefined, body)
          }
          onClose={() => setEditing(undefined)}
        >
          {props.children}
        </FormDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: nameOf(deleting) })}
          text={t('termQuestion')}
          confirmLabel={shared('delete')}
          onConfirm={() => change(endpoints.remove, t('termDeleted'), deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Box>
  );
}
