import type { Texts } from '../../../ui/index.ts';

export const checkTexts = {
  title: { pt: 'Verificação de {name}', en: 'Check of {name}', es: 'Verificación de {name}' },
  account: { pt: '1. Conta', en: '1. Account', es: '1. Cuenta' },
  renews: {
    pt: 'O token se renova sozinho.',
    en: 'The token renews by itself.',
    es: 'El token se renueva solo.',
  },
  renewed: {
    pt: 'O token se renova sozinho. O atual vale até {date}.',
    en: 'The token renews by itself. This one lasts until {date}.',
    es: 'El token se renueva solo. El actual vale hasta el {date}.',
  },
  notRenewed: {
    pt: 'A Meta não renovou o token. Gere outro e cole-o na conexão antes que ele expire.',
    en: 'Meta did not renew the token. Make another and paste it into the connection before it expires.',
    es: 'Meta no renovó el token. Genera otro y pégalo en la conexión antes de que caduque.',
  },
  subscription: { pt: '2. Assinatura', en: '2. Subscription', es: '2. Suscripción' },
  unsubscribed: {
    pt: 'O Balcão assina as mensagens assim que a conta conectar.',
    en: 'Balcão subscribes to messages as soon as the account connects.',
    es: 'Balcão se suscribe a los mensajes en cuanto la cuenta se conecte.',
  },
  subscribed: {
    pt: 'Mensagens e comentários',
    en: 'Messages and comments',
    es: 'Mensajes y comentarios',
  },
  messagesOnly: { pt: 'Só mensagens', en: 'Messages only', es: 'Solo mensajes' },
  instagramComments: {
    pt: 'Para os comentários, o token precisa da permissão instagram_business_manage_comments.',
    en: 'For comments, the token needs the permission instagram_business_manage_comments.',
    es: 'Para los comentarios, el token necesita el permiso instagram_business_manage_comments.',
  },
  messengerComments: {
    pt: 'Para os comentários, o token precisa da permissão pages_read_engagement.',
    en: 'For comments, the token needs the permission pages_read_engagement.',
    es: 'Para los comentarios, el token necesita el permiso pages_read_engagement.',
  },
  webhook: { pt: '3. Webhook', en: '3. Webhook', es: '3. Webhook' },
  heard: {
    pt: 'Último recebido em {time}',
    en: 'Last received on {time}',
    es: 'Último recibido el {time}',
  },
  unheard: {
    pt: 'Nenhum webhook recebido ainda',
    en: 'No webhook received yet',
    es: 'Aún no llegó ningún webhook',
  },
  refused: {
    pt: 'Um webhook foi recusado em {time}: a assinatura não confere. Verifique a chave secreta do app.',
    en: 'A webhook was refused on {time}: its signature does not match. Check the app secret.',
    es: 'Se rechazó un webhook el {time}: la firma no coincide. Revisa la clave secreta de la app.',
  },
  webhookHint: {
    pt: 'Cole os dois no webhook do app, na Meta, e assine estes campos: {fields}.',
    en: "Paste both into the app's webhook at Meta, and subscribe to these fields: {fields}.",
    es: 'Pega ambos en el webhook de la app, en Meta, y suscribe estos campos: {fields}.',
  },
  webhookHintEarly: {
    pt: 'Cole os dois no webhook do app, na Meta.',
    en: "Paste both into the app's webhook at Meta.",
    es: 'Pega ambos en el webhook de la app, en Meta.',
  },
  instagramTry: {
    pt: 'Publique o app, permita o acesso às mensagens nas configurações do Instagram e escreva para a conta.',
    en: "Publish the app, allow access to messages in Instagram's settings, and write to the account.",
    es: 'Publica la app, permite el acceso a los mensajes en la configuración de Instagram y escribe a la cuenta.',
  },
  messengerTry: {
    pt: 'Publique o app e escreva para a página.',
    en: 'Publish the app, and write to the page.',
    es: 'Publica la app y escribe a la página.',
  },
  showAddress: { pt: 'Ver o endereço', en: 'Show the address', es: 'Ver la dirección' },
} satisfies Texts;
