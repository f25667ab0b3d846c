import type { Connection } from '@balcao/contracts';
import { useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  incomplete: {
    pt: 'Falta o token de acesso ou a chave secreta do app.',
    en: 'The access token or the app secret is missing.',
    es: 'Falta el token de acceso o la clave secreta de la app.',
  },
  badToken: {
    pt: 'A Meta recusou o token: está errado, expirou ou a senha da conta mudou. Gere outro e cole-o na conexão.',
    en: "Meta refused the token: it is wrong, has expired, or the account's password changed. Make another and paste it into the connection.",
    es: 'Meta rechazó el token: es incorrecto, caducó o cambió la contraseña de la cuenta. Genera otro y pégalo en la conexión.',
  },
  badAppSecret: {
    pt: 'A chave secreta não é a do app que gerou o token.',
    en: 'The app secret is not that of the app which made the token.',
    es: 'La clave secreta no es la de la app que generó el token.',
  },
  badAccountId: {
    pt: 'A Meta não mostra a conta deste token. Gere-o como dizem os passos da conexão.',
    en: "Meta does not show this token's account. Make it as the connection's steps say.",
    es: 'Meta no muestra la cuenta de este token. Genéralo como dicen los pasos de la conexión.',
  },
  instagram: {
    pt: 'O token precisa das permissões instagram_business_basic e instagram_business_manage_messages.',
    en: 'The token needs the permissions instagram_business_basic and instagram_business_manage_messages.',
    es: 'El token necesita los permisos instagram_business_basic e instagram_business_manage_messages.',
  },
  messenger: {
    pt: 'O token precisa ser da página, com as permissões pages_messaging e pages_manage_metadata.',
    en: "The token must be the page's, with the permissions pages_messaging and pages_manage_metadata.",
    es: 'El token debe ser de la página, con los permisos pages_messaging y pages_manage_metadata.',
  },
  otherAccount: {
    pt: 'O token é de outra conta. Cole um desta, ou adicione outra conexão.',
    en: "The token is another account's. Paste one of this account's, or add another connection.",
    es: 'El token es de otra cuenta. Pega uno de esta, o añade otra conexión.',
  },
  replaced: {
    pt: 'Outra conexão já usa esta conta.',
    en: 'Another connection already uses this account.',
    es: 'Otra conexión ya usa esta cuenta.',
  },
  restricted: {
    pt: 'A Meta restringiu a conta. O motivo está no Meta Business Suite.',
    en: 'Meta has restricted the account. Meta Business Suite says why.',
    es: 'Meta restringió la cuenta. El motivo está en Meta Business Suite.',
  },
  unreachable: {
    pt: 'A Meta não responde. O Balcão continua tentando.',
    en: 'Meta is not answering. Balcão keeps trying.',
    es: 'Meta no responde. Balcão sigue intentándolo.',
  },
  imported: {
    pt: 'Veio de outro sistema. Edite a conexão e cole o token e a chave secreta do app.',
    en: 'It came from another system. Edit the connection, and paste the token and the app secret.',
    es: 'Vino de otro sistema. Edita la conexión y pega el token y la clave secreta de la app.',
  },
} satisfies Texts;

export default function DownReason({ connection: { channel, downReason } }: { connection: Connection }) {
  const t = useTexts(texts);
  const reason = downReason === 'noPermission' ? channel : String(downReason);
  return t(reason in texts ? (reason as keyof typeof texts) : 'unreachable');
}
