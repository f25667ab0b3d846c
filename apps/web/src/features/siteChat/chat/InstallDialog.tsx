import { can } from '@balcao/contracts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { ExternalLink } from 'lucide-react';
import { useLanguage, useUser } from '../../../client/index.ts';
import { CodeBlock, Field, Modal, Notice, sharedTexts, useTexts } from '../../../ui/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { SiteSecret } from './SiteSecret.tsx';
import { testPageOf } from './testPageOf.ts';
import { texts } from './texts.ts';

export default function InstallDialog({ connection, onClose }: ConnectionDialogProps) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const language = useLanguage();
  const administers = can(useUser(), 'connections.administer');
  const { key = '', sites = [] } = connection.siteChat ?? {};
  return (
    <Modal title={t('installTitle', { name: connection.name })} onClose={onClose} width={520}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Field
          id="script"
          label={t('script')}
          hint={sites.length > 0 ? t('showsOn', { sites: sites.join(', ') }) : undefined}
          group
        >
          <CodeBlock
            name={t('script')}
          >{`<script src="${location.origin}/widget.js" data-key="${key}" async></script>`}</CodeBlock>
        </Field>
        {sites.length === 0 && <Notice tone="info">{t('noSites')}</Notice>}
        {administers && <SiteSecret connectionId={connection.id} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('close')}</Button>
        <Button
          variant="contained"
          href={testPageOf(key, language)}
          target="_blank"
          endIcon={<ExternalLink />}
        >
          {t('openTestPage')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
