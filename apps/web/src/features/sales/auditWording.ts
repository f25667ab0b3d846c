import { words, type AuditWording } from '../accounts/audit/index.ts';

export const wording: AuditWording = {
  nouns: {
    pipelines: words('o funil', 'the pipeline', 'el embudo'),
    products: words('o produto', 'the product', 'el producto'),
    trackedLinks: words('o link', 'the link', 'el enlace'),
  },
  actionNames: {
    'charges.confirm': words('Confirmou um Pix à mão', 'Confirmed a Pix by hand', 'Confirmó un Pix a mano'),
    'charges.refund': words('Registrou um estorno', 'Recorded a refund', 'Registró un reembolso'),
    'conversions.update': words(
      'Alterou as conversões da Meta',
      'Changed Meta conversions',
      'Cambió las conversiones de Meta',
    ),
    'deals.export': words('Exportou negócios', 'Exported deals', 'Exportó negocios'),
    'paymentAccount.update': words(
      'Mudou onde a empresa recebe',
      'Changed where the company is paid',
      'Cambió dónde cobra la empresa',
    ),
    'products.import': words('Importou produtos', 'Imported products', 'Importó productos'),
  },
  fields: {
    arrivals: words('Mensagens', 'Messages', 'Mensajes'),
    city: words('Cidade', 'City', 'Ciudad'),
    code: words('Código', 'Code', 'Código'),
    hasToken: words('Token', 'Token', 'Token'),
    noticeUrl: words('Webhook', 'Webhook', 'Webhook'),
    datasetId: words('Conjunto de dados', 'Dataset', 'Conjunto de datos'),
    pixKey: words('Chave Pix', 'Pix key', 'Clave Pix'),
    price: words('Preço', 'Price', 'Precio'),
    stages: words('Etapas', 'Stages', 'Etapas'),
  },
};
