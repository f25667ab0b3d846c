import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Redefinir senha', en: 'Reset your password', es: 'Restablecer contraseña' },
  text: {
    pt: 'Enviaremos um código para o seu e-mail.',
    en: 'We will send a code to your e-mail.',
    es: 'Enviaremos un código a tu correo.',
  },
  sentTo: {
    pt: 'Enviamos um código para {email}.',
    en: 'We sent a code to {email}.',
    es: 'Enviamos un código a {email}.',
  },
  byCommand: {
    pt: 'Quem cuida do servidor também pode redefini-la, com o comando',
    en: 'Whoever runs the server can reset it too, with the command',
    es: 'Quien administra el servidor también puede restablecerla, con el comando',
  },
  sendCode: { pt: 'Enviar código', en: 'Send the code', es: 'Enviar código' },
  resend: { pt: 'Enviar outro código', en: 'Send another code', es: 'Enviar otro código' },
  code: { pt: 'Código de verificação', en: 'Verification code', es: 'Código de verificación' },
  newPassword: { pt: 'Nova senha', en: 'New password', es: 'Nueva contraseña' },
  newPasswordHint: {
    pt: '8 caracteres ou mais, com maiúscula, minúscula e número.',
    en: '8 characters or more, with upper case, lower case and a digit.',
    es: '8 caracteres o más, con mayúscula, minúscula y número.',
  },
  confirmation: { pt: 'Confirme a senha', en: 'Confirm the password', es: 'Confirma la contraseña' },
  reset: { pt: 'Redefinir senha', en: 'Reset password', es: 'Restablecer contraseña' },
  back: { pt: 'Voltar para o login', en: 'Back to sign-in', es: 'Volver al inicio de sesión' },
} satisfies Texts;
