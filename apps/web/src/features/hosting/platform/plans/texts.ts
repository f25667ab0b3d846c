import type { Texts } from '../../../../ui/index.ts';
import { platformTexts } from '../texts.ts';

export const texts = {
  ...platformTexts,
  title: { pt: 'Planos', en: 'Plans', es: 'Planes' },
  description: {
    pt: 'Uma mudança vale na hora para todas as empresas do plano.',
    en: 'A change applies at once to every company on the plan.',
    es: 'Un cambio se aplica al instante a todas las empresas del plan.',
  },
  add: { pt: 'Adicionar plano', en: 'Add plan', es: 'Añadir plan' },
  edit: { pt: 'Editar plano', en: 'Edit plan', es: 'Editar plan' },
  empty: { pt: 'Adicione o primeiro plano.', en: 'Add the first plan.', es: 'Añade el primer plan.' },
  saveFailed: {
    pt: 'Não foi possível realizar a operação. Verifique se já existe um plano com o mesmo nome ou se os campos foram preenchidos corretamente',
    en: 'That could not be done. Check whether a plan has the same name, and that the fields are right',
    es: 'No se pudo realizar la operación. Revisa si ya existe un plan con el mismo nombre y si los campos son correctos',
  },
  deleteWarning: {
    pt: 'Só é possível excluir um plano que nenhuma empresa usa.',
    en: 'Only a plan that no company uses can be deleted.',
    es: 'Solo se puede eliminar un plan que ninguna empresa usa.',
  },
  value: { pt: 'Valor mensal', en: 'Monthly price', es: 'Precio mensual' },
  users: { pt: 'Usuários', en: 'Users', es: 'Usuarios' },
  connections: { pt: 'Conexões', en: 'Connections', es: 'Conexiones' },
  queues: { pt: 'Filas', en: 'Queues', es: 'Colas' },
  storage: { pt: 'Arquivos', en: 'Files', es: 'Archivos' },
  storageHint: {
    pt: 'Por empresa. Acima disso ela não envia arquivos, mas recebe os dos clientes.',
    en: 'For each company. Past it, it sends no files, but still gets its customers’.',
    es: 'Por empresa. Al superarlo no envía archivos, pero recibe los de sus clientes.',
  },
  zeroIsNone: { pt: '0 não permite criar.', en: '0 allows none.', es: '0 no permite crear.' },
  isPublic: { pt: 'Público', en: 'Public', es: 'Público' },
  isPublicHint: {
    pt: 'Oferecido a quem se cadastra.',
    en: 'Offered to those who sign up.',
    es: 'Se ofrece a quien se registra.',
  },
  features: { pt: 'Recursos', en: 'Features', es: 'Funciones' },
  allFeatures: { pt: 'Todos os recursos', en: 'Every feature', es: 'Todas las funciones' },
  noFeatures: { pt: 'Só o atendimento', en: 'The inbox alone', es: 'Solo la atención' },
  useCampaigns: { pt: 'Campanhas', en: 'Campaigns', es: 'Campañas' },
  useExternalApi: { pt: 'API externa', en: 'External API', es: 'API externa' },
  useIntegrations: { pt: 'Integrações', en: 'Integrations', es: 'Integraciones' },
  useInternalChat: { pt: 'Chat interno', en: 'Internal chat', es: 'Chat interno' },
  useKanban: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
  useOpenAi: { pt: 'Prompts de IA', en: 'AI prompts', es: 'Prompts de IA' },
  useSchedules: { pt: 'Agendamentos', en: 'Scheduled messages', es: 'Mensajes programados' },
} satisfies Texts;
