import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Login', en: 'Sign-in', es: 'Inicio de sesión' },
  description: { pt: 'Como a sua equipe entra.', en: 'How your team signs in.', es: 'Cómo entra tu equipo.' },
  link: {
    pt: 'Página de login da empresa',
    en: "Your company's sign-in page",
    es: 'Página de acceso de la empresa',
  },
  singleSignOn: { pt: 'Login único', en: 'Single sign-on', es: 'Inicio de sesión único' },
  singleSignOnText: {
    pt: 'Crie um cliente OpenID Connect no provedor, com este endereço de retorno. Só entra quem já é usuário, e com e-mail que o provedor verificou.',
    en: 'Create an OpenID Connect client at the provider, with this redirect address. Only existing users get in, and only with an e-mail that the provider has verified.',
    es: 'Crea un cliente OpenID Connect en el proveedor, con esta dirección de retorno. Solo entra quien ya es usuario, y con un correo que el proveedor verificó.',
  },
  redirectUri: { pt: 'Endereço de retorno', en: 'Redirect address', es: 'Dirección de retorno' },
  issuer: { pt: 'Emissor', en: 'Issuer', es: 'Emisor' },
  issuerHint: {
    pt: 'Em branco, não há login único.',
    en: 'Empty means no single sign-on.',
    es: 'En blanco, no hay inicio de sesión único.',
  },
  microsoftHint: {
    pt: 'Troque TENANT pelo ID do diretório, e adicione as declarações opcionais email e xms_edov ao token de ID.',
    en: "Put your directory's ID in place of TENANT, and add the optional claims email and xms_edov to the ID token.",
    es: 'Cambia TENANT por el ID del directorio, y añade las notificaciones opcionales email y xms_edov al token de ID.',
  },
  clientId: { pt: 'ID do cliente', en: 'Client ID', es: 'ID del cliente' },
  clientSecret: { pt: 'Segredo do cliente', en: 'Client secret', es: 'Secreto del cliente' },
  keepSecret: {
    pt: 'Deixe em branco para manter o atual.',
    en: 'Leave empty to keep the current one.',
    es: 'Déjalo en blanco para mantener el actual.',
  },
  untried: {
    pt: 'Entre uma vez pelo provedor para conferir. Só então ele pode ser exigido.',
    en: 'Sign in through the provider once, to check it. Only then can it be required.',
    es: 'Entra una vez con el proveedor para comprobarlo. Solo entonces se puede exigir.',
  },
  requirement: { pt: 'Exigir de todos', en: 'Require of everyone', es: 'Exigir a todos' },
  none: { pt: 'Nada além da senha', en: 'Nothing beyond a password', es: 'Nada más que la contraseña' },
  noneHint: {
    pt: 'Cada um escolhe se usa as duas etapas.',
    en: 'Each chooses whether to use two-step sign-in.',
    es: 'Cada uno elige si usa los dos pasos.',
  },
  twoStep: { pt: 'Verificação em duas etapas', en: 'Two-step sign-in', es: 'Verificación en dos pasos' },
  twoStepHint: {
    pt: 'Vale na hora: quem ainda não tem, você inclusive, precisa ativá-la para continuar. O login único dispensa.',
    en: 'It applies at once: whoever lacks it, you included, must turn it on to go on. Single sign-on counts in its place.',
    es: 'Vale al instante: quien no la tiene, tú también, debe activarla para seguir. El inicio de sesión único la sustituye.',
  },
  singleSignOnHint: {
    pt: 'Vale na hora: quem entrou com senha é desconectado. Administradores com as duas etapas ainda entram com senha, para o caso de o provedor cair.',
    en: 'It applies at once: whoever used a password is signed out. Admins with two-step sign-in keep their password, in case the provider is down.',
    es: 'Vale al instante: quien entró con contraseña queda desconectado. Los administradores con dos pasos conservan su contraseña, por si el proveedor se cae.',
  },
  saved: { pt: 'Login salvo.', en: 'Sign-in saved.', es: 'Inicio de sesión guardado.' },
} satisfies Texts;
