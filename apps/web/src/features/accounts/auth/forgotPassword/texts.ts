import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: { pt: 'Redefinir senha', en: 'Reset your password', es: 'Restablecer contraseña' },
  text: {
    pt: 'Enviaremos um código para o seu e-mail.',
    en: 'We will send a code to your e-mail.',
    es: 'Enviaremos un código a tu correo.',
  },
  sentTo: {
    pt: 'Se {email} tem uma conta, enviamos um código. Vale o último, de até cinco por hora.',
    en: 'If {email} has an account, we sent it a code. The latest counts, of up to five an hour.',
    es: 'Si {email} tiene una cuenta, le enviamos un código. Vale el último, de hasta cinco por hora.',
  },
  otherEmail: { pt: 'Usar outro e-mail', en: 'Use another e-mail', es: 'Usar otro correo' },
  byCommand: {
    pt: 'Quem cuida do servidor também pode redefini-la, com o comando',
    en: 'Whoever runs the server can reset it too, with the command',
    es: 'Quien administra el servidor también puede restablecerla, con el comando',
  },
  sendCode: { pt: 'Enviar código', en: 'Send the code', es: 'Enviar código' },
  resend: { pt: 'Enviar outro código', en: 'Send another code', es: 'Enviar otro código' },
  code: { pt: 'Código de verificação', en: 'Verification code', es: 'Código de verificación' },
  newPassword: { pt: 'Nova senha', en: 'New password', es: 'Nueva contraseña' },
  confirmation: { pt: 'Confirme a senha', en: 'Confirm the password', es: 'Confirma la contraseña' },
  reset: { pt: 'Redefinir senha', en: 'Reset password', es: 'Restablecer contraseña' },
  back: { pt: 'Voltar para o login', en: 'Back to sign-in', es: 'Volver al inicio de sesión' },
} satisfies Texts;
