import type { BuiltInContactField, ContactOrigin } from '@balcao/contracts';
import { sharedTexts, type Texts } from '../../../ui/index.ts';

export const builtInNames: Texts<BuiltInContactField> = {
  name: sharedTexts.name,
  number: { pt: 'WhatsApp', en: 'WhatsApp', es: 'WhatsApp' },
  areaCode: { pt: 'DDD', en: 'Area code', es: 'Código de área' },
  email: sharedTexts.email,
  tag: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
  owner: { pt: 'Responsável', en: 'Owner', es: 'Responsable' },
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  origin: { pt: 'Origem', en: 'Origin', es: 'Origen' },
  originName: { pt: 'Nome da origem', en: "Origin's name", es: 'Nombre del origen' },
  createdAt: { pt: 'Criado em', en: 'Created', es: 'Creado' },
  wroteAt: { pt: 'Escreveu', en: 'Wrote', es: 'Escribió' },
  dealStage: { pt: 'Negócio aberto em', en: 'Open deal in', es: 'Negocio abierto en' },
  boughtAt: { pt: 'Comprou', en: 'Bought', es: 'Compró' },
  unpaidCharge: { pt: 'Pix a pagar', en: 'Unpaid Pix', es: 'Pix por pagar' },
  consent: { pt: 'Consentimento', en: 'Consent', es: 'Consentimiento' },
  optedOut: { pt: 'Descadastrado', en: 'Opted out', es: 'Dado de baja' },
  gotCampaign: { pt: 'Campanha recebida', en: 'Campaign received', es: 'Campaña recibida' },
  answeredCampaign: { pt: 'Campanha respondida', en: 'Campaign answered', es: 'Campaña respondida' },
};

export const originNames: Texts<ContactOrigin['kind']> = {
  ad: { pt: 'Anúncio', en: 'Ad', es: 'Anuncio' },
  campaign: { pt: 'Campanha', en: 'Campaign', es: 'Campaña' },
  link: { pt: 'Link', en: 'Link', es: 'Enlace' },
  site: { pt: 'Site', en: 'Site', es: 'Sitio' },
  import: { pt: 'Importação', en: 'Import', es: 'Importación' },
};
