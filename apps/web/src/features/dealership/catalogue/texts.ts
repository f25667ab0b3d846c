import { sharedTexts, type Texts } from '../../../ui/index.ts';

export const catalogueTexts = {
  name: sharedTexts.name,
  crmId: { pt: 'CRM ID', en: 'CRM ID', es: 'CRM ID' },
  about: { pt: 'Descrição', en: 'Description', es: 'Descripción' },
  value: { pt: 'Valor', en: 'Price', es: 'Precio' },
  active: { pt: 'Ativo', en: 'Active', es: 'Activo' },
  back: { pt: 'Voltar', en: 'Back', es: 'Volver' },
  motorcycle: { pt: 'Moto', en: 'Motorcycle', es: 'Moto' },
  findMotorcycle: { pt: 'Nome ou CRM ID', en: 'Name or CRM ID', es: 'Nombre o CRM ID' },
  noMotorcycles: {
    pt: 'Nenhuma moto encontrada.',
    en: 'No motorcycle found.',
    es: 'No se encontró ninguna moto.',
  },
  motorcyclesFailed: {
    pt: 'Erro ao carregar as motos',
    en: 'Could not load the motorcycles',
    es: 'Error al cargar las motos',
  },
  toReview: { pt: 'Revisar', en: 'Review', es: 'Revisar' },
  deleteWarning: {
    pt: 'Esta ação não pode ser desfeita.',
    en: 'This cannot be undone.',
    es: 'Esta acción no se puede deshacer.',
  },
  unlink: { pt: 'Desvincular', en: 'Unlink', es: 'Desvincular' },
  unlinkNamed: { pt: 'Desvincular {name}', en: 'Unlink {name}', es: 'Desvincular {name}' },
} satisfies Texts;
