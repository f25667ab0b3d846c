import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Verificação em duas etapas', en: 'Two-step sign-in', es: 'Verificación en dos pasos' },
  isOff: {
    pt: 'Além da senha, o login passará a pedir um código do aplicativo autenticador do seu celular.',
    en: 'Besides the password, signing in will ask for a code from the authenticator app on your phone.',
    es: 'Además de la contraseña, se te pedirá un código de la aplicación de autenticación de tu móvil.',
  },
  isOn: {
    pt: 'Está ativa: para entrar, você precisa da senha e de um código.',
    en: 'It is on: to sign in you need the password and a code.',
    es: 'Está activa: para entrar necesitas la contraseña y un código.',
  },
  password: { pt: 'Sua senha', en: 'Your password', es: 'Tu contraseña' },
  begin: { pt: 'Continuar', en: 'Continue', es: 'Continuar' },
  scan: {
    pt: 'Leia este QR code com o aplicativo autenticador, e digite o código que ele mostrar.',
    en: 'Scan this QR code with your authenticator app, and type the code that it shows.',
    es: 'Escanea este código QR con la aplicación de autenticación y escribe el código que muestre.',
  },
  qrCode: { pt: 'QR code', en: 'QR code', es: 'Código QR' },
  copyKey: { pt: 'Copiar a chave', en: 'Copy the key', es: 'Copiar la clave' },
  code: { pt: 'Código de 6 dígitos', en: '6-digit code', es: 'Código de 6 dígitos' },
  turnOn: { pt: 'Ativar', en: 'Turn on', es: 'Activar' },
  turnOff: { pt: 'Desativar', en: 'Turn off', es: 'Desactivar' },
  recoveryCodes: { pt: 'Códigos de recuperação', en: 'Recovery codes', es: 'Códigos de recuperación' },
  renewRecoveryCodes: {
    pt: 'Gerar novos códigos de recuperação',
    en: 'Make new recovery codes',
    es: 'Generar nuevos códigos de recuperación',
  },
  keepCodes: {
    pt: 'Guarde estes códigos: eles só aparecem agora. Sem o celular, cada um permite entrar uma vez.',
    en: 'Keep these codes: they are shown only now. Without your phone, each lets you in once.',
    es: 'Guarda estos códigos: solo se muestran ahora. Sin el móvil, cada uno permite entrar una vez.',
  },
  copy: { pt: 'Copiar', en: 'Copy', es: 'Copiar' },
  copied: { pt: 'Copiado.', en: 'Copied.', es: 'Copiado.' },
  download: { pt: 'Baixar', en: 'Download', es: 'Descargar' },
  kept: { pt: 'Já guardei', en: 'I have kept them', es: 'Ya los guardé' },
  remove: {
    pt: 'Desativar a verificação em duas etapas',
    en: 'Turn two-step sign-in off',
    es: 'Desactivar la verificación en dos pasos',
  },
  removeWarning: {
    pt: '{name} passará a entrar só com a senha. Confirme antes que o pedido é mesmo dessa pessoa.',
    en: '{name} will sign in with the password alone. First make sure that the request is really theirs.',
    es: '{name} entrará solo con la contraseña. Comprueba antes que la petición es de esa persona.',
  },
  removed: {
    pt: 'Verificação em duas etapas desativada.',
    en: 'Two-step sign-in is off.',
    es: 'Verificación en dos pasos desactivada.',
  },
  required: {
    pt: 'A sua empresa a exige. Ative-a para continuar.',
    en: 'Your company requires it. Turn it on to go on.',
    es: 'Tu empresa la exige. Actívala para seguir.',
  },
  signOut: { pt: 'Sair', en: 'Log out', es: 'Salir' },
} satisfies Texts;
