import type { Texts } from '../../../ui/index.ts';

export const texts = {
  loginTitle: { pt: 'Entrar no Balcão', en: 'Sign in to Balcão', es: 'Entrar en Balcão' },
  loginText: {
    pt: 'Seus clientes estão esperando.',
    en: 'Your customers are waiting.',
    es: 'Tus clientes te esperan.',
  },
  signIn: { pt: 'Entrar', en: 'Sign in', es: 'Entrar' },
  withProvider: { pt: 'Entrar com {provider}', en: 'Sign in with {provider}', es: 'Entrar con {provider}' },
  withSingleSignOn: {
    pt: 'Entrar com o login único',
    en: 'Use single sign-on',
    es: 'Usar el inicio de sesión único',
  },
  withPassword: { pt: 'Entrar com senha', en: 'Use a password', es: 'Entrar con contraseña' },
  singleSignOn: { pt: 'Login único', en: 'Single sign-on', es: 'Inicio de sesión único' },
  back: { pt: 'Voltar', en: 'Go back', es: 'Volver' },
  forgot: { pt: 'Esqueci minha senha', en: 'I forgot my password', es: 'Olvidé mi contraseña' },
  code: { pt: 'Código de verificação', en: 'Verification code', es: 'Código de verificación' },
  codeHint: {
    pt: 'O do aplicativo autenticador, ou um código de recuperação.',
    en: 'The one in your authenticator app, or a recovery code.',
    es: 'El de la aplicación de autenticación, o un código de recuperación.',
  },
  setupNeeded: {
    pt: 'Ainda não há administrador. Abra o link de instalação que o Balcão mostrou no terminal ao iniciar.',
    en: 'There is no administrator yet. Open the set-up link that Balcão printed in the terminal when it started.',
    es: 'Aún no hay administrador. Abre el enlace de instalación que Balcão mostró en la terminal al iniciar.',
  },
  setupTitle: { pt: 'Boas-vindas ao Balcão', en: 'Welcome to Balcão', es: 'Te damos la bienvenida a Balcão' },
  setupText: {
    pt: 'Crie sua empresa e a conta de administrador.',
    en: 'Create your company and its administrator account.',
    es: 'Crea tu empresa y la cuenta de administrador.',
  },
  companyName: { pt: 'Nome da empresa', en: 'Company name', es: 'Nombre de la empresa' },
  yourName: { pt: 'Seu nome', en: 'Your name', es: 'Tu nombre' },
  createAccount: {
    pt: 'Criar conta e entrar',
    en: 'Create account and sign in',
    es: 'Crear cuenta y entrar',
  },
} satisfies Texts;
