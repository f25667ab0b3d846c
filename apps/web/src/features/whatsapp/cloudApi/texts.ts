import type { Texts } from '../../../ui/index.ts';

export const texts = {
  isOfficial: {
    pt: 'Usar a API oficial da Meta',
    en: "Use Meta's official API",
    es: 'Usar la API oficial de Meta',
  },
  isOfficialHint: {
    pt: 'Sem QR code nem celular. A Meta cobra por algumas mensagens e, 24 horas depois de o cliente escrever, só entrega modelos.',
    en: 'No QR code and no phone. Meta charges for some messages and, 24 hours after a customer writes, delivers only templates.',
    es: 'Sin código QR ni móvil. Meta cobra por algunos mensajes y, 24 horas después de que el cliente escriba, solo entrega plantillas.',
  },
  useOfficial: { pt: 'Usar a API oficial', en: 'Use the official API', es: 'Usar la API oficial' },
  moving: {
    pt: 'Ao salvar, o celular é desvinculado. Os contatos e o histórico ficam.',
    en: 'Saving unlinks the phone. Contacts and history stay.',
    es: 'Al guardar, el móvil se desvincula. Los contactos y el historial se quedan.',
  },
  phoneNumberId: { pt: 'Identificação do número', en: 'Phone number ID', es: 'Identificador del número' },
  businessAccountId: {
    pt: 'Identificação da conta',
    en: 'Business account ID',
    es: 'Identificador de la cuenta',
  },
  phoneNumberIdHint: { pt: 'Phone number ID', en: 'Not the phone number itself', es: 'Phone number ID' },
  businessAccountIdHint: {
    pt: 'WhatsApp Business account ID',
    en: 'Of the WhatsApp Business account',
    es: 'WhatsApp Business account ID',
  },
  apiKey: { pt: 'Token de acesso', en: 'Access token', es: 'Token de acceso' },
  apiKeyHint: {
    pt: 'O token permanente de um usuário do sistema.',
    en: "A system user's permanent token.",
    es: 'El token permanente de un usuario del sistema.',
  },
  appSecret: { pt: 'Chave secreta do app', en: 'App secret', es: 'Clave secreta de la app' },
  appSecretHint: {
    pt: 'Fica nas configurações básicas do app.',
    en: "It is in the app's basic settings.",
    es: 'Está en la configuración básica de la app.',
  },
  webhookHint: {
    pt: 'Cole os dois no webhook do app, na Meta, e assine os campos messages, message_template_status_update e user_preferences.',
    en: "Paste both into the app's webhook at Meta, and subscribe to the fields messages, message_template_status_update and user_preferences.",
    es: 'Pega ambos en el webhook de la app, en Meta, y suscribe los campos messages, message_template_status_update y user_preferences.',
  },
  checkTitle: { pt: 'Verificação de {name}', en: 'Check of {name}', es: 'Verificación de {name}' },
  credentials: { pt: 'Credenciais', en: 'Credentials', es: 'Credenciales' },
  dailyLimit: {
    pt: 'A Meta permite iniciar conversas com até {limit} clientes a cada 24 horas.',
    en: 'Meta lets you start conversations with up to {limit} customers every 24 hours.',
    es: 'Meta permite iniciar conversaciones con hasta {limit} clientes cada 24 horas.',
  },
  webhook: { pt: 'Webhook', en: 'Webhook', es: 'Webhook' },
  heard: { pt: 'A Meta já entregou aqui', en: 'Meta has delivered here', es: 'Meta ya entregó aquí' },
  unheard: {
    pt: 'Nada recebido ainda. Configure o webhook e escreva para o número.',
    en: 'Nothing received yet. Set up the webhook, and write to the number.',
    es: 'Aún no se recibió nada. Configura el webhook y escribe al número.',
  },
} satisfies Texts;
