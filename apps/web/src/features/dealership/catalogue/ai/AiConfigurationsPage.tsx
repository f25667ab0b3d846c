import { aiConfigurations } from '@balcao/contracts';
import { Sparkles } from 'lucide-react';
import { navigate } from '../../../../client/index.ts';
import { ResourcePage, useTexts } from '../../../../ui/index.ts';
import { moduleNames, texts } from './texts.ts';

export function AiConfigurationsPage() {
  const t = useTexts(texts);
  const nameModule = useTexts(moduleNames);
  return (
    <ResourcePage
      resource={aiConfigurations}
      texts={texts}
      icon={<Sparkles />}
      nameOf={(row) => row.titulo}
      onEdit={(row) => navigate(`/configuracao-ia/${row ? `editar/${row.id}` : 'novo'}`)}
      columns={[
        { header: t('heading'), cell: (row) => row.titulo },
        { header: t('module'), cell: (row) => nameModule(row.modulo) },
        { header: t('instructions'), cell: (row) => row.prompt, wideOnly: true },
        { header: t('model'), cell: (row) => row.modelo, wideOnly: true },
        { header: t('queue'), cell: (row) => row.queue?.name ?? t('noQueue'), isLabelled: true },
        { header: t('file'), cell: (row) => row.arquivo },
      ]}
    />
  );
}
