import {
  api,
  motorcycles,
  writeMoney,
  type Consortium,
  type ConsortiumLink,
  type Motorcycle,
} from '@balcao/contracts';
import { Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Handshake, Pencil, Unlink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { call } from '../../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  EmptyState,
  Form,
  FormError,
  LeaveGuard,
  Notice,
  optionsOf,
  ResourceTable,
  SelectField,
  sharedTexts,
  SubmitButton,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { Loaded, Subpage } from '../Subpage.tsx';
import { LinkDialog } from './LinkDialog.tsx';
import { LinkFields } from './LinkFields.tsx';
import { texts } from './texts.ts';

export function ConsortiumLinksPage() {
  const t = useTexts(texts);
  return (
    <Subpage
      resource={motorcycles}
      title={t('link')}
      back="/motos-ativas"
      describe={({ name, value }) => `${name} · ${writeMoney(value)}`}
    >
      {(motorcycle) => motorcycle && <Links motorcycle={motorcycle} />}
    </Subpage>
  );
}

async function readLinks(motorcycleId: number) {
  const [links, { consortiums }] = await Promise.all([
    call(api.consortiumLinks.list, { params: { motorcycleId } }),
    call(api.consortiums.list, { query: {} }),
  ]);
  return { links: links.map((link) => ({ ...link, id: link.consortium.id })), consortiums };
}

function Links({ motorcycle: { id: motorcycleId } }: { motorcycle: Motorcycle }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const query = useQuery({
    queryKey: ['consortiumLinks', motorcycleId],
    queryFn: () => readLinks(motorcycleId),
  });
  const [editing, setEditing] = useState<ConsortiumLink>();
  const [unlinking, setUnlinking] = useState<ConsortiumLink>();
  const paramsOf = ({ consortium }: ConsortiumLink) => ({ consortiumId: consortium.id, motorcycleId });
  const report = (change: Promise<unknown>, done: string) =>
    change.then(() => query.refetch()).then(() => toast(done));

  return (
    <Loaded query={query}>
      {({ links, consortiums }) => (
        <>
          {links
            .filter(({ needsReview }) => needsReview)
            .map((link) => (
              <Box key={link.id} sx={{ mb: 3 }}>
                <Notice
                  tone="warning"
                  action={
                    <Button size="small" onClick={() => setEditing(link)}>
                      {t('toReview')}
                    </Button>
                  }
                >
                  {t('needsReview', { name: link.consortium.name })}
                </Notice>
              </Box>
            ))}
          {links.length === 0 ? (
            <EmptyState icon={<Handshake />} title={t('noneLinked')} />
          ) : (
            <ResourceTable
              label={t('linkedTitle')}
              rows={links}
              columns={[
                {
                  header: t('consortium'),
                  cell: ({ consortium }) => (
                    <>
                      {consortium.name}
                      <Typography color="textSecondary">{consortium.description}</Typography>
                    </>
                  ),
                },
                { header: t('baseValue'), cell: (link) => writeMoney(link.baseValue), isLabelled: true },
                {
                  header: t('terms'),
                  cell: (link) => (
                    <Box sx={{ py: 2 }}>
                      {link.deadlines.map(({ id, term, value }) => (
                        <div key={id}>{t('payments', { count: term, each: writeMoney(value) })}</div>
                      ))}
                    </Box>
                  ),
                },
              ]}
              actions={(link) => (
                <>
                  <ActionIcon
                    label={shared('editNamed', { name: link.consortium.name })}
                    icon={Pencil}
                    onClick={() => setEditing(link)}
                  />
                  <ActionIcon
                    label={t('unlinkNamed', { name: link.consortium.name })}
                    icon={Unlink}
                    onClick={() => setUnlinking(link)}
                  />
                </>
              )}
            />
          )}
          <Form
            key={links.length}
            schema={api.consortiumLinks.create.body}
            initial={{ motorcycleId, consortiumId: '', baseValue: '', porcentagem: '', deadlines: [] }}
            onSubmit={(body) => report(call(api.consortiumLinks.create, { body }), t('linkSaved'))}
            sx={{ display: 'grid', gap: 4, mt: 8 }}
          >
            <LeaveGuard />
            <NewLinkFields unlinked={consortiums.filter(({ id }) => !links.some((link) => link.id === id))} />
          </Form>
          {editing && (
            <LinkDialog
              motorcycleId={motorcycleId}
              link={editing}
              offered={consortiums.find(({ id }) => id === editing.consortium.id)?.consortiumDeadlines}
              onSaved={() => query.refetch().then(() => toast(t('linkSaved')))}
              onClose={() => setEditing(undefined)}
            />
          )}
          {unlinking && (
            <ConfirmDialog
              title={t('unlinkNamed', { name: unlinking.consortium.name })}
              text={t('unlinkQuestion')}
              confirmLabel={t('unlink')}
              onConfirm={() =>
                report(call(api.consortiumLinks.remove, { params: paramsOf(unlinking) }), t('unlinked'))
              }
              onClose={() => setUnlinking(undefined)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function NewLinkFields({ unlinked }: { unlinked: Consortium[] }) {
  const t = useTexts(texts);
  const { setValue } = useFormContext();
  const { consortiumId, baseValue } = useWatch<{ consortiumId: number | null; baseValue: string }>();
  useEffect(() => setValue('deadlines', []), [consortiumId, setValue]);
  return (
    <>
      <Typography variant="h2">{t('newLink')}</Typography>
      <SelectField
        name="consortiumId"
        label={t('consortium')}
        options={optionsOf(unlinked, t(unlinked.length > 0 ? 'choose' : 'noRows'))}
      />
      <LinkFields offered={unlinked.find(({ id }) => id === consortiumId)?.consortiumDeadlines} />
      <FormError />
      <SubmitButton disabled={!consortiumId || !baseValue} sx={{ justifySelf: 'end' }}>
        {t('link')}
      </SubmitButton>
    </>
  );
}
